import { z } from 'zod';
import type { Ruleset } from '../../engine/kit.ts';
import type { ToolsAndSkills } from './game.ts';

export const HOUSE_RULES: Ruleset<ToolsAndSkills>['houseRules'] = {
  tagRadius: {
    rule: 'TS-11',
    default: 10,
    schema: z.number().min(0).max(50_000),
    field: {
      path: 'tagRadius',
      label: 'Tag Radius, in feet',
      help: 'The reach of tags, caltrops and smoke bombs.',
      kind: 'number',
      min: 0,
    },
  },
  foundBy: {
    rule: 'TS-21',
    default: 'either',
    schema: z.enum(['either', 'both']),
    field: {
      path: 'foundBy',
      label: 'A watcher finds a hider by winning',
      kind: 'choice',
      options: [
        { value: 'either', label: 'Spot or Listen' },
        { value: 'both', label: 'Both Spot and Listen' },
      ],
    },
  },
  volleyDamage: {
    rule: 'TS-6',
    default: 'each',
    schema: z.enum(['each', 'once']),
    field: {
      path: 'volleyDamage',
      label: 'Damage of a volley',
      kind: 'choice',
      options: [
        { value: 'each', label: 'A die for each blade' },
        { value: 'once', label: 'One die for the whole volley' },
      ],
    },
  },
  stunnedDefend: {
    rule: 'TS-17',
    default: true,
    schema: z.boolean(),
    field: {
      path: 'stunnedDefend',
      label: 'The stunned still defend',
      help: 'Otherwise they are hit with no roll.',
      kind: 'toggle',
    },
  },
};
