import { z } from 'zod';
import { choiceRule, field, type Ruleset } from '../../engine/kit.ts';
import type { EighteenRules } from './game.ts';
import { RANKS } from './sheet.ts';

export const houseRules: Ruleset<EighteenRules>['houseRules'] = {
  dcBase: {
    rule: 'ER-12',
    default: 0,
    schema: z.number().min(-1e9).max(1e9),
    field: { path: 'dcBase', label: 'Base of technique DCs', kind: 'number' },
    suggested: {
      value: 8,
      why: 'The book gives technique DCs no base number, so they start at about 7 and most saves pass. A base of 8 starts them at about 15.',
    },
  },
  acTie: choiceRule('acTie', 'ER-15', 'An attack equal to the AC', { defender: 'Misses', attacker: 'Hits' }),
  missWithoutSave: choiceRule('missWithoutSave', 'ER-15', 'A technique with no save that misses', {
    nothing: 'Does nothing',
    half: 'Does half damage',
  }),
  clashBy: choiceRule('clashBy', 'ER-13', 'A clash is won by', { dc: 'The higher DC', roll: 'The higher attack roll' }),
  ranks: {
    rule: 'ER-17',
    default: RANKS,
    schema: z
      .array(field.id)
      .min(1)
      .max(50)
      .refine((ranks) => new Set(ranks).size === ranks.length, 'names a rank twice'),
    field: { path: 'ranks', label: 'Ranks, lowest first', kind: 'words', suggestions: RANKS },
  },
};
