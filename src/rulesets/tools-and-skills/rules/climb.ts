import { bonusesTo, d20Athletics } from '../../../engine/kit.ts';
import type { ToolsAndSkills } from '../game.ts';
import { bestOf, statBonus } from '../sheet.ts';

/** S-11: the game has no skill for it, so a climb adds the better of Strength and Dexterity. */
export const athletics = d20Athletics<ToolsAndSkills>({
  check(play, climber, dc) {
    const stat = statBonus(climber.sheet, bestOf(climber.sheet, ['str', 'dex']));
    const modifiers = [stat, ...bonusesTo(play, climber, 'skills')];
    const roll = play.roll(climber, 'Climb', '1d20', modifiers, { rule: 'S-11' });
    const success = roll.total >= dc;
    roll.judge({ success, verdict: success ? 'passes' : 'fails', against: dc, of: 'open' });
    return { success, total: roll.total };
  },
});
