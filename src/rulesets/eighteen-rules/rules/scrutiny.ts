import { bonusesTo, lookup, type Modifier, modifier, type Ruleset, titleOf } from '../../../engine/kit.ts';
import type { EighteenRules, Ninja } from '../game.ts';
import { abilityModifier, rollD20 } from './d20.ts';

function skill({ sheet }: Ninja, id: string): Modifier {
  return modifier(titleOf(id), lookup(sheet.skills, id) ?? 0);
}

/** E-10: Wisdom and Insight against Charisma and Deception. */
export const scrutiny: Ruleset<EighteenRules>['scrutiny'] = {
  group: 'Stealth',
  dice: '1d20',
  watch: (watcher) => [abilityModifier(watcher, 'wis'), skill(watcher, 'insight')],
  look(play, watcher, label, modifiers) {
    const { roll, settled } = rollD20(play, watcher, {
      label,
      rule: 'E-10',
      is: ['checks', 'wis', 'insight'],
      modifiers,
    });
    return { total: roll?.total, success: settled?.success };
  },
  pretend: (wearer, table) => [
    abilityModifier(wearer, 'cha'),
    skill(wearer, 'deception'),
    ...bonusesTo(table, wearer, 'checks', 'cha', 'deception'),
  ],
};
