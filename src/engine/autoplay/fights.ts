// When a fight starts and ends, with no GM to say so.
import { type Cell, sameCell } from '../../board/index.ts';
import { endLasting, madeBy } from '../effects/lasting.ts';
import { dutyOf, isAwake, isGuard, stateOf } from '../guards/duty.ts';
import { sendToLook, setState } from '../guards/states.ts';
import { cellsOfObject } from '../map/layout.ts';
import { ALERTED, perceives } from '../perception/perceive.ts';
import { isConcealed } from '../perception/sees.ts';
import { removeEffect } from '../rules/effects.ts';
import { heal } from '../rules/health.ts';
import { freePlacesNear } from '../rules/room.ts';
import { keepsWatch } from '../rules/sneaking/hiding.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { words } from '../ruleset/words.ts';
import { PARTY } from '../state/kinds.ts';
import { FLED, YIELDED } from '../state/schemas/automatic.ts';
import { occupiedScenes, sceneOfCharacter } from '../state/split-party.ts';
import { hasTriggers } from '../story/cues.ts';
import { standingSides } from '../tactics/progress.ts';
import { endCombat, joinCombat, settle, startCombat } from '../turns/turns.ts';
import { isAutomatic } from '../turns/who-plays.ts';
import { bringAlong, heroesOf, noteSolo, partyOf, soloOf, startFollowing, stopFollowing } from './party.ts';

/** Foes who have not had the party in sight for this many whole rounds have lost it. */
const ROUNDS_TO_SLIP_AWAY = 3;
/** A fight in which no blow has been struck for longer than this has stalled. */
const ROUNDS_TO_STALL = 2;

export function isFighting({ records }: Situation, { id }: Character): boolean {
  return records.get('combatant', id) !== undefined;
}

/** Those of other sides who are on their feet, wherever the party is. */
function strangersOf(table: Situation): Character[] {
  const scenes = occupiedScenes(table.records);
  return table.everyone().filter((one) => {
    if (one.side === PARTY || one.profile.gmOnly) return false;
    return scenes.includes(sceneOfCharacter(table.records, one.id)) && !table.isBeaten(one);
  });
}

function hasInSight(table: Situation, watcher: Character, others: readonly Character[]): boolean {
  const { records } = table;
  const scene = sceneOfCharacter(records, watcher.id);
  const isPlain = (one: Character): boolean =>
    !isConcealed(records, one.id) && !one.profile.disguise && !table.isBeaten(one);
  return others.some(
    (one) => sceneOfCharacter(records, one.id) === scene && isPlain(one) && perceives(records, watcher.id, one.id),
  );
}

/** In a mission with no triggers, nothing else would ever start a fight with those who keep no watch. */
function isHostile(table: Situation, one: Character): boolean {
  return one.has(ALERTED) || (one.side === 'foes' && !hasTriggers(table));
}

/** Whoever fights for the party wherever it is, with its summons and those in its care. */
function ownSide(table: Situation): Character[] {
  const scenes = occupiedScenes(table.records);
  return table.everyone().filter((one) => {
    const { id, side, profile } = one;
    if (side !== PARTY || profile.gmOnly || !scenes.includes(sceneOfCharacter(table.records, id))) return false;
    return !profile.bystander || table.playerOf(id) !== undefined || isFighting(table, one);
  });
}

/** Those who are hostile, and have somebody of the party's side in sight. */
export function catchers(table: Situation): Character[] {
  const ours = ownSide(table);
  return strangersOf(table).filter(
    (one) =>
      (isFighting(table, one) || (keepsWatch(table, one) && isHostile(table, one))) &&
      isAwake(table, one) &&
      hasInSight(table, one, ours),
  );
}

/** With some foes come those of their sides who have heard the alarm, or can see the fight. */
function withFellows(table: Situation, foes: readonly Character[]): Character[] {
  const sides = new Set(foes.map(({ side }) => side));
  const fighters = [...foes, ...ownSide(table)];
  const joins = (one: Character): boolean =>
    sides.has(one.side) && keepsWatch(table, one) && (one.has(ALERTED) || hasInSight(table, one, fighters));
  return strangersOf(table).filter((one) => foes.includes(one) || joins(one));
}

/** The foes who should be in a fight and are not. `provoked` have been attacked, or have found a sneaker. */
export function foesToCall(table: Situation, provoked: readonly string[]): Character[] {
  const strangers = strangersOf(table);
  const roused = strangers.filter(
    (one) => isFighting(table, one) || (provoked.includes(one.id) && isAwake(table, one)),
  );
  return withFellows(table, [...roused, ...catchers(table)]).filter((one) => !isFighting(table, one));
}

export function latecomers(table: Situation): Character[] {
  return table.combat ? partyOf(table).filter((one) => !isFighting(table, one) && !table.isBeaten(one)) : [];
}

export function callToFight(play: Play, called: readonly Character[]): void {
  for (const one of partyOf(play)) stopFollowing(play, one);
  if (play.combat) for (const one of called) joinCombat(play, one);
  else startCombat(play, [...new Set([...partyOf(play), ...ownSide(play), ...called])], false);
}

/** C-10 lets a body block a doorway for good. Once a fight has stalled, a GM would have it moved, and this says where to. */
export function bodyInDoorway(table: Situation): { body: Character; to: Cell } | undefined {
  const { records, combat } = table;
  if (!combat?.stirred || combat.round - combat.stirred.round <= ROUNDS_TO_STALL) return undefined;
  for (const body of table.everyone()) {
    const scene = sceneOfCharacter(records, body.id);
    if (!body.at || scene === undefined || !occupiedScenes(records).includes(scene) || !table.isBeaten(body)) continue;
    const doorways = [...records.inScene('door', scene)].flatMap(([door]) => cellsOfObject(records, { door }));
    const isClear = (at: Cell | undefined): boolean => at !== undefined && !doorways.some((one) => sameCell(one, at));
    const to = !isClear(body.at) && freePlacesNear(records, scene, body.at, Array(6).fill(body.size)).find(isClear);
    if (to) return { body, to };
  }
  return undefined;
}

export function dragAside(play: Play, body: Character, to: Cell): void {
  body.setPlace(sceneOfCharacter(play.records, body.id), to);
  play.inSceneOf(body, () => play.tell(words`${body} is dragged out of the doorway.`));
}

/** Why the fight is over, if it is. */
export function fightsEnd(table: Situation): 'decided' | 'lost them' | undefined {
  const { combat } = table;
  if (!combat) return undefined;
  if (standingSides(table).length < 2) return 'decided';
  return combat.round - (soloOf(table).contact ?? combat.round) > ROUNDS_TO_SLIP_AWAY ? 'lost them' : undefined;
}

export function endFight(play: Play, why: 'decided' | 'lost them'): void {
  const searchers = strangersOf(play).filter((one) => isFighting(play, one));
  endCombat(play);
  if (why === 'decided') return;
  play.tell('The foes have lost sight of the party. They are not beaten: slip away, or seek them out to fight on.');
  for (const one of searchers) {
    play.inSceneOf(one, () => {
      setState(play, one, ALERTED);
      // A guard whom the story called to the fight has no search to give up, and would never calm down.
      if (isGuard(play, one) && dutyOf(one).patience === undefined) sendToLook(play, one, undefined);
    });
  }
}

/** A trigger has made peace, or the sides could not get at each other: the same fight must not start again at once. */
export function standDown(play: Play, fighters: readonly Character[]): void {
  for (const one of fighters) {
    if (play.find(one.id) && stateOf(one) !== 'calm') play.inSceneOf(one, () => setState(play, one, 'calm'));
  }
}

/** A-2 leaves it to a GM to bring back those who have fled or yielded. */
function regroup(play: Play): void {
  const party = partyOf(play);
  const leader = heroesOf(play)[0] ?? party.find((one) => !play.isBeaten(one));
  if (!leader) return;
  for (const one of party) {
    if (one.has('dead') || !one.hasGivenUp) continue;
    for (const name of [FLED, YIELDED]) removeEffect(play, one, name, 'silent');
    play.records.update('profile', one.id, { bystander: undefined });
    bringAlong(play, leader, [one]);
    if (isAutomatic(play, one.id)) startFollowing(play, one);
    play.inSceneOf(one, () => play.tell(words`${one} rejoins the party.`, { to: { side: one } }));
  }
}

/** The party's summons go, since they could not sneak on with it, and its fallen come round, barely. */
export function afterFight(play: Play): void {
  noteSolo(play, { contact: undefined, spent: {} });
  for (const one of partyOf(play))
    for (const [id, { summon }] of madeBy(play, one)) if (summon) play.inSceneOf(one, () => endLasting(play, id));
  settle(play);
  const least = (play.ruleset.dropsAt ?? 0) + 1;
  for (const one of partyOf(play)) {
    if (!one.has('dead') && one.hp < Math.min(least, one.maxHp))
      play.inSceneOf(one, () => heal(play, one, least - one.hp));
  }
  regroup(play);
}
