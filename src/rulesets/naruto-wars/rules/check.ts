import { z } from 'zod';
import {
  bonusesTo,
  field,
  invalidField,
  type Modifier,
  modifier,
  type Outcome,
  type Roll,
  sumOf,
  unlessZero,
  watchesOn,
  words,
} from '../../../engine/kit.ts';
import { ABILITIES, ABILITY_NAMES, type Ability, ids, SAVE_NAMES, SAVES, type Save } from '../entries.ts';
import { action, type Ninja, type Play, type Situation } from '../game.ts';
import { abilityPart, isImmune, lacks } from './abilities.ts';
import { offerPoint } from './action-points.ts';
import { isWellKnown, negativeLevelParts, ruleOfRoll } from './influences.ts';
import { opinionParts, recognisers, SOCIAL_SKILLS } from './reputation.ts';
import { foregoneSave, saveParts } from './saves.ts';
import { type KnownSkill, skillOf, skillParts } from './skills.ts';
import { judge } from './target-number.ts';
import { spendAttackAction } from './turn.ts';

/** A d20 roll that is about to be made. */
interface Test {
  roller: Ninja;
  label: string;
  parts: Modifier[];
  /** NW-8: without it, the test fails with no roll. */
  needs?: Ability;
  /** What the roll cites, where a rule other than NW-27 has changed it. */
  rule?: string;
}

export function levelCheckParts(ninja: Ninja): Modifier[] {
  return [modifier('Level', ninja.sheet.level), ...negativeLevelParts(ninja)];
}

export function abilityCheckParts(table: Situation, ninja: Ninja, ability: Ability): Modifier[] {
  return [abilityPart(ninja, ability), ...bonusesTo(table, ninja, 'checks')];
}

function skillTest(table: Situation, roller: Ninja, skill: KnownSkill, toward: Ninja | undefined): Test {
  const parts = [...skillParts(table, roller, skill), ...opinionParts(table, roller, skill.id, toward)];
  const rule = skill.id === 'disguise' && isWellKnown(roller) ? 'NW-26' : undefined;
  return { roller, label: `${skill.name} check`, parts, needs: skill.ability, rule };
}

/** S-5: what a sneaker's skill gains against a watcher's, whichever of them makes the check. */
function stepParts(
  table: Situation,
  roller: Ninja,
  skill: string | undefined,
  other: Ninja,
  against?: string,
): Modifier[] {
  const isSneaking = (skill === 'hide' && against === 'spot') || (skill === 'move-silently' && against === 'listen');
  return isSneaking ? watchesOn(table, roller, [other]).flatMap(({ steps }) => steps) : [];
}

function testOf(
  table: Situation,
  roller: Ninja,
  { ability, skill, save, level }: { ability?: Ability; skill?: string; save?: Save; level?: boolean },
  toward: Ninja | undefined,
): Test {
  if ([ability, skill, save, level].filter(Boolean).length !== 1) {
    invalidField('check', 'give exactly one of ability, skill, save or level.');
  }
  if (skill) return skillTest(table, roller, skillOf(table, roller, skill), toward);
  if (save) return { roller, label: `${SAVE_NAMES[save]} save`, parts: saveParts(table, roller, save) };
  if (!ability) return { roller, label: 'Level check', parts: levelCheckParts(roller) };
  return {
    roller,
    label: `${ABILITY_NAMES[ability]} check`,
    parts: abilityCheckParts(table, roller, ability),
    needs: ability,
  };
}

function failsUnrolled(play: Play, { roller, needs }: Test): boolean {
  if (!needs || !lacks(roller, needs)) return false;
  play.tell(words`${roller} has no ${ABILITY_NAMES[needs]}, and fails with no roll.`, { rule: 'NW-8' });
  return true;
}

/** NW-18, NW-28: a number that is taken stands for the die, and is offered no action point. */
function rollTest(play: Play, { roller, label, parts, rule }: Test, take?: number, covered = false): Roll {
  const cited = rule ?? ruleOfRoll(roller, 'NW-27');
  const roll = take
    ? play.roll(roller, `${label}, taking ${take}`, take, parts, { rule: 'NW-28' })
    : play.roll(roller, label, '1d20', parts, { rule: cited });
  if (covered) roll.coveredFor = { player: roller };
  if (!take) offerPoint(play, roller, roll);
  return roll;
}

/** NW-28. The actor's total is the opponent's target number, so it is covered until both have decided (NW-16). */
function oppose(play: Play, own: Test, other: Test, take: number | undefined): Outcome {
  const roll = rollTest(play, own, take, true);
  const answer = failsUnrolled(play, other) ? undefined : rollTest(play, other);
  roll.coveredFor = undefined;
  const { total } = roll;
  const tied = total === answer?.total;
  const edge = sumOf(own.parts) - sumOf(other.parts);
  const success = !answer || (tied ? edge > 0 : total > answer.total);
  const why = tied ? ` (a tie goes to the ${edge === 0 ? 'opponent' : 'higher modifier'})` : '';
  roll.judge({ success, verdict: `${success ? 'success' : 'failure'}${why}` });
  play.tell(words`${success ? own.roller : other.roller} wins the contest.`, { rule: 'NW-28' });
  return { total, success };
}

/** A skill check that another rule calls for, which costs no action. */
export function skillCheck(play: Play, roller: Ninja, skill: string, dc: number): { success: boolean; total?: number } {
  const test = skillTest(play, roller, skillOf(play, roller, skill), undefined);
  if (failsUnrolled(play, test)) return { success: false };
  const roll = rollTest(play, test);
  return { success: judge(play, roll, 'check', { against: dc, of: 'open' }), total: roll.total };
}

export const check = action({
  type: 'check',
  summary: 'Rolls an ability, skill or level check or a save, against a `dc`, an opponent, or for the total alone.',
  by: 'actor',
  fields: {
    actor: field.character,
    ability: z.enum(ABILITIES).optional(),
    skill: field.id.optional(),
    save: z.enum(SAVES).optional(),
    level: z.boolean().optional(),
    dc: field.integer.optional(),
    against: z.strictObject({ actor: field.character, skill: field.id }).optional(),
    bonus: field.integer.optional(),
    take: z.literal([10, 20]).optional(),
    toward: field.character.optional(),
    tags: ids.optional(),
  },
  run(play, command) {
    const { save, dc, against, take } = command;
    const actor = play.character(command.actor);
    if (against && dc !== undefined) invalidField('against', 'give a dc or an opponent, not both.');
    const opponent = against && play.character(against.actor);
    if (opponent === actor) invalidField('against.actor', 'must be someone other than the actor.');
    const addressed = command.toward ? play.character(command.toward) : opponent;
    const test = testOf(play, actor, command, addressed);
    test.parts.push(...unlessZero('Bonus', command.bonus));
    const opposing =
      opponent && skillTest(play, opponent, skillOf(play, opponent, against.skill, 'against.skill'), actor);
    if (opponent) {
      test.parts.push(...stepParts(play, actor, command.skill, opponent, against.skill));
      opposing?.parts.push(...stepParts(play, opponent, against.skill, actor, command.skill));
    }

    // An object cannot act (NW-13), but a check of what it lacks is failed, not refused (NW-8).
    const isFutile = lacks(actor, 'wis') && test.needs !== undefined && lacks(actor, test.needs);
    if (save || isFutile) play.require(!actor.has('dead'), 'C-2', `${actor.name} is dead.`);
    else spendAttackAction(play, play.acting(actor.id));
    if (take) {
      play.require(!save && !command.level, 'NW-28', `Only a skill or ability check can take ${take}.`);
      play.require(!play.combat, 'NW-28', `Nobody can take ${take} in combat.`);
    }

    play.title(words`${actor}: ${test.label}${opponent ? words` against ${opponent}` : ''}`, 'NW-4');
    if (failsUnrolled(play, test)) return { success: false };
    const foregone = save && foregoneSave(play, actor, save, command.tags);
    if (foregone !== undefined) return { success: foregone };
    if (!save && addressed && isImmune(play, addressed, command.tags)) return { success: false };
    if (opposing) return oppose(play, test, opposing, take);
    if (!command.toward && SOCIAL_SKILLS.includes(command.skill ?? '')) {
      for (const observer of recognisers(play, actor)) {
        const said = words`This is toward nobody, so what ${observer} thinks of ${actor} does not count.`;
        play.tell(said, { rule: 'NW-25', to: 'gm' });
      }
    }
    const roll = rollTest(play, test, take);
    if (dc === undefined) return { total: roll.total };
    const success = judge(play, roll, save ? 'save' : 'check', { against: dc, of: play.byGm ? undefined : 'open' });
    return { total: roll.total, success };
  },
});
