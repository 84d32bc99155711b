// After each action: whom each side has now seen, where it has been, and who has spotted it.

import { type Fields, isEqual } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { writtenSheet } from '../compendium/sheets.ts';
import { ALERTED, perceives } from '../perception/perceive.ts';
import { hasEffect, isConcealed, isNight, sees } from '../perception/sees.ts';
import { fogOf, SIGHT_KINDS, sightOf, tokensBetween } from '../perception/sight.ts';
import { playedSides, playerViewers, sideViewer, VIEWER_KINDS, viewersOfScenes } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { looksOf } from '../state/looks.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';
import type { Person } from '../state/schemas/campaign.ts';
import { occupiedScenes, sceneOfSide } from '../state/split-party.ts';
import type { SceneId } from '../state/whereabouts.ts';
import { missionNumber } from './chapters.ts';
import { isNotable, noteRecognition } from './recognition.ts';
import { seatsLearning, shareWhatWasLearnt } from './witnesses.ts';

/** One side in one scene, after the commit whose number is `order`. */
interface SideInScene {
  side: string;
  scene: SceneId;
  order: number;
}

const scenesOf = memo([...VIEWER_KINDS, 'lasting'], (records: Records, side: string): readonly SceneId[] => {
  const seats = playerViewers(records).filter(({ sides }) => sides.includes(side));
  const witnessed = seats.flatMap((viewer) => viewersOfScenes(records, viewer).map(({ scene }) => scene));
  return [...new Set([sceneOfSide(records, side), ...witnessed])];
});

function visitId(records: Records, side: string, scene: SceneId): string {
  return `${side}/${missionNumber(records)}/${scene}`;
}

/** Whether a character's player has been shown a scene in this mission. */
export function hasVisited(table: Situation, { id, side }: Character, scene: SceneId): boolean {
  const visit = table.records.get('visit', visitId(table.records, side, scene));
  return visit !== undefined && (visit.seats?.includes(table.playerOf(id) ?? '') ?? true);
}

function noteVisit(records: Records, { side, scene, order }: SideInScene): void {
  const { name, description = '' } = records.get('scene', scene ?? '') ?? {};
  if (name === undefined) return;
  const mission = missionNumber(records);
  const id = visitId(records, side, scene);
  const old = records.get('visit', id);
  const seats = seatsLearning(records, side, scene, old);
  const visit = { side, seats, mission, order: old?.order ?? order, name, description };
  if (!isEqual(old, visit)) records.put('visit', id, visit);
}

/** Those who may have come into view, found without looking at everybody where that can be helped. */
function newcomersTo(before: Records, records: Records, { side, scene }: SideInScene): Iterable<string> {
  const isAllNew =
    records.touched(['settings', 'scene', 'control', 'seat']) ||
    !scenesOf(before, side).includes(scene) ||
    (isNight(records, scene) && records.touched([...SIGHT_KINDS, 'light']));
  if (isAllNew) return records.all('profile').keys();
  const changed = [...records.written('profile'), ...records.written('token'), ...records.written('vitals')];
  if (!fogOf(records, scene) || !records.touched(SIGHT_KINDS)) return changed;
  return [...changed, ...tokensBetween(records, sightOf(before, scene, side), sightOf(records, scene, side))];
}

function meet(before: Records, table: Situation, id: string, { side, scene, order }: SideInScene): void {
  const { records } = table;
  const profile = records.get('profile', id);
  const eyes = sideViewer(side, scene);
  if (!profile || profile.side === side || !isNotable(profile) || !sees(records, eyes, id)) return;
  const looks = looksOf(profile);
  const key = `${side}/${looks.name}`;
  const old = records.get('person', key);
  if (!old && records.written('person').length + before.all('person').size >= LIMITS.people) return;
  const mask = profile.disguise ? undefined : before.get('profile', id)?.disguise;
  const wasUnmasked = mask && sees(before, eyes, id) && missionNumber(before) === missionNumber(records);
  const person: Person = {
    ...(old ?? { side, order, place: records.get('scene', scene ?? '')?.name }),
    mission: missionNumber(records),
    seats: seatsLearning(records, side, scene, old),
    looks,
    dead: table.character(id).has('dead') || undefined,
    // A disguise that borrows a known person's name does not change who that person is.
    really: profile.disguise && (old ? old.really : profile.name),
    posedAs: wasUnmasked ? mask.name : old?.posedAs,
  };
  if (!isEqual(old, person)) records.put('person', key, person);
}

/** S-10: a guard who has just been alerted has had a good look at whoever is in sight without a disguise. */
function noteSpotting(before: Records, table: Situation): void {
  const { records } = table;
  for (const id of records.written('vitals')) {
    if (!hasEffect(records, id, ALERTED) || hasEffect(before, id, ALERTED) || !isNotable(table.character(id).profile))
      continue;
    const guard = table.character(id);
    for (const hero of table.everyone()) {
      const isStranger = hero.side !== guard.side && playedSides(records).includes(hero.side) && !hero.profile.disguise;
      if (isStranger && !hero.profile.gmOnly && !isConcealed(records, hero.id) && perceives(records, id, hero.id))
        noteRecognition(records, guard, hero, { how: 'spotted' });
    }
  }
}

/** `order` is the number of the commit that is being made. */
export function rememberEncounters(before: Records, table: Situation, order: number): void {
  const { records } = table;
  if (!records.touched([...SIGHT_KINDS, 'profile', 'vitals', 'control', 'light'])) return;
  if (occupiedScenes(before).length > 1 && occupiedScenes(records).length < 2) shareWhatWasLearnt(records);
  for (const side of playedSides(records)) {
    for (const scene of scenesOf(records, side)) {
      const outlook = { side, scene, order };
      noteVisit(records, outlook);
      for (const id of newcomersTo(before, records, outlook)) meet(before, table, id, outlook);
    }
  }
  noteSpotting(before, table);
}

/** What changes on the sheet of somebody who is brought back. A-2: one who gave up was a bystander only for that. */
export function comeback(character: Character): Fields {
  return { hp: character.maxHp, conditions: [], gmOnly: false, ...(character.hasGivenUp && { bystander: false }) };
}

/** Somebody is leaving the table. If they have been met, their sheet is kept, so that the GM can bring them back. */
export function keepSheet({ records }: Situation, character: Character): void {
  const { profile } = character;
  if (profile.summoned || !isNotable(profile)) return;
  const { at, patrol, facing, ward, ...written } = writtenSheet(character);
  const sheet = { ...written, ...comeback(character) };
  for (const [id, { looks, really = looks.name }] of records.all('person'))
    if (really === profile.name) records.update('person', id, { sheet });
}
