import { z } from 'zod';
import { choiceRule, field, type Ruleset, toggleRule } from '../../engine/kit.ts';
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
  runBonus: choiceRule('runBonus', 'NS-7', 'Running adds half of Movement', {
    'per-stamina': 'For each Stamina',
    'per-melee': 'Once in the whole melee',
  }),
  groupPace: choiceRule('groupPace', 'NS-5', 'A group keeps the pace of', {
    fastest: 'Its fastest member',
    slowest: 'Its slowest member',
  }),
  blockEndsMelee: toggleRule('blockEndsMelee', 'NS-23', 'A blocked first attack ends the melee'),
};
