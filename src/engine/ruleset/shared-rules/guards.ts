// The texts of S-8 to S-10, their conditions, and their numbers, which are house rules of every game.

import { z } from 'zod';
import type { RulesetDescription, RuleText } from '../description.ts';
import type { HouseRule } from '../forms/choices.ts';
import { filled } from '../rule-text.ts';

export const SUSPICIOUS = 'suspicious';
/** The conditions of a guard who is not calm. */
export const ROUSED: readonly string[] = [SUSPICIOUS, 'alerted'];
export const DRAGGING = 'dragging';
export const DRAGGED = 'dragged';

export type NoiseKind = 'running' | 'fighting' | 'forcing' | 'explosion' | 'shout' | 'pebble';

export type GuardRules = Record<
  `${NoiseKind}Noise` | 'doorMuffling' | 'pebbleThrow' | 'suspiciousRounds' | 'alertedRounds',
  number
>;

/** The furthest that any noise carries, in cells. It bounds the work of tracing one. */
export const LOUDEST = 60;

function numberRule(path: keyof GuardRules, rule: string, label: string, usual: number, help: string) {
  const field = { path, label, help, kind: 'number', min: 0, max: LOUDEST } as const;
  return [path, { rule, default: usual, schema: z.int().min(0).max(LOUDEST), field }] as const;
}

const CELLS = 'In cells.';
const ROUNDS = 'Rounds of finding nothing, before they calm down.';

export const GUARD_HOUSE_RULES: Record<string, HouseRule<number>> = Object.fromEntries([
  numberRule('runningNoise', 'S-9', 'Running is heard from', 5, CELLS),
  numberRule('fightingNoise', 'S-9', 'Fighting is heard from', 6, CELLS),
  numberRule('forcingNoise', 'S-9', 'Forcing a lock is heard from', 8, CELLS),
  numberRule('explosionNoise', 'S-9', 'An explosion is heard from', 24, CELLS),
  numberRule('shoutNoise', 'S-9', 'A shout is heard from', 12, CELLS),
  numberRule('pebbleNoise', 'S-9', 'A pebble is heard from', 5, CELLS),
  numberRule('pebbleThrow', 'S-9', 'Longest throw of a pebble', 10, CELLS),
  numberRule('doorMuffling', 'S-9', 'A shut door shortens a noise by', 4, CELLS),
  numberRule('suspiciousRounds', 'S-10', 'A suspicious guard looks about for', 1, ROUNDS),
  numberRule('alertedRounds', 'S-10', 'An alerted guard looks about for', 3, ROUNDS),
]);

export const GUARD_CONDITIONS: RulesetDescription['conditions'] = {
  [SUSPICIOUS]: { name: 'Suspicious', rule: 'S-10', text: 'Has noticed something, and goes to look.' },
  alerted: {
    name: 'Alerted',
    rule: 'S-10',
    text: 'Knows that somebody is about. A sneaker has one step less against them.',
  },
  [DRAGGING]: { name: 'Dragging', rule: 'S-10', text: 'Drags a body along, at half speed.' },
};

const TOPIC = 'Guards';

export const GUARD_RULES: Record<string, RuleText> = {
  'S-8': filled(
    TOPIC,
    'Patrols',
    "A guard is a character of the GM's who has a facing or a patrol, and is no bystander. Outside combat, each round that the GM passes takes every patrol one walking move along its loop, opening and shutting unlocked doors. A cell that cannot be reached is skipped. A guard with no patrol keeps their post. A side that sees a guard at both ends of such a move learns their route.",
  ),
  'S-9': filled(
    TOPIC,
    'Noise',
    "Running, fighting, forcing a lock, explosions, shouts and a thrown pebble make noise. Where a turn can hold two moves, the second is a run. It carries a number of cells along open paths, and less far through a shut door. Without a map every guard in the scene hears it, but the GM says who hears a pebble or a shout. In combat a pebble, or a peek through a shut door, costs the game's small action, and a shout is free.",
  ),
  'S-10': filled(
    TOPIC,
    'Suspicion and alarm',
    "A noise, a light going out or a door left open makes a guard suspicious, and they go to look. Spotting a sneaker alerts them, as does being attacked, or an unhidden enemy or a body in view when somebody moves or is pushed, or a round passes. They shout, step the scene's alarm counter, and from their next move make for where they last saw somebody. A guard who finds nothing looks about, calms down and goes back. One who gives up, becomes a bystander or joins the party is calm at once. Taking hold of a body costs the game's small action, and it is dragged at half speed. The dragger may step onto it, to change places.",
  ),
};
