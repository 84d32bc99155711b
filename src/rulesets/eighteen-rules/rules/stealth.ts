// S-5: a Stealth check sets the DC of each watcher's Perception check (ER-22).
import { bonusesTo, type Ruleset, rollWatchers, sneakAction } from '../../../engine/kit.ts';
import type { EighteenRules } from '../game.ts';
import { skillCheck } from './check.ts';
import { rollD20 } from './d20.ts';
import { spend } from './turn.ts';

export const stealth: Ruleset<EighteenRules>['stealth'] = {
  step: 2,
  contest(play, sneaker, watches, { rule, tries }) {
    const { roll, settled } = rollD20(play, sneaker, {
      ...skillCheck(sneaker, 'dex', 'stealth'),
      rule,
      passive: !tries,
    });
    // What decides the sneaker's check whatever its total leaves the watchers nothing to roll against.
    if (!roll || settled) {
      const finders = settled?.success ? [] : watches.map(({ watcher }) => watcher);
      roll?.judge({ success: finders.length === 0, verdict: finders.length === 0 ? 'unseen' : 'spotted' });
      return { total: roll?.total, finders };
    }
    return rollWatchers(play, sneaker, { roll, watches }, ({ watcher }, against) => {
      const look = rollD20(play, watcher, { ...skillCheck(watcher, 'wis', 'perception'), rule, passive: true });
      return { roll: look.roll, noticed: look.settled?.success ?? (look.roll?.total ?? 0) >= against };
    });
  },
};

export const sneak = sneakAction<EighteenRules>(
  "Hides, unless a watcher's Perception check reaches the total of a Stealth check. A minor action.",
  (play, id) => {
    const actor = play.able(id);
    spend(play, actor, 'minor');
    return actor;
  },
);

/** E-10: Wisdom and Insight against Charisma and Deception. */
export const scrutiny: Ruleset<EighteenRules>['scrutiny'] = {
  group: 'Stealth',
  dice: '1d20',
  watch: (watcher) => skillCheck(watcher, 'wis', 'insight').modifiers,
  look(play, watcher, label, modifiers) {
    const { is } = skillCheck(watcher, 'wis', 'insight');
    const { roll, settled } = rollD20(play, watcher, { label, rule: 'E-10', is, modifiers });
    return { total: roll?.total, success: settled?.success };
  },
  pretend(wearer, table) {
    const { is, modifiers } = skillCheck(wearer, 'cha', 'deception');
    return [...modifiers, ...bonusesTo(table, wearer, ...is)];
  },
};
