// Who goes with the party from scene to scene, and where they stand when they get there.

import { type Cell, sameCell } from '../../board/index.ts';
import { keepSheet } from '../campaign/people.ts';
import { removeCharacter } from '../compendium/store-character.ts';
import { playedSides } from '../perception/viewer.ts';
import { freePlacesNear, othersAt } from '../rules/room.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Scene } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import { occupiedScenes } from '../state/split-party.ts';
import { isKeptWaiting } from '../state/waiting.ts';
import { type SceneId, whereIs } from '../state/whereabouts.ts';
import { passVacantTurn } from './turns.ts';

/** Whoever a player plays, and those of their side who are with them. A summons ends with its scene. */
export function travels(table: Situation, { id, side, token, profile }: Character): boolean {
  if (profile.summoned) return false;
  const { records } = table;
  if (table.playerOf(id) !== undefined) return true;
  if (isKeptWaiting(records, id)) return false;
  return playedSides(records).includes(side) && occupiedScenes(records).includes(whereIs(records, token));
}

/** Sets characters down on the free cells nearest the entrance. Anyone left over waits off the map. */
export function arrive({ records }: Situation, characters: Character[], scene: SceneId, entrance?: Cell): void {
  const sizes = characters.map(({ size }) => size);
  const places = entrance ? freePlacesNear(records, scene, entrance, sizes) : [];
  for (const [index, character] of characters.entries()) character.setPlace(scene, places[index]);
}

/** Where the party comes in. */
export function entranceOf({ entrance, map }: Pick<Scene, 'entrance' | 'map'>): Cell | undefined {
  return entrance ?? (map && [Math.floor(map.width / 2), map.height - 1]);
}

/** New members of the party come in where the others did. With no entrance a GM places them, or else they join the others. */
export function arriveLate(table: Situation, newcomers: Character[], id: SceneId): void {
  const { records, settings } = table;
  const scene = records.get('scene', id ?? '');
  const isHost = (one: Character): boolean =>
    one.at !== undefined && !newcomers.includes(one) && whereIs(records, one.token) === id && travels(table, one);
  const beside = settings.solo && scene?.map && (table.everyone().find(isHost)?.at ?? entranceOf(scene));
  const place = scene?.entrance ?? beside;
  if (place || settings.solo) arrive(table, newcomers, id, place);
}

/** The party, and any player's character that the GM has hidden for now. */
export function outlastsScene(table: Situation, character: Character): boolean {
  const seat = table.records.get('control', character.id)?.seat;
  return travels(table, character) || (seat !== undefined && table.records.get('seat', seat)?.role === 'player');
}

/** However their wait ends, somebody may have stepped onto the place where a character was kept waiting. */
function makeRoom(before: Records, play: Play): void {
  const { records } = play;
  for (const kind of ['profile', 'control', 'combatant'] as const) {
    for (const id of records.written(kind)) {
      if (!isKeptWaiting(before, id) || isKeptWaiting(records, id)) continue;
      const [one, at] = [play.find(id), before.get('token', id)?.at];
      if (one?.at && at && sameCell(one.at, at) && play.inSceneOf(one, () => othersAt(play, one, at)).length > 0)
        arrive(play, [one], whereIs(records, one.token), at);
    }
  }
}

/** Lets the game drop what was true only of the place where a character stood before. */
export function noticeMoves(before: Records, play: Play): void {
  const { records, ruleset } = play;
  makeRoom(before, play);
  if (!ruleset.hooks.moved) return;
  for (const id of records.written('token')) {
    const [old, token] = [before.get('token', id), records.get('token', id)];
    if (!old || !token || old === token) continue;
    const how = { toNewScene: whereIs(before, old) !== whereIs(records, token) };
    play.inSceneOf({ token }, () => ruleset.hooks.moved?.(play, play.character(id), how));
  }
}

/** Takes somebody off the table, but not out of the campaign's memory. */
export function takeOffTable(table: Situation, character: Character): void {
  keepSheet(table, character);
  removeCharacter(table, character.id);
}

/** Their scene is being cleared away: the party is left with no place, and the rest leave the table. */
export function clearOut(play: Play, characters: readonly Character[]): void {
  for (const character of characters) {
    if (outlastsScene(play, character)) character.setPlace();
    else takeOffTable(play, character);
  }
  passVacantTurn(play);
}
