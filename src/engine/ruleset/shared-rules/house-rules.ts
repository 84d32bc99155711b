import type { Diagonals } from '../../../board/index.ts';
import type { HouseRule } from '../forms/choices.ts';
import { choiceRule } from '../forms/choices.ts';
import { GUARD_HOUSE_RULES, type GuardRules } from './guards.ts';
import { type SightRules, type StepRules, sightHouseRules } from './sight.ts';

export interface CommonHouseRules extends SightRules, StepRules, GuardRules {
  diagonals: Diagonals;
}

const diagonals = choiceRule<Diagonals>('diagonals', 'C-10', 'Diagonal steps', {
  one: 'Count as one cell',
  alternating: 'Alternate 1, 2, 1, 2',
});

export function houseRulesOf(ruleset: {
  houseRules: object;
  stealth?: { step: number };
  hasRunning?: boolean;
}): Record<string, HouseRule<unknown>> {
  const { runningNoise: _, ...withNoRunning } = GUARD_HOUSE_RULES;
  const guards = ruleset.hasRunning ? GUARD_HOUSE_RULES : withNoRunning;
  return { ...ruleset.houseRules, diagonals, ...sightHouseRules(ruleset.stealth?.step ?? 1), ...guards };
}
