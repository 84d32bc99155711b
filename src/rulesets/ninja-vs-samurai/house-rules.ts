import { z } from 'zod';
import { field, type Ruleset } from '../../engine/kit.ts';
import type { NinjaVsSamurai } from './game.ts';

export const houseRules: Ruleset<NinjaVsSamurai>['houseRules'] = {
  lockSteps: {
    rule: 'NS-17',
    default: [0, 1, 2],
    schema: z.tuple([field.integer, field.integer, field.integer]),
    field: {
      path: 'lockSteps',
      label: 'Lock steps',
      help: "Added to the GM's d6 for Normal, Hard and Special locks",
      kind: 'numbers',
    },
  },
  runBonus: {
    rule: 'NS-7',
    default: 'per-stamina',
    schema: z.enum(['per-stamina', 'per-melee']),
    field: {
      path: 'runBonus',
      label: 'Running adds half of Movement',
      kind: 'choice',
      options: [
        { value: 'per-stamina', label: 'For each Stamina' },
        { value: 'per-melee', label: 'Once in the whole melee' },
      ],
    },
  },
  groupPace: {
    rule: 'NS-5',
    default: 'fastest',
    schema: z.enum(['fastest', 'slowest']),
    field: {
      path: 'groupPace',
      label: 'A group keeps the pace of',
      kind: 'choice',
      options: [
        { value: 'fastest', label: 'Its fastest member' },
        { value: 'slowest', label: 'Its slowest member' },
      ],
    },
  },
  blockEndsMelee: {
    rule: 'NS-23',
    default: true,
    schema: z.boolean(),
    field: { path: 'blockEndsMelee', label: 'A blocked first attack ends the melee', kind: 'toggle' },
  },
};
