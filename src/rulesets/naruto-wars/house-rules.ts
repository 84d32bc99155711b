import { z } from 'zod';
import type { Ruleset } from '../../engine/kit.ts';
import type { NarutoWars } from './game.ts';

export const houseRules: Ruleset<NarutoWars>['houseRules'] = {
  naturals: {
    rule: 'NW-5',
    default: 'never',
    schema: z.enum(['never', 'attacks-and-saves']),
    field: {
      path: 'naturals',
      label: 'A natural 20 or 1 decides',
      kind: 'choice',
      options: [
        { value: 'never', label: 'Never' },
        { value: 'attacks-and-saves', label: 'On attacks and saves' },
      ],
    },
  },
  massiveDamage: {
    rule: 'NW-32',
    default: true,
    schema: z.boolean(),
    field: {
      path: 'massiveDamage',
      label: 'Massive damage',
      help: 'A blow greater than the Constitution score calls for a Fortitude save.',
      kind: 'toggle',
    },
  },
  actionPointsOnLevel: {
    rule: 'NW-21',
    default: 'add',
    schema: z.enum(['add', 'reset']),
    field: {
      path: 'actionPointsOnLevel',
      label: "A new level's action points",
      kind: 'choice',
      options: [
        { value: 'add', label: 'Add to what is left' },
        { value: 'reset', label: 'Replace what is left' },
      ],
    },
  },
  reputationStacks: {
    rule: 'NW-23',
    default: true,
    schema: z.boolean(),
    field: {
      path: 'reputationStacks',
      label: 'Fame and circle stack',
      help: 'When off, only the larger of the two counts on a reputation check.',
      kind: 'toggle',
    },
  },
};
