// S-5: Hide against Spot, as an opposed check (NW-28).

import {
  bonusesTo,
  lookup,
  type Modifier,
  modifier,
  type Ruleset,
  rollWatchers,
  sneakAction,
  sumOf,
  titleOf,
} from '../../../engine/kit.ts';
import type { NarutoWars, Ninja, Situation } from '../game.ts';
import { abilityPart, lacks } from './abilities.ts';
import { offerPoint } from './action-points.ts';
import { skillOf, skillParts } from './skills.ts';
import { spendAttackAction } from './turn.ts';

export function hideParts(table: Situation, sneaker: Ninja): Modifier[] {
  return skillParts(table, sneaker, skillOf(table, sneaker, 'hide'));
}

export const stealth: Ruleset<NarutoWars>['stealth'] = {
  step: 2,
  contest(play, sneaker, watches, { rule, tries }) {
    // NW-8: with no Wisdom a Spot fails with no roll, and with no Dexterity a Hide does.
    const able = watches.filter(({ watcher }) => !lacks(watcher, 'wis'));
    if (lacks(sneaker, 'dex')) return { finders: able.map(({ watcher }) => watcher) };
    const parts = hideParts(play, sneaker);
    const hiding = play.roll(sneaker, 'Hide check', '1d20', parts, { rule });
    if (tries) offerPoint(play, sneaker, hiding);
    return rollWatchers(play, sneaker, { roll: hiding, watches: able }, ({ watcher, steps }, against) => {
      const eye = skillParts(play, watcher, skillOf(play, watcher, 'spot'));
      const roll = play.roll(watcher, 'Spot check', '1d20', eye, { rule });
      return {
        roll,
        noticed: roll.total === against ? sumOf(eye) >= sumOf([...parts, ...steps]) : roll.total > against,
      };
    });
  },
};

export const sneak = sneakAction<NarutoWars>("Hides, if a Hide check beats every watcher's Spot check.", (play, id) => {
  const actor = play.acting(id);
  spendAttackAction(play, actor);
  return actor;
});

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
