import type { Diagonals } from '../../board/index.ts';
import type { HouseRule } from './choices.ts';
import { choiceRule } from './choices.ts';
import { GUARD_HOUSE_RULES, type GuardRules } from './guard-rules.ts';
import { SIGHT_HOUSE_RULES, type SightRules } from './sight-rules.ts';

export interface CommonHouseRules extends SightRules, GuardRules {
  diagonals: Diagonals;
}

const diagonals = choiceRule<Diagonals>('diagonals', 'C-10', 'Diagonal steps', {
  one: 'Count as one cell',
  alternating: 'Alternate 1, 2, 1, 2',
});

export function houseRulesOf(ruleset: { houseRules: object }): Record<string, HouseRule<unknown>> {
  return { ...ruleset.houseRules, diagonals, ...SIGHT_HOUSE_RULES, ...GUARD_HOUSE_RULES };
}
