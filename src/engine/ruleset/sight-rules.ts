// The numbers of S-1 and S-2. They are house rules of every game, and can be read without a ruleset.
import { z } from 'zod';
import type { Diagonals } from '../../board/index.ts';
import { ONLY } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import type { HouseRule } from './choices.ts';

export interface SightRules {
  lanternRadius: number;
  dimReach: number;
  darkSight: number;
  throwAtLight: number;
}

const DEFAULTS: SightRules = { lanternRadius: 3, dimReach: 2, darkSight: 3, throwAtLight: 6 };

function cellsRule(path: keyof SightRules, rule: string, label: string, max: number): HouseRule<number> {
  const field = { path, label, help: 'In cells.', kind: 'number', min: 0, max } as const;
  return { rule, default: DEFAULTS[path], schema: z.int().min(0).max(max), field };
}

export const SIGHT_HOUSE_RULES: Record<keyof SightRules, HouseRule<number>> = {
  lanternRadius: cellsRule('lanternRadius', 'S-1', 'Radius of a drawn lantern', 20),
  dimReach: cellsRule('dimReach', 'S-1', 'Dim light beyond a radius', 10),
  throwAtLight: cellsRule('throwAtLight', 'S-1', 'Longest throw at a light', 50),
  darkSight: cellsRule('darkSight', 'S-2', 'Sight in the dark', 50),
};

export function sightRulesOf(records: Records): SightRules & { diagonals: Diagonals } {
  return records.memo('sight rules', ['houseRules'], () => ({
    diagonals: 'one',
    ...DEFAULTS,
    ...records.get('houseRules', ONLY),
  }));
}
