import { expect, test } from 'vitest';
import { previewOf } from '../../../engine/testing/previews.ts';
import { duel, GAMES, HP } from '../../testing/games.ts';

test.each(GAMES)("a preview knows that another side's question holds up the turn, in $name", (game) => {
  const rival = { side: 'rivals', at: [2, 0], hp: HP, ...game.knowing({ swap: { negate: true } }) };
  const table = duel(game, { live: true, characters: { rival } });
  const ann = table.player('Ann', 'a');
  table.player('Bo', 'rival');
  table.do({ type: 'start-combat', order: ['a', 'b', 'rival'] });
  table.do({ ...game.attack('b', 'rival'), force: true, dice: game.hits });
  const endTurn = { type: 'end-turn' };
  expect(previewOf(table.table, ann, endTurn).refusal?.message).toBe(table.refused(endTurn, ann).message);
});
