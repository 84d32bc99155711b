import { z } from 'zod';
import { field, lookup, modifier, titleOf, words } from '../../../engine/kit.ts';
import { action } from '../game.ts';
import { ABILITY_NAMES, type Ability, abilitySchema } from '../sheet.ts';
import { abilityModifier, edgeFields, reaches, rollD20 } from './d20.ts';
import { spend } from './turn.ts';

/** What a check or a save is, as a bonus names it. */
export function kindsOfCheck(save: boolean | undefined, ability?: Ability, skill?: string): string[] {
  return [save ? 'saves' : 'checks', ability, skill, skill === 'perception' && 'awareness'].filter(
    (one) => typeof one === 'string',
  );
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
