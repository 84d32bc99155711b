import { z } from 'zod';
import type { Diagonals } from '../board/index.ts';
import type { HouseRule, Ruleset } from './ruleset.ts';

export interface CommonHouseRules {
  diagonals: Diagonals;
}

const diagonals: HouseRule<Diagonals> = {
  rule: 'C-10',
  default: 'one',
  schema: z.enum(['one', 'alternating']),
  field: {
    path: 'diagonals',
    label: 'Diagonal steps',
    kind: 'choice',
    options: [
      { value: 'one', label: 'Count as one cell' },
      { value: 'alternating', label: 'Alternate 1, 2, 1, 2' },
    ],
  },
};

export function houseRulesOf(ruleset: Pick<Ruleset, 'houseRules'>): Record<string, HouseRule<unknown>> {
  return { ...ruleset.houseRules, diagonals };
}
