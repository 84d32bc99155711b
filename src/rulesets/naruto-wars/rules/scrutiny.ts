import { bonusesTo, lookup, type Modifier, modifier, type Ruleset, titleOf } from '../../../engine/kit.ts';
import type { NarutoWars, Ninja } from '../game.ts';
import { abilityPart } from './abilities.ts';
import { offerPoint } from './action-points.ts';

function ranks({ sheet }: Ninja, skill: string): Modifier {
  return modifier(titleOf(skill), lookup(sheet.skills, skill) ?? 0);
}

/** E-10: Spot against Disguise. */
export const scrutiny: Ruleset<NarutoWars>['scrutiny'] = {
  group: 'Stealth',
  dice: '1d20',
  watch: (watcher, table) => [
    ranks(watcher, 'spot'),
    abilityPart(watcher, 'wis'),
    ...bonusesTo(table, watcher, 'checks', 'spot'),
  ],
  pretend: (wearer, table) => [
    ranks(wearer, 'disguise'),
    abilityPart(wearer, 'cha'),
    ...bonusesTo(table, wearer, 'checks', 'disguise'),
  ],
  look(play, watcher, label, modifiers) {
    const roll = play.roll(watcher, label, '1d20', modifiers, { rule: 'E-10' });
    offerPoint(play, watcher, roll);
    return { total: roll.total };
  },
};
