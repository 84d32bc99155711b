import { z } from 'zod';
import { field, lookup, modifier, titleOf, words } from '../../../engine/kit.ts';
import { action, type Ninja } from '../game.ts';
import { ABILITY_NAMES, type Ability, abilitySchema } from '../sheet.ts';
import { type Attempt, abilityModifier, edgeFields, reaches, rollD20 } from './d20.ts';
import { spend } from './turn.ts';

/** What a check or a save is, as a bonus names it. */
export function kindsOfCheck(save: boolean | undefined, ability?: Ability, skill?: string): string[] {
  return [save ? 'saves' : 'checks', ability, skill, skill === 'perception' && 'awareness'].filter(
    (one) => typeof one === 'string',
  );
}

/** ER-22: a check of an ability and a skill. */
export function skillCheck(ninja: Ninja, ability: Ability, skill: string): Omit<Attempt, 'rule'> {
  const modifiers = [abilityModifier(ninja, ability), modifier(titleOf(skill), lookup(ninja.sheet.skills, skill) ?? 0)];
  return { label: `${titleOf(skill)} check`, is: kindsOfCheck(false, ability, skill), modifiers };
}

export const check = action({
  type: 'check',
  summary: 'Rolls a check or a save: d20 + ability + skill + bonus. With no `dc` it just gives a total.',
  by: 'actor',
  fields: {
    actor: field.character,
    ability: abilitySchema.optional(),
    skill: field.id.optional(),
    save: z.boolean().optional(),
    dc: field.integer.optional(),
    ...edgeFields,
  },
  run(play, command) {
    const { ability, skill, save, dc } = command;
    // ER-19: a save is no action, so even the down make one.
    const actor = save ? play.character(command.actor) : play.able(command.actor);
    if (!save) spend(play, actor, 'minor');
    const modifiers = ability ? [abilityModifier(actor, ability)] : [];
    if (skill) modifiers.push(modifier(titleOf(skill), lookup(actor.sheet.skills, skill) ?? 0));
    const label = `${skill ? titleOf(skill) : ability ? ABILITY_NAMES[ability] : 'Plain'} ${save ? 'save' : 'check'}`;
    play.title(words`${actor}: ${label}`, 'ER-22');
    const is = kindsOfCheck(save, ability, skill);
    const result = rollD20(play, actor, { label, rule: 'ER-22', is, modifiers, edge: command });
    return { total: result.roll?.total, success: reaches(result, dc) };
  },
});
