import { z } from 'zod';
import { choiceRule, type Ruleset, toggleRule } from '../../engine/kit.ts';
import type { ToolsAndSkills } from './game.ts';

export const houseRules: Ruleset<ToolsAndSkills>['houseRules'] = {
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
  foundBy: choiceRule('foundBy', 'TS-21', 'A watcher finds a hider by winning', {
    either: 'Spot or Listen',
    both: 'Both Spot and Listen',
  }),
  volleyDamage: choiceRule('volleyDamage', 'TS-6', 'Damage of a volley', {
    each: 'A die for each blade',
    once: 'One die for the whole volley',
  }),
  stunnedDefend: toggleRule(
    'stunnedDefend',
    'TS-17',
    'The stunned still defend',
    'Otherwise they are hit with no roll.',
  ),
};
