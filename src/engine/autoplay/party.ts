// The party at a table with no GM: its heroes, whom people play, and the allies who come along.
import { type Cell, cellDistance } from '../../board/index.ts';
import { followThroughExit } from '../commands/acting/exits.ts';
import { addEffect, removeEffect } from '../rules/effects.ts';
import { freePlacesNear, othersAt } from '../rules/room.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { handOver } from '../state/hand-over.ts';
import { ONLY, PARTY } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import { FOLLOWING, NEW_SOLO, type Solo } from '../state/schemas/solo.ts';
import { sceneOfCharacter } from '../state/split-party.ts';
import { isAutomatic } from '../turns/who-plays.ts';

/** In cells, from a leader who has not walked. */
const CLOSE_ENOUGH = 3;

export function soloOf({ records }: Situation): Solo {
  return records.get('solo', ONLY) ?? NEW_SOLO;
}

export function noteSolo(table: Situation, fields: Partial<Solo>): void {
  table.records.put('solo', ONLY, { ...soloOf(table), ...fields });
}

/** Heroes and allies, in every scene. */
export function partyOf(table: Situation): Character[] {
  return table
    .everyone()
    .filter(({ id, side, profile }) => side === PARTY && !profile.summoned && table.playerOf(id) !== undefined);
}

/** Those on their feet whose players make their moves. */
export function heroesOf(table: Situation): Character[] {
  return partyOf(table).filter((one) => !isAutomatic(table, one.id) && !table.isBeaten(one));
}

/** Whether any player has done anything yet, such as pick a character. */
export function hasBegun(records: Records): boolean {
  return records.get('solo', ONLY) !== undefined;
}

/** It plays itself, `steerer` may take it in hand, and anybody may pick it. */
export function makeAlly({ records }: Situation, id: string, steerer: string): void {
  handOver(records, id, { seat: steerer, open: true });
  records.update('profile', id, { auto: true });
}

/**
 * Allies follow their own player's hero. One whose player has no hero standing follows whoever moves, but never a
 * summons. They come from another floor only if no hero is there.
 */
export function followersOf(table: Situation, leader: Character): Character[] {
  const { records } = table;
  const heroes = heroesOf(table);
  const led = new Set(heroes.map(({ id }) => table.playerOf(id)));
  const seat = table.playerOf(leader.id);
  if (leader.profile.summoned || (isAutomatic(table, leader.id) && led.has(seat))) return [];
  const otherFloors = new Set(heroes.map(({ id }) => sceneOfCharacter(records, id)));
  otherFloors.delete(sceneOfCharacter(records, leader.id));
  return partyOf(table).filter((one) => {
    if (one === leader || !isAutomatic(table, one.id) || table.isBeaten(one)) return false;
    const steerer = table.playerOf(one.id);
    return (steerer === seat || !led.has(steerer)) && !otherFloors.has(sceneOfCharacter(records, one.id));
  });
}

export function startFollowing(play: Play, ally: Character): void {
  if (!ally.has(FOLLOWING)) addEffect(play, ally, { name: FOLLOWING, conceals: true }, 'silent');
}

export function stopFollowing(play: Play, ally: Character): void {
  if (ally.has(FOLLOWING)) removeEffect(play, ally, FOLLOWING, 'silent');
}

/** Sets followers down near `behind`. They go whatever way the leader has found, so no wall or stair holds them up. */
export function bringAlong(play: Play, leader: Character, followers: readonly Character[], behind?: Cell): void {
  const { records } = play;
  const scene = sceneOfCharacter(records, leader.id);
  const point = behind ?? leader.at;
  const lagging = followers.filter(
    ({ id, at }) =>
      sceneOfCharacter(records, id) !== scene ||
      (point && (!at || cellDistance(at, point, 'one') > (behind ? 1 : CLOSE_ENOUGH))),
  );
  if (lagging.length === 0) return;
  const left = new Set(lagging.map(({ id }) => sceneOfCharacter(records, id)));
  for (const one of lagging) one.setPlace(scene);
  const sizes = lagging.map(({ size }) => size);
  const places = point ? freePlacesNear(records, scene, point, sizes) : [];
  for (const [index, one] of lagging.entries()) one.setPlace(scene, places[index]);
  if (scene !== undefined) for (const floor of left) play.within(floor, () => followThroughExit(play, leader, scene));
}

/** A follower steps aside for whoever has come onto its place. */
export function giveWay(play: Play): void {
  const { records } = play;
  for (const one of partyOf(play)) {
    const { id, at, size } = one;
    if (!at || !one.has(FOLLOWING) || play.inSceneOf(one, () => othersAt(play, one, at)).length === 0) continue;
    const scene = sceneOfCharacter(records, id);
    one.setPlace(scene, freePlacesNear(records, scene, at, [size])[0]);
  }
}
