// The texts of S-1 to S-7, and their numbers. Those are house rules of every game, and can be read without a ruleset.

import { z } from 'zod';
import type { Diagonals } from '../../../board/index.ts';
import { ONLY } from '../../state/kinds.ts';
import { memo } from '../../state/memo.ts';
import type { Records } from '../../state/records.ts';
import type { RuleText } from '../description.ts';
import { type HouseRule, toggleRule } from '../forms/choices.ts';
import { filled } from '../rule-text.ts';

export interface SightRules {
  lanternRadius: number;
  dimReach: number;
  darkSight: number;
  throwAtLight: number;
}

export interface StepRules {
  stealthStep: number;
  askSteps: boolean;
}

const DEFAULTS: SightRules = { lanternRadius: 3, dimReach: 2, darkSight: 3, throwAtLight: 6 };

function cellsRule(path: keyof SightRules, rule: string, label: string, max: number): HouseRule<number> {
  const field = { path, label, help: 'In cells.', kind: 'number', min: 0, max } as const;
  return { rule, default: DEFAULTS[path], schema: z.int().min(0).max(max), field };
}

const IN_CELLS: Record<keyof SightRules, HouseRule<number>> = {
  lanternRadius: cellsRule('lanternRadius', 'S-1', 'Radius of a drawn lantern', 20),
  dimReach: cellsRule('dimReach', 'S-1', 'Dim light beyond a radius', 10),
  throwAtLight: cellsRule('throwAtLight', 'S-1', 'Longest throw at a light', 50),
  darkSight: cellsRule('darkSight', 'S-2', 'Sight in the dark', 50),
};

const STEP = {
  rule: 'S-5',
  schema: z.int().min(0).max(10),
  field: { path: 'stealthStep', label: "What a sneaker's step adds", kind: 'number', min: 0, max: 10 },
} as const;

const ASK_STEPS = toggleRule(
  'askSteps',
  'S-5',
  'Without a map, ask me for the steps',
  'Whenever somebody tries to hide.',
);

/** `step` is the game's own default. */
export function sightHouseRules(step: number): Record<string, HouseRule<unknown>> {
  return { ...IN_CELLS, stealthStep: { ...STEP, default: step }, askSteps: { ...ASK_STEPS, default: false } };
}

export const sightRulesOf = memo(['houseRules'], (records: Records): SightRules & { diagonals: Diagonals } => ({
  diagonals: 'one',
  ...DEFAULTS,
  ...records.get('houseRules', ONLY),
}));

const TOPIC = 'Light and sight';

export const SEEING_RULES: Record<string, RuleText> = {
  'S-1': filled(
    TOPIC,
    'Light',
    "A scene is in day, dusk or night. A map's lights, its lanterns and the lights that characters carry each have a radius, and walls stop them. A cell is bright by day or within a radius, dim at dusk or within two cells more, and otherwise dark. A light can be put out from beside it or by a throw of up to six cells, and lit again from beside it. In combat either costs the game's small action.",
  ),
  'S-2': filled(
    TOPIC,
    'Darkness',
    'Darkness hides people, not ground. A character in a dark cell is perceived only from three cells or nearer, and from further off cannot be picked as a target by another side.',
  ),
  'S-3': filled(
    TOPIC,
    'Facing',
    "A watcher with a facing perceives only the half in front: the 90 degrees ahead are watched, and the rest is their flank. Moving or attacking turns them. With no facing they watch all round, as players' characters do.",
  ),
  'S-4': filled(
    TOPIC,
    'Cover',
    'Bushes, bamboo, trees, other solids, smoke and mist are cover to whoever is in them, or next to them on the side away from the watcher.',
  ),
  'S-5': filled(
    TOPIC,
    'Steps',
    'Only those who perceive a sneaker, and are neither beaten nor kept from acting, roll against them. Other sides cannot pick the hidden as a target, though an area catches them. Dim light or darkness, cover, and the flank each give the sneaker one step against that watcher: +1 on a d6, +2 on a d20. A watcher who is alerted takes one away. Without a map, dusk or night gives one step, and the GM may tick others.',
  ),
  'S-6': filled(
    TOPIC,
    'Coming into view',
    "The contest is also made when a watcher's move, turn or light brings a hidden character into view, and when the hidden cross watched cells. Each pair rolls at most once a round, unless the sneaker tries to hide afresh. Outside combat a round lasts until the GM passes it. By day, a watcher with no facing tests only by their own move, outside combat. Whoever begins or answers a talk with somebody of another side stops hiding, and comes up if under water. The invisible stay unseen.",
  ),
  'S-7': filled(TOPIC, 'Windows', 'A window stops steps, but not sight or light.'),
};
