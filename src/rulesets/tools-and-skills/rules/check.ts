import { z } from 'zod';
import {
  bonusesTo,
  DISGUISED,
  field,
  invalidField,
  type Modifier,
  type Roll,
  type RollOptions,
  removeEffect,
  unlessZero,
  words,
} from '../../../engine/kit.ts';
import { action, type Ninja, type Play, type Situation } from '../game.ts';
import { SKILL_NAMES, SKILLS, type Skill, skillBonus } from '../sheet.ts';
import { beginLore, tellLore } from './lore.ts';

/** E-1: the skills that the bonuses of every game reach. */
const COMMON_TARGETS: Partial<Record<Skill, string>> = {
  hide: 'stealth',
  'move-silently': 'stealth',
  spot: 'awareness',
  listen: 'awareness',
};

export function skillModifiers(table: Situation, ninja: Ninja, skill: Skill): Modifier[] {
  const common = COMMON_TARGETS[skill];
  return [skillBonus(ninja.sheet, skill), ...bonusesTo(table, ninja, 'skills', skill, ...(common ? [common] : []))];
}

/** TS-18: a skill check is a d20 plus the skill's bonus. */
export function rollSkill(
  play: Play,
  ninja: Ninja,
  skill: Skill,
  lineOptions: RollOptions,
  extra: Modifier[] = [],
): Roll {
  return play.roll(ninja, SKILL_NAMES[skill], '1d20', [...skillModifiers(play, ninja, skill), ...extra], lineOptions);
}

const skill = z.enum(SKILLS);

export const check = action({
  type: 'check',
  summary:
    "Rolls a skill, alone, against a DC or against another's skill. On one's own turn, for no action. Lore about a `target` tells their jutsu.",
  by: 'actor',
  fields: {
    actor: field.character,
    skill,
    bonus: field.integer.default(0),
    dc: field.integer.optional(),
    against: z.strictObject({ actor: field.character, skill }).optional(),
    target: field.character.optional(),
  },
  run(play, { skill, bonus, against, target, ...command }) {
    if (command.dc !== undefined && against) invalidField('against', 'give either a dc or an opponent, not both.');
    if (target !== undefined && (skill !== 'lore' || against))
      invalidField('target', 'only a Lore check with no opponent is about someone.');
    const actor = play.acting(command.actor);
    const opponent = against && play.character(against.actor);
    const subject = target === undefined ? undefined : play.character(target);
    const dc = subject ? beginLore(play, actor, subject, command.dc, bonus) : command.dc;
    const rule = 'TS-18';
    const whom = opponent ? words` against ${opponent}` : subject ? words` about ${subject}` : '';
    play.title(words`${actor} tries ${SKILL_NAMES[skill]}${whom}`, rule);
    const roll = rollSkill(play, actor, skill, { rule }, unlessZero('bonus', bonus));
    const { total } = roll;
    if (opponent) {
      const theirs = rollSkill(play, opponent, against.skill, { rule }).total;
      const verdict = total > theirs ? 'wins' : total === theirs ? 'a tie loses' : 'loses';
      // TS-26, E-10: a watcher who wins the contest sees through a disguise.
      if (total > theirs && skill === 'spot' && against.skill === 'hide' && opponent.side !== actor.side)
        removeEffect(play, opponent, DISGUISED, 'silent');
      return { total, success: roll.judge({ success: total > theirs, verdict, against: theirs, of: opponent }) };
    }
    if (dc === undefined) return { total };
    const success = total >= dc;
    roll.judge({ success, verdict: success ? 'passes' : 'fails', against: dc, of: play.byGm ? undefined : actor });
    if (subject && success) tellLore(play, actor, subject);
    return { total, success };
  },
});
