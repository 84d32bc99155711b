import { cellsLeft, field, preventedBy, walk } from '../../../engine/kit.ts';
import { action, type Ninja, type Situation } from '../game.ts';
import { lacks } from './abilities.ts';
import { budgetRule, movesOf } from './turn.ts';

export function isImmobile(table: Situation, ninja: Ninja): boolean {
  return preventedBy(table, ninja, 'moving') !== undefined;
}

/** How many more cells the character can go this turn, with or without an attack in it. */
export function strideLeft(table: Situation, ninja: Ninja, attacking: boolean): number {
  return cellsLeft(table, ninja, movesOf(ninja, attacking));
}

export const move = action({
  type: 'move',
  summary: 'Moves by the shortest way. In combat, up to the speed for each move action left; a move may be split.',
  by: 'actor',
  fields: { actor: field.character, to: field.cell },
  run(play, command) {
    const actor = play.acting(command.actor);
    play.require(!lacks(actor, 'dex'), 'NW-10', `${actor.name} has no Dexterity, and cannot move.`);
    walk(play, actor, command.to, { rule: budgetRule(actor), moves: movesOf(actor, false) });
  },
});
