import type { Effect, Ruleset } from '../../../engine/kit.ts';
import type { NinjaVsSamurai, Warrior } from '../game.ts';

export const KNOCKED_OUT_AT = 10;
export const UNDERWATER = 'underwater';
export const CLIMBING = 'climbing';
export const HELD = 'held';
export const HOLDING = 'holding';
export const FRIGHTENED = 'frightened';
export const INVISIBLE = 'invisible';
export const KNOCKED_DOWN = 'knocked-down';
export const RESTRAINED = 'restrained';
export const STUNNED = 'stunned';
export const ABLAZE = 'ablaze';
export const SMOKES = ['gathered-smoke', 'heavy-smoke'];
const AWAKE: readonly string[] = [];

export const conditions: Ruleset['conditions'] = {
  hidden: {
    name: 'Hidden',
    rule: 'NS-13',
    shields: 'NS-13',
    text: 'Other sides cannot see or target them, and their next attack has +5.',
  },
  underwater: {
    name: 'Underwater',
    phrase: 'under water',
    rule: 'NS-14',
    shields: 'NS-14',
    text: 'Holding their breath, out of sight of other sides.',
  },
  down: {
    name: 'Down',
    rule: 'NS-25',
    text: 'Knocked out, at 10 Health or less. Cannot act or react, and takes double damage.',
  },
  coma: { name: 'Coma', phrase: 'in a coma', rule: 'NS-25', text: 'Below 10 Health.' },
  climbing: {
    name: 'Climbing',
    rule: 'NS-27',
    tally: 'climb',
    text: 'Part of the way up. Must climb on, climb down or let go.',
  },
  // Before `holding`, which lapses unless its other half is there: a mission gives them in this order.
  held: {
    name: 'Held',
    rule: 'NS-30',
    bond: true,
    text: 'Cannot move until released, or until a struggle breaks the hold.',
    does: { prevents: 'moving' },
  },
  holding: {
    name: 'Holding',
    rule: 'NS-30',
    bond: true,
    text: 'Has hold of somebody, and cannot move without letting go.',
    does: { prevents: 'moving' },
  },
  frightened: {
    name: 'Frightened',
    rule: 'NS-31',
    button: 'sourced',
    bond: true,
    text: '-3 on tests and Action Rolls while the source is in sight. Cannot move toward it.',
    does: { bonus: { fear: -3 } },
  },
  invisible: {
    name: 'Invisible',
    rule: 'NS-31',
    button: 'plain',
    text: 'Cannot be seen. Action Rolls against them have -2, and their Reaction Rolls +2.',
    does: { bonus: { evasion: 2, defense: 2 } },
  },
  'knocked-down': {
    name: 'Knocked down',
    rule: 'NS-31',
    button: 'plain',
    text: 'Crawls at half Movement until standing, for 1 Stamina. -3 on Action Rolls. Attackers within 5 feet have +2.',
    does: { bonus: { attack: -3, 'close-evasion': -2 } },
  },
  restrained: {
    name: 'Restrained',
    rule: 'NS-31',
    button: 'plain',
    text: 'Has no bonus to Movement, and -3 on its tests. Attackers have +2.',
    does: { bonus: { climbing: -3, evasion: -2 } },
  },
  stunned: {
    name: 'Stunned',
    rule: 'NS-31',
    button: 'plain',
    text: 'Fails tests of Strength and Movement. Attackers have +2.',
    does: { bonus: { evasion: -2 } },
  },
  ablaze: {
    name: 'Ablaze',
    rule: 'NS-32',
    button: 'plain',
    text: "As each melee starts, must beat the GM's d4 with a d4 or take the fire's damage again. Water puts it out.",
    does: { eachTurn: { damage: '1d8', damageType: 'fire' } },
  },
  'gathered-smoke': {
    name: 'Gathered smoke',
    rule: 'NS-33',
    button: 'plain',
    text: '+1 Stealth.',
    does: { bonus: { smoke: 1 } },
  },
  'heavy-smoke': {
    name: 'Heavy smoke',
    rule: 'NS-33',
    button: 'plain',
    text: '+3 Stealth.',
    does: { bonus: { smoke: 3 } },
  },
};

/** NS-14, NS-31: however they came, these two keep their bearer from other sides' sight. */
export function tidyConcealment(warrior: Warrior): void {
  const lapses = ({ name, conceals }: Effect): boolean => !conceals && (name === UNDERWATER || name === INVISIBLE);
  if (!warrior.effects.some(lapses)) return;
  warrior.setVitals({ effects: warrior.effects.map((one) => (lapses(one) ? { ...one, conceals: true } : one)) });
}

/** NS-25: a warrior is down at `KNOCKED_OUT_AT` Health, and in a coma below it. */
export const followed: Ruleset<NinjaVsSamurai>['followed'] = {
  names: ['down', 'coma'],
  of({ hp }) {
    if (hp > KNOCKED_OUT_AT) return AWAKE;
    return hp === KNOCKED_OUT_AT ? ['down'] : ['down', 'coma'];
  },
};
