// S-5: Hide against Spot, as an opposed check (NW-28).

import type { Modifier } from '../../../engine/kit.ts';
import { type Ruleset, sneakAction, stepsInWords, sumOf, words } from '../../../engine/kit.ts';
import type { NarutoWars, Ninja, Situation } from '../game.ts';
import { lacks } from './abilities.ts';
import { offerPoint } from './action-points.ts';
import { skillOf, skillParts } from './skills.ts';
import { spendAttackAction } from './turn.ts';

export function hideParts(table: Situation, sneaker: Ninja): Modifier[] {
  return skillParts(table, sneaker, skillOf(table, sneaker, 'hide'));
}

export const stealth: Ruleset<NarutoWars>['stealth'] = {
  step: 2,
  contest(play, sneaker, watches, { rule, tries }) {
    const parts = hideParts(play, sneaker);
    const hiding = play.roll(sneaker, 'Hide check', '1d20', parts, { rule });
    if (tries) offerPoint(play, sneaker, hiding);
    // NW-8: what has no Wisdom fails with no roll.
    const able = watches.filter(({ watcher }) => !lacks(watcher, 'wis'));
    const finders = play.those(able, ({ watcher, steps }) => {
      const eye = skillParts(play, watcher, skillOf(play, watcher, 'spot'));
      const spot = play.roll(watcher, 'Spot check', '1d20', eye, { rule });
      const against = hiding.total + sumOf(steps);
      const noticed = spot.total === against ? sumOf(eye) >= sumOf([...parts, ...steps]) : spot.total > against;
      const verdict = words`${noticed ? words`spots ${sneaker}` : 'notices nothing'}${stepsInWords(steps)}`;
      spot.judge({ verdict, against, of: sneaker, noticed });
      return noticed;
    });
    hiding.judge({ success: finders.length === 0, verdict: finders.length === 0 ? 'unseen' : 'spotted' });
    return { total: hiding.total, finders: finders.map(({ watcher }) => watcher) };
  },
};

export const sneak = sneakAction<NarutoWars>("Hides, if a Hide check beats every watcher's Spot check.", (play, id) => {
  const actor = play.acting(id);
  spendAttackAction(play, actor);
  return actor;
});
