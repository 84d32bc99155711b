import { d20Athletics, lookup, modifier } from '../../../engine/kit.ts';
import type { EighteenRules } from '../game.ts';
import { abilityModifier, reaches, rollD20 } from './d20.ts';

/** S-11, ER-22: a climb is an Athletics check, by the better of Power and Dexterity. */
export const athletics = d20Athletics<EighteenRules>({
  check(play, climber, dc) {
    const { abilities, skills } = climber.sheet;
    const ability = abilities.dex > abilities.pow ? 'dex' : 'pow';
    const modifiers = [abilityModifier(climber, ability), modifier('Athletics', lookup(skills, 'athletics') ?? 0)];
    const result = rollD20(play, climber, {
      label: 'Climb',
      rule: 'S-11',
      is: ['checks', ability, 'athletics'],
      modifiers,
    });
    return { success: reaches(result, dc, climber) === true, total: result.roll?.total };
  },
});
