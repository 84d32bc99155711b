import { field, type Modifier, requireInView, words } from '../../../engine/kit.ts';
import { action, type Situation, type Warrior } from '../game.ts';
import { testBonuses } from './afflictions.ts';
import { bonus } from './attributes.ts';

export function charmOf(table: Situation, warrior: Warrior): Modifier[] {
  return [bonus(warrior, 'beauty'), ...testBonuses(table, warrior, 'persuasion')];
}

export const persuade = action({
  type: 'persuade',
  summary: 'Sets d6 + Physical Beauty against the same from the target. A tie is rolled again.',
  by: 'actor',
  fields: { actor: field.character, target: field.character },
  run(play, command) {
    const actor = play.acting(command.actor);
    const target = play.character(command.target);
    play.require(target !== actor, 'NS-26', 'Persuasion needs somebody else to persuade.');
    requireInView(play, actor, target);
    play.require(!target.isOut, 'NS-26', `${target.name} is in no state to listen.`);
    play.title(words`${actor} tries to persuade ${target}`, 'NS-26');
    return play.until(() => {
      const plea = play.roll(actor, 'Persuasion', '1d6', charmOf(play, actor), { rule: 'NS-26' });
      const against = play.roll(target, 'Resistance', '1d6', charmOf(play, target), { rule: 'NS-26' }).total;
      const { total } = plea;
      if (total === against) {
        plea.judge({ verdict: 'a tie is rolled again', against, of: target });
        return undefined;
      }
      const success = total > against;
      plea.judge({ success, verdict: success ? 'persuaded' : 'not persuaded', against, of: target });
      return { total, success };
    });
  },
});
