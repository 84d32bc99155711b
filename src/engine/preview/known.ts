import { withoutWall } from '../../board/index.ts';
import type { Fields } from '../base/json.ts';
import { forbid } from '../base/refusal.ts';
import { hasLearnt } from '../campaign/witnesses.ts';
import { sortBelongings } from '../compendium/inventory.ts';
import { isDisguised, wallsOf } from '../map/layout.ts';
import { fixedLights } from '../map/lights.ts';
import { doorAsSeen, objectAsSeen } from '../perception/last-seen.ts';
import { glowSeenBy } from '../perception/lights.ts';
import { knows, sees, seesCell, seesObject, seesPile, seesTrap } from '../perception/sees.ts';
import { terrainAsSeen } from '../perception/terrain.ts';
import { viewerFor, viewerOf } from '../perception/viewer.ts';
import { newRecording } from '../pipeline/perform.ts';
import type { EngineTable } from '../pipeline/table.ts';
import { healthOf } from '../rules/health.ts';
import type { Character } from '../ruleset/character.ts';
import { DRAGGED } from '../ruleset/shared-rules/guards.ts';
import { Situation } from '../ruleset/situation.ts';
import { type Effect, GM, type Pending } from '../state/kinds.ts';
import { looksOf } from '../state/looks.ts';
import type { Records } from '../state/records.ts';
import { followCharacter } from '../state/split-party.ts';
import { plainConditions } from '../view/characters.ts';
import { showPending } from '../view/pending.ts';
import { veilStory } from './story.ts';

/** Stands for another side's question, of which a seat knows only that it holds up the turn. */
function blankPending(): Pending {
  return {
    seat: GM,
    input: {},
    called: false,
    since: 0,
    recording: newRecording(),
    question: { key: '', decision: '', style: 'one', prompt: '', subjects: [], options: [], fallback: false },
    told: [],
  };
}

/**
 * A scratch copy of the table as a seat knows it: the unseen are absent, and other sides have blank sheets. Offers,
 * previews and odds are worked out on it, so they cannot give anything away. It is of the `actor`'s scene, if the seat plays them.
 */
function knownRecords(table: EngineTable, seat: string, actor?: unknown): Records {
  const truth = table.situation();
  const { records } = table;
  const known = table.situation().records;
  const viewer = viewerFor(records, seat, actor);
  const played = typeof actor === 'string' && (viewer.gm || truth.playerOf(actor) === seat) ? actor : '';
  const there = new Situation(table.ruleset, records, viewer.scene);
  if (!viewer.gm || played) veilStory(there, known, there.find(played));
  if (viewer.gm) return known;
  if (typeof actor === 'string' && truth.playerOf(actor) === seat) followCharacter(known, actor);

  const { sheet, defaultHp: hp, dropsAt = 0, objects, opinions } = table.ruleset;
  const blank = sheet.parse({}) as Fields;
  for (const [id, profile] of records.all('profile')) {
    if (!sees(records, viewer, id)) {
      for (const kind of ['profile', 'sheet', 'vitals', 'token', 'combatant'] as const) known.remove(kind, id);
    } else if (!knows(records, viewer, id)) {
      const other = truth.character(id);
      const effects: Effect[] = plainConditions(truth, other).map((name) => ({ name }));
      // A side knows whom its own members are dragging.
      const hold = other.effect(DRAGGED);
      if (hold?.by !== undefined && knows(records, viewer, hold.by)) effects.push(hold);
      if (profile.summoned || profile.disguise) {
        const bystander = profile.bystander || profile.disguise !== undefined;
        known.update('profile', id, { ...looksOf(profile), bystander, summoned: undefined, disguise: undefined });
      }
      if (profile.patrol) known.update('profile', id, { patrol: undefined });
      known.put('sheet', id, blank);
      // One who is dying is out by their hit points alone, and anybody can see it.
      const isFelled = !other.isOut && healthOf(truth, other) === 'out';
      known.put('vitals', id, { hp: isFelled ? dropsAt - 1 : hp, maxHp: hp, effects, tally: {} });
    } else if (opinions) {
      const { [opinions]: secret, ...tally } = records.get('vitals', id)?.tally ?? {};
      if (secret) known.update('vitals', id, { tally });
    }
  }
  for (const id of records.all('advanced').keys()) if (!knows(records, viewer, id)) known.remove('advanced', id);
  for (const id of records.all('object').keys()) {
    const object = objectAsSeen(records, viewer, id);
    if (!object || !objects || !seesObject(records, viewer, id)) known.remove('object', id);
    else
      known.put('object', id, {
        ...object,
        data: objects.schema.parse(objects.shown(object.data, object.open)) as Fields,
      });
  }
  for (const [id, { scene, at }] of fixedLights(records, viewer.scene)) {
    // Removing a drawn lantern's record would light it.
    if (!seesCell(records, viewer, at)) known.put('light', id, { scene, at, radius: 0, out: true });
  }
  const glow = glowSeenBy(records, viewer);
  if (glow) known.put('glow', viewer.scene ?? '', glow);
  for (const [id, one] of records.all('recognition')) if (!hasLearnt(viewer, one)) known.remove('recognition', id);
  for (const id of records.all('pile').keys()) if (!seesPile(records, viewer, id)) known.remove('pile', id);
  for (const [id, { user }] of records.all('lasting')) if (!knows(records, viewer, user)) known.remove('lasting', id);
  for (const [id, real] of records.all('terrain')) {
    const seen = terrainAsSeen(records, viewer, id);
    if (seen !== real) known.put('terrain', id, seen);
  }
  for (const [id, { owner, foundAs = '' }] of records.all('trap')) {
    if (!seesTrap(records, viewer, id)) known.remove('trap', id);
    // One that was found is known, and its setter is not.
    else if (!knows(records, viewer, owner)) known.update('trap', id, { owner: '', name: foundAs });
  }
  for (const [id, real] of records.all('door')) {
    const door = doorAsSeen(records, viewer, id) ?? real;
    if (isDisguised(door)) {
      known.remove('door', id);
      // S-11: a secret gate is no higher than its wall.
      const low = wallsOf(records, door.scene).lowWalls.map(({ segment }) => segment);
      if (withoutWall([door.segment], low).length > 0)
        known.put('wall', `under:${id}`, { scene: door.scene, segment: door.segment });
    } else if (door.state === 'locked') known.update('door', id, { state: 'closed' });
    else if (door !== real) known.put('door', id, door);
  }
  for (const [id, pending] of records.all('pending')) {
    const actor = pending.input.actor;
    const involved = [...pending.question.subjects, ...(typeof actor === 'string' ? [actor] : [])];
    if (involved.some((one) => knows(records, viewer, one))) continue;
    if (showPending(truth, viewerOf(records, seat), id)) known.put('pending', id, blankPending());
    else known.remove('pending', id);
  }
  return known;
}

export function knownSituation(table: EngineTable, seat: string, actor?: unknown): Situation {
  return new Situation(table.ruleset, knownRecords(table, seat, actor), viewerFor(table.records, seat, actor).scene);
}

/** A character of the seat's own side, on a table that holds only what the seat knows. */
export function knownSheet(table: EngineTable, seat: string, id: string): { known: Situation; character: Character } {
  const known = knownSituation(table, seat, id);
  const character = known.character(id);
  if (!knows(table.records, viewerOf(table.records, seat), id)) forbid(`${character.name} is not on your side.`);
  sortBelongings(known, character);
  return { known, character };
}
