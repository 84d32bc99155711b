import { field } from '../base/fields.ts';
import { invalidField } from '../base/refusal.ts';
import { addEffect, conditionCalled, endEffect } from '../rules/effects.ts';
import { heal } from '../rules/health.ts';
import { harm } from '../rules/resistance.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { action } from '../ruleset/ruleset.ts';
import { type Someone, words } from '../ruleset/words.ts';

/** C-2: damage never heals, and healing never harms. */
function amountOf(play: Play, amount: number | string, label: string, target: Someone): number {
  if (typeof amount === 'number') return Math.max(0, amount);
  const roll = play.roll('gm', label, amount, [], { open: true, row: target });
  return Math.max(play.ruleset.leastRoll, roll.total);
}

function clear(play: Play, bearer: Character, name: string): void {
  if (!bearer.has(name)) {
    const others = bearer.conditions.length ? `, only ${bearer.conditions.join(', ')}` : '';
    play.tell(words`${bearer} has no condition “${name}”${others}.`, { to: 'gm' });
  } else if (bearer.effect(name)) endEffect(play, bearer, name);
  else play.tell(words`${bearer} stays ${name} while the numbers say so.`, { rule: 'C-2', to: 'gm' });
}

export const vitalsCommands = [
  action({
    type: 'damage',
    summary: "Deals damage through the game's rules.",
    by: 'gm',
    fields: { target: field.character, amount: field.amount, damageType: field.id.optional() },
    run(play, command) {
      const target = play.character(command.target);
      const total = amountOf(play, command.amount, 'Damage', target);
      harm(play, target, total, command);
      return { total };
    },
  }),
  action({
    type: 'heal',
    summary: 'Restores hit points, up to the maximum.',
    by: 'gm',
    fields: { target: field.character, amount: field.amount },
    run(play, command) {
      const target = play.character(command.target);
      const total = amountOf(play, command.amount, 'Healing', target);
      heal(play, target, total);
      return { total };
    },
  }),
  action({
    type: 'condition',
    summary:
      'Adds a condition of any name, for some rounds or until removed, or removes one. `source` is who causes it.',
    by: 'gm',
    fields: {
      target: field.character,
      add: field.name.optional(),
      remove: field.name.optional(),
      rounds: field.count.min(1).optional(),
      source: field.character.optional(),
    },
    run(play, { target, add, remove, rounds, source }) {
      const bearer = play.character(target);
      if (add === undefined && remove === undefined) invalidField('add', 'give a condition to add, or one to remove.');
      if (remove !== undefined) clear(play, bearer, conditionCalled(play, bearer, remove));
      if (add !== undefined) {
        const effect = { name: conditionCalled(play, bearer, add), rounds, by: source && play.character(source).id };
        const isNew = !bearer.has(effect.name);
        addEffect(play, bearer, effect);
        if (isNew) play.ruleset.hooks.effectGiven?.(play, bearer, effect);
      }
      play.ruleset.hooks.tidy?.(bearer);
    },
  }),
];
