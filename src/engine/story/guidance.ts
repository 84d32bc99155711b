// With no GM: where the hints lead, by what a seat knows. All of it may be shown to that seat.
import type { Cell, Rect } from '../../board/index.ts';
import { exitsIn } from '../map/exits.ts';
import { cellsOfObject } from '../map/layout.ts';
import { objectAsSeen } from '../perception/last-seen.ts';
import { remembersCell, sees, seesDoor, seesExit, seesObject, seesPile } from '../perception/sees.ts';
import { cellsOfSides, exploredBy } from '../perception/sight.ts';
import type { Viewer } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { ONLY, PARTY, type TableObject } from '../state/kinds.ts';
import { looksOf } from '../state/looks.ts';
import type { Place, Trigger, Who } from '../state/schemas/triggers.ts';
import { idsMeant, rectOf, sideMeant } from './cast.ts';
import { edgeNear, edgeToward } from './unexplored.ts';

const SEARCH = 'No foe is in sight. Go over the ground again, for they may have moved or be hiding.';

export interface Guidance {
  goals: Rect[];
  /** To follow the mission's own hints. */
  hints: string[];
}

/** They are picked by their looks, so that a mark tells no copy from its maker and sees through no disguise. */
function lookalikes(table: Situation, viewer: Viewer, who: Who): Rect[] {
  const names = idsMeant(who).map((id) => table.find(id)?.profile.name);
  const fits = ({ profile }: Character): boolean => {
    const { name, side } = looksOf(profile);
    return names.includes(name) || (side === sideMeant(who) && !profile.bystander && !profile.disguise);
  };
  return table.present().flatMap((one): Rect[] => {
    const { id, at, size, side } = one;
    const isMarked = at && side !== PARTY && sees(table.records, viewer, id) && !table.isBeaten(one) && fits(one);
    return isMarked ? [[...at, size, size]] : [];
  });
}

function thingAt({ records }: Situation, viewer: Viewer, thing: Pick<TableObject, 'at' | 'door'>): Rect[] {
  const cell = cellsOfObject(records, thing).find((one) => remembersCell(records, viewer, one));
  return cell ? [rectOf(cell)] : [];
}

function objectAt(table: Situation, viewer: Viewer, id: string): Rect[] {
  const object = seesObject(table.records, viewer, id) && objectAsSeen(table.records, viewer, id);
  return object && !object.open ? thingAt(table, viewer, object) : [];
}

/** Which chest holds it is a secret, so every shut one is marked. */
function placesToLook(table: Situation, viewer: Viewer, item: string): Rect[] {
  const { records } = table;
  const piles = [...records.all('pile')].flatMap(([id, pile]) =>
    seesPile(records, viewer, id) && pile.things.some((one) => one.id === item) ? thingAt(table, viewer, pile) : [],
  );
  if (piles.length > 0) return piles;
  return [...records.all('object').keys()].flatMap((id) =>
    objectAsSeen(records, viewer, id)?.door === undefined ? objectAt(table, viewer, id) : [],
  );
}

/** Where they lead is the GM's secret, so all are marked. */
function stairsOf({ records }: Situation, viewer: Viewer): Rect[] {
  return exitsIn(records, viewer.scene).flatMap((way) => (seesExit(records, viewer, way) ? [rectOf(way.at)] : []));
}

function wayTo({ records }: Situation, viewer: Viewer, place: Place): Rect[] {
  const [x, y, width, height] = rectOf(place);
  if (cellsOfSides(records, viewer, exploredBy)?.meets([x, y, width, height]) ?? true) return [[x, y, width, height]];
  const edge = edgeToward(records, viewer, [x + (width - 1) / 2, y + (height - 1) / 2]);
  return edge ? [rectOf(edge)] : [];
}

/** Whom a trigger waits to see beaten. */
function quarryOf({ when }: Trigger): Who | undefined {
  const isBeating = when.type === 'beaten' || when.type === 'falls' || when.type === 'hurt';
  return isBeating && !when.not && when.who !== PARTY ? when.who : undefined;
}

/** Empty if what it waits for has yet to be found, and undefined if that is nothing that could be gone to. */
function marksFor(table: Situation, viewer: Viewer, trigger: Trigger): Rect[] | undefined {
  const { records } = table;
  const { when, scene } = trigger;
  if ('not' in when && when.not) return undefined;
  switch (when.type) {
    case 'reaches':
    case 'chooses':
      return when.place && scene === viewer.scene ? wayTo(table, viewer, when.place) : undefined;
    case 'fired': {
      const { scene: there = viewer.scene, when: cue } = records.get('trigger', when.trigger) ?? {};
      return there !== viewer.scene && cue && 'place' in cue ? stairsOf(table, viewer) : undefined;
    }
    case 'opens':
      if (when.door === undefined) return objectAt(table, viewer, when.object ?? '');
      return seesDoor(records, viewer, when.door) ? thingAt(table, viewer, when) : [];
    case 'has':
      return placesToLook(table, viewer, when.item);
    case 'talked': {
      const { offered, speaker } = records.get('talk', when.talk) ?? {};
      return offered && speaker !== undefined ? lookalikes(table, viewer, [speaker]) : undefined;
    }
    default: {
      const quarry = quarryOf(trigger);
      return quarry === undefined ? undefined : lookalikes(table, viewer, quarry);
    }
  }
}

/** The foes of past fights who are out of sight, where the party last saw them. */
function trailsIn({ records }: Situation, viewer: Viewer): { name: string; at: Cell }[] {
  const trails = Object.entries(records.get('solo', ONLY)?.lastSeen ?? {});
  return trails.flatMap(([id, trail]) => {
    const isInView = sees(records, viewer, id) && !records.get('profile', id)?.disguise;
    return trail.scene === viewer.scene && !isInView ? trail : [];
  });
}

/** `table` is of the viewer's scene, and `hinted` are the triggers whose hints they are shown. */
export function guidanceFor(table: Situation, viewer: Viewer, hinted: readonly Trigger[]): Guidance {
  const { records } = table;
  // The trails, and where the party stands, are the party's own secrets.
  const isGuided = table.settings.solo && viewer.sides.includes(PARTY);
  if (!isGuided || table.combat || !table.scene?.map || records.get('story', ONLY)?.ending)
    return { goals: [], hints: [] };
  const marks = hinted.map((trigger) => marksFor(table, viewer, trigger));
  const isHunting = hinted.some((trigger) => quarryOf(trigger) !== undefined);
  // With no hint at all, the story may be waiting for their fall.
  const trails = isHunting || hinted.length === 0 ? trailsIn(table, viewer) : [];
  const goals = [...marks.flatMap((some) => some ?? []), ...trails.map(({ at }) => rectOf(at))];
  const names = [...new Set(trails.map(({ name }) => name))].sort();
  if (names.length > 0) return { goals, hints: [`Last seen where the map is marked: ${names.join(', ')}.`] };
  if (goals.length > 0 || marks.every((some) => some === undefined)) return { goals, hints: [] };

  const party = table.present().filter((one) => one.side === PARTY && !one.profile.gmOnly && one.at);
  const from = (party.find(({ id, profile }) => table.playerOf(id) === viewer.seat && !profile.auto) ?? party[0])?.at;
  const edge = from && edgeNear(records, viewer, from);
  if (edge) return { goals: [rectOf(edge)], hints: [] };
  return { goals: stairsOf(table, viewer), hints: isHunting ? [SEARCH] : [] };
}
