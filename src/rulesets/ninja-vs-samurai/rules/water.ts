import { type Body, type Cell, cellsOfBody, someCellOf } from '../../../board/index.ts';
import {
  addEffect,
  belongingsOf,
  canSwim,
  cellOf,
  counted,
  entryOf,
  field,
  followRoute,
  isWater,
  type Outcome,
  type Route,
  removeEffect,
  sneakingFields,
  words,
} from '../../../engine/kit.ts';
import { action, type Play, type Situation, type Warrior } from '../game.ts';
import { yardsPerTurn } from './attributes.ts';
import { RESTRAINED, tidyConcealment, UNDERWATER } from './conditions.ts';
import { cutShort, planMove, requireFooting } from './footing.ts';
import { drainStamina, staminaLeft } from './stamina.ts';
import { tryToHide } from './stealth.ts';

/** Seconds of breath in a point of Stamina, which is also what a melee of swimming takes. */
export const BREATH = 10;

/** NS-28: the sides of the die that a swimmer adds to Movement. */
const SPURT = 4;

export function fullBreath({ sheet }: Warrior): number {
  return sheet.attributes.stamina * BREATH;
}

export function breathLeft(swimmer: Warrior): number {
  return Math.max(0, fullBreath(swimmer) - (swimmer.tally.breathSpent ?? 0));
}

/** However `underwater` came or went: a swimmer is out of sight, and whoever is in the air has all their breath. */
export function tidyWater(swimmer: Warrior): void {
  const { breathSpent } = swimmer.tally;
  if (breathSpent && !swimmer.effect(UNDERWATER)) swimmer.mark({ breathSpent: undefined, breathInMelee: undefined });
  tidyConcealment(swimmer);
}

export function requireSurfaced(play: Play, actor: Warrior): void {
  play.require(!actor.effect(UNDERWATER), 'NS-14', `${actor.name} is under water, and must surface first.`);
}

/** Returns whether the character was under water. */
export function comeUp(play: Play, swimmer: Warrior): boolean {
  if (!removeEffect(play, swimmer, UNDERWATER, 'silent')) return false;
  tidyWater(swimmer);
  return true;
}

/** NS-14, filled. There is no NS-15 test, since speaking gives a character away. */
export function comeUpToSpeak(play: Play, swimmer: Warrior): void {
  if (comeUp(play, swimmer)) play.tell(words`${swimmer} surfaces to speak.`, { rule: 'NS-14' });
}

/** A scene with no water drawn leaves it to the GM where one can swim. */
function touchesWater({ records, sceneId }: Situation, body: Body): boolean {
  return someCellOf(body, (cell) => canSwim(records, sceneId, cell));
}

/** E-12, filled: a large body is under water only where all of it is. */
function isSwimmable({ records, sceneId }: Situation, { size }: Warrior, at: Cell | undefined): boolean {
  return !at || cellsOfBody({ at, size }).every((cell) => canSwim(records, sceneId, cell));
}

/** NS-14, filled: whoever is put on dry land, or goes to a scene and not into its water, has come up. */
export function leaveWater(play: Play, swimmer: Warrior, { toNewScene }: { toNewScene: boolean }): void {
  if (!swimmer.effect(UNDERWATER)) return;
  const cell = cellOf(play, swimmer);
  const isIn = isSwimmable(play, swimmer, cell);
  if (toNewScene ? isIn && cell && isWater(play.records, play.sceneId, cell) : isIn) return;
  comeUp(play, swimmer);
  play.tell(words`${swimmer} is out of the water.`, { rule: 'NS-14', to: { side: swimmer } });
}

export function isByWater(table: Situation, { size }: Warrior, [x, y]: Cell): boolean {
  return touchesWater(table, { at: [x - 1, y - 1], size: size + 2 });
}

/** NS-14, filled: what a swimmer who keeps still can breathe through. */
function tubeOf(table: Situation, swimmer: Warrior): string | undefined {
  return belongingsOf(table, swimmer).find((thing) => thing.count > 0 && entryOf(table, thing)?.breathingTube)?.name;
}

function requireBreath(play: Play, swimmer: Warrior, seconds: number): void {
  const left = breathLeft(swimmer);
  play.require(seconds <= left, 'NS-14', `That takes ${seconds} seconds of breath, and ${swimmer.name} has ${left}.`);
}

function goUnder(play: Play, swimmer: Warrior): void {
  addEffect(play, swimmer, { name: UNDERWATER, conceals: true }, 'silent');
}

/** NS-14, NS-28: whoever runs out of breath surfaces at once. */
function holdBreath(play: Play, swimmer: Warrior, seconds: number): void {
  const { breathSpent = 0, breathInMelee = 0 } = swimmer.tally;
  const taken = Math.min(seconds, breathLeft(swimmer));
  const to = { side: swimmer };
  goUnder(play, swimmer);
  swimmer.mark({ breathSpent: breathSpent + taken, breathInMelee: play.combat && breathInMelee + taken });
  const left = breathLeft(swimmer);
  if (left > 0) {
    play.tell(words`${swimmer} has ${counted(left, 'second')} of breath left.`, { rule: 'NS-14', to });
    return;
  }
  comeUp(play, swimmer);
  play.tell(words`${swimmer} is out of breath, and surfaces.`, { rule: 'NS-28', to });
  if (!swimmer.isOut) tryToHide(play, swimmer, {}, 'NS-15');
}

/** NS-28: a melee or a round below takes its breath, less what swimming and lurking took. Returns whether it ran out. */
export function stayUnder(play: Play, swimmer: Warrior): boolean {
  if (!swimmer.effect(UNDERWATER)) return false;
  const owed = BREATH - ((play.combat && swimmer.tally.breathInMelee) ?? 0);
  if (owed > 0 && !tubeOf(play, swimmer)) holdBreath(play, swimmer, owed);
  swimmer.mark({ breathInMelee: undefined });
  return !swimmer.effect(UNDERWATER);
}

/** NS-28: those who have no melee, being knocked out or no part of the fight, hold their breath through the round. */
export function stayUnderIdle(play: Play): void {
  if (play.combat?.round === 1) return;
  for (const one of play.present()) if (one.isOut || !play.records.get('combatant', one.id)) stayUnder(play, one);
}

/** NS-28, NS-31: how far the best roll would take a swimmer. */
export function furthestSwim(table: Situation, swimmer: Warrior): number {
  return yardsPerTurn(table, swimmer) + (swimmer.effect(RESTRAINED) ? 0 : SPURT * swimmer.sheet.attributes.stamina);
}

/** NS-28: the d4 is rolled only when it is needed, and a low one ends the swim short. */
function spurt(play: Play, swimmer: Warrior, route: Route): Route {
  const sure = yardsPerTurn(play, swimmer);
  if (route.cost <= sure || play.forced) return route;
  const roll = play.roll(swimmer, 'Swimming', `1d${SPURT}`, [], { rule: 'NS-28', to: { side: swimmer } });
  const yards = sure + roll.total * swimmer.sheet.attributes.stamina;
  roll.judge({ success: yards >= route.cost, verdict: `${counted(yards, 'yard')} this melee` });
  return cutShort(play, route, yards);
}

/** NS-14: one melee of swimming, which may start from the bank. */
export function swimTo(play: Play, swimmer: Warrior, to: Cell | undefined): Outcome {
  play.requireFree(swimmer, 'moving');
  requireFooting(play, swimmer);
  const fresh = staminaLeft(play, swimmer) === swimmer.sheet.attributes.stamina || !play.countsActions;
  play.require(fresh, 'NS-14', `Swimming takes a whole melee, and ${swimmer.name} has already spent Stamina.`);
  const from = cellOf(play, swimmer);
  if (to && from)
    play.require(isByWater(play, swimmer, from), 'NS-14', `${swimmer.name} must go to the water's edge first.`);
  const dry = to
    ? 'That place is dry land: swim to the water beside it, and surface.'
    : `${swimmer.name} is not in water.`;
  play.require(isSwimmable(play, swimmer, to ?? from), 'NS-14', dry);
  const route = to && planMove(play, swimmer, to, (at) => touchesWater(play, { at, size: swimmer.size }));
  const most = furthestSwim(play, swimmer);
  if (route && route.cost > most) {
    play.require(false, 'NS-14', `That is ${route.cost} yards, and ${swimmer.name} swims at most ${most} in a melee.`);
  }
  requireBreath(play, swimmer, BREATH);
  play.title(words`${swimmer} ${swimmer.effect(UNDERWATER) ? 'swims on' : 'dives'}`, 'NS-14');
  const swum = route && spurt(play, swimmer, route);
  // Nobody is to see the first stroke.
  goUnder(play, swimmer);
  if (swum?.cells.length) followRoute(play, swimmer, swum, {}, 'swims');
  drainStamina(play, swimmer, Infinity);
  holdBreath(play, swimmer, BREATH);
  return route && route.cost > yardsPerTurn(play, swimmer) ? { success: swum === route } : {};
}

export const swim = action({
  type: 'swim',
  summary: 'Swims under water for a whole melee, which takes 10 seconds of breath.',
  by: 'actor',
  fields: { actor: field.character, to: field.cell.optional() },
  run: (play, { actor, to }) => swimTo(play, play.acting(actor), to),
});

export const lurk = action({
  type: 'lurk',
  summary: 'Keeps still under water for some seconds.',
  by: 'actor',
  fields: { actor: field.character, seconds: field.count.min(1) },
  run(play, command) {
    const actor = play.acting(command.actor);
    play.require(isSwimmable(play, actor, cellOf(play, actor)), 'NS-14', `${actor.name} is not in water.`);
    requireFooting(play, actor);
    const tube = tubeOf(play, actor);
    if (!tube) requireBreath(play, actor, command.seconds);
    play.title(words`${actor} lurks under water`, 'NS-14');
    if (tube) play.tell(words`${actor} breathes through the ${tube}.`, { rule: 'NS-14', to: { side: actor } });
    holdBreath(play, actor, tube ? 0 : command.seconds);
  },
});

export const surface = action({
  type: 'surface',
  summary: 'Comes up for air, hidden if Stealth beats every watcher.',
  by: 'actor',
  fields: sneakingFields,
  run(play, command) {
    const actor = play.acting(command.actor);
    play.require(comeUp(play, actor), 'NS-15', `${actor.name} is not under water.`);
    // While the GM ticks the watchers the swimmer is neither under water nor hidden, and must not be named to others.
    play.tell(words`${actor} surfaces`, { kind: 'title', rule: 'NS-15', to: { side: actor } });
    return tryToHide(play, actor, command, 'NS-15');
  },
});
