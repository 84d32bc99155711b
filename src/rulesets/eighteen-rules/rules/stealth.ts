// S-5: a Stealth check sets the DC of each watcher's Perception check (ER-22).
import {
  lookup,
  type Modifier,
  modifier,
  type Ruleset,
  sneakAction,
  stepsInWords,
  sumOf,
  titleOf,
  words,
} from '../../../engine/kit.ts';
import type { EighteenRules, Ninja, Play } from '../game.ts';
import type { Ability } from '../sheet.ts';
import { kindsOfCheck } from './check.ts';
import { abilityModifier, type D20, rollD20 } from './d20.ts';
import { spend } from './turn.ts';

function skillModifiers(ninja: Ninja, ability: Ability, skill: string): Modifier[] {
  return [abilityModifier(ninja, ability), modifier(titleOf(skill), lookup(ninja.sheet.skills, skill) ?? 0)];
}

function rollSkill(play: Play, ninja: Ninja, ability: Ability, skill: string, rule: string, passive: boolean): D20 {
  const modifiers = skillModifiers(ninja, ability, skill);
  const is = kindsOfCheck(false, ability, skill);
  return rollD20(play, ninja, { label: `${titleOf(skill)} check`, rule, is, modifiers, passive });
}

export const stealth: Ruleset<EighteenRules>['stealth'] = {
  step: 2,
  contest(play, sneaker, watches, { rule, tries }) {
    const { roll, settled } = rollSkill(play, sneaker, 'dex', 'stealth', rule, !tries);
    // What decides the sneaker's check whatever its total leaves the watchers nothing to roll against.
    const finders = settled
      ? watches.filter(() => !settled.success)
      : play.those(watches, ({ watcher, steps }) => {
          const look = rollSkill(play, watcher, 'wis', 'perception', rule, true);
          const against = (roll?.total ?? 0) + sumOf(steps);
          const noticed = look.settled?.success ?? (look.roll?.total ?? 0) >= against;
          const verdict = words`${noticed ? words`spots ${sneaker}` : 'notices nothing'}${stepsInWords(steps)}`;
          look.roll?.judge({ verdict, against, of: sneaker, noticed });
          return noticed;
        });
    roll?.judge({ success: finders.length === 0, verdict: finders.length === 0 ? 'unseen' : 'spotted' });
    return { total: roll?.total, finders: finders.map(({ watcher }) => watcher) };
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
