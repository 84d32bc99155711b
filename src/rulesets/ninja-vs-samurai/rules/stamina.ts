import { field, words } from '../../../engine/kit.ts';
import { action, type Play, type Situation, type Warrior } from '../game.ts';

/** NS-1. Outside combat the pool is always full (C-4). */
export function staminaLeft(table: Situation, { sheet, tally }: Warrior): number {
  return Math.max(0, sheet.attributes.stamina - (table.combat ? (tally.staminaSpent ?? 0) : 0));
}

export function requireStamina(play: Play, actor: Warrior, cost: number, rule = 'NS-1'): void {
  const left = staminaLeft(play, actor);
  if (!play.countsActions || cost <= left) return;
  play.require(false, rule, `That takes ${cost} Stamina, and ${actor.name} has ${left || 'none'} left.`);
}

/** Takes up to `cost` from the pool, with no check. */
export function drainStamina(play: Play, actor: Warrior, cost: number): void {
  if (!play.countsActions) return;
  actor.mark({ staminaSpent: (actor.tally.staminaSpent ?? 0) + Math.min(cost, staminaLeft(play, actor)) });
}

/** NS-1: one action. */
export function spendStamina(play: Play, actor: Warrior): void {
  requireStamina(play, actor, 1);
  drainStamina(play, actor, 1);
}

export function freshMelee(warrior: Warrior): void {
  const { staminaSpent, attacked, ran } = warrior.tally;
  if (staminaSpent || attacked || ran) warrior.mark({ staminaSpent: undefined, attacked: undefined, ran: undefined });
}

const facts = field.text.trim().min(1);

export const freeMove = action({
  type: 'free-move',
  summary: 'Tells of a Free Movement, such as a glance or dropping an item, which costs nothing.',
  by: 'actor',
  fields: { actor: field.character, text: facts },
  run(play, command) {
    play.tell(words`${play.acting(command.actor)}, as a Free Movement: ${command.text}`, { rule: 'NS-8' });
  },
});

export const act = action({
  type: 'act',
  summary: 'Spends 1 Stamina on something that the GM settles, such as moving with no map.',
  by: 'actor',
  fields: { actor: field.character, text: facts },
  run(play, command) {
    const actor = play.acting(command.actor);
    spendStamina(play, actor);
    play.tell(words`${actor}${play.countsActions ? ', for 1 Stamina' : ''}: ${command.text}`, { rule: 'NS-1' });
  },
});
