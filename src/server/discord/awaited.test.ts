import { expect, test } from 'vitest';
import { duel, FIGHT, GAMES } from '../../rulesets/testing/games.ts';
import { awaitedFrom } from './awaited.ts';

test.each(GAMES)('a player is not called for a summons that the table plays, in $name', (game) => {
  const table = duel(game, { techniques: { twin: { summon: { copy: true } } } });
  const ann = table.player('Ann', 'a');
  table.do(game.use('a', 'twin'), ann);
  table.do(FIGHT);
  table.do({ type: 'end-turn' }, ann);
  expect(awaitedFrom(table.table.situation(), ann)?.what).toBe('turn');
  table.do({ type: 'auto', target: 'a' }, ann);
  expect(awaitedFrom(table.table.situation(), ann)).toBeUndefined();
});
