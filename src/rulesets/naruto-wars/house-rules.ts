import { choiceRule, type Ruleset, toggleRule } from '../../engine/kit.ts';
import type { NarutoWars } from './game.ts';

export const houseRules: Ruleset<NarutoWars>['houseRules'] = {
  naturals: choiceRule('naturals', 'NW-5', 'A natural 20 or 1 decides', {
    never: 'Never',
    'attacks-and-saves': 'On attacks and saves',
  }),
  massiveDamage: toggleRule(
    'massiveDamage',
    'NW-32',
    'Massive damage',
    'A blow greater than the Constitution score calls for a Fortitude save.',
  ),
  actionPointsOnLevel: choiceRule('actionPointsOnLevel', 'NW-21', "A new level's action points", {
    add: 'Add to what is left',
    reset: 'Replace what is left',
  }),
  reputationStacks: toggleRule(
    'reputationStacks',
    'NW-23',
    'Fame and circle stack',
    'When off, only the larger of the two counts on a reputation check.',
  ),
};
