import {
  bonusesTo,
  DISGUISED,
  field,
  guiseFields,
  type Ruleset,
  removeEffect,
  watchersOf,
  wearDisguise,
  words,
} from '../../../engine/kit.ts';
import { action, type ToolsAndSkills } from '../game.ts';
import { skillBonus } from '../sheet.ts';
import { rollSkill } from './check.ts';
import { chakraSeals } from './seals.ts';
import { takeAction } from './turn.ts';

export const disguise = action({
  type: 'disguise',
  summary: "A Henge disguise: Hide against each watcher's Spot.",
  by: 'actor',
  fields: { actor: field.character, watchers: field.characters.optional(), ...guiseFields },
  run(play, command) {
    const rule = 'TS-26';
    const actor = takeAction(play, command.actor);
    for (const seal of chakraSeals(actor)) play.require(false, seal.rule, seal.message);
    const watchers = watchersOf(play, actor, command.watchers, rule);
    // Other sides hear of a disguise only when it fails.
    const lineOptions = { rule, to: { side: actor } };
    play.tell(words`${actor} tries a disguise`, { ...lineOptions, kind: 'title' });
    const { total } = rollSkill(play, actor, 'hide', lineOptions);
    const [doubter] = play.those(watchers, (watcher) => {
      const roll = rollSkill(play, watcher, 'spot', lineOptions);
      const success = roll.total >= total;
      return roll.judge({ success, verdict: success ? 'sees through it' : 'is fooled', against: total, of: actor });
    });
    if (doubter) {
      play.tell(words`${doubter} sees through ${actor}'s disguise.`, { rule, veiled: true, row: actor });
      removeEffect(play, actor, DISGUISED, 'silent');
    } else {
      wearDisguise(play, actor, command);
    }
    return { total, success: !doubter };
  },
});

/** E-10, TS-26: Spot against Hide. */
export const scrutiny: Ruleset<ToolsAndSkills>['scrutiny'] = {
  group: 'Stealth',
  dice: '1d20',
  watch: (ninja, table) => [skillBonus(ninja.sheet, 'spot'), ...bonusesTo(table, ninja, 'skills', 'spot')],
  pretend: (ninja, table) => [skillBonus(ninja.sheet, 'hide'), ...bonusesTo(table, ninja, 'skills', 'hide')],
};
