import { d20Athletics } from '../../../engine/kit.ts';
import type { EighteenRules } from '../game.ts';
import { skillCheck } from './check.ts';
import { reaches, rollD20 } from './d20.ts';

/** S-11, ER-22: a climb is an Athletics check, by the better of Power and Dexterity. */
export const athletics = d20Athletics<EighteenRules>({
  check(play, climber, dc) {
    const { dex, pow } = climber.sheet.abilities;
    const attempt = skillCheck(climber, dex > pow ? 'dex' : 'pow', 'athletics');
    const result = rollD20(play, climber, { ...attempt, label: 'Climb', rule: 'S-11' });
    return { success: reaches(result, dc, climber) === true, total: result.roll?.total };
  },
});
