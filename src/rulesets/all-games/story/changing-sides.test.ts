import { expect, test } from 'vitest';
import { duel, GAMES } from '../../testing/games.ts';
import { trigger } from '../../testing/no-gm.ts';

test.each(GAMES)('E-4 in $name, summons change sides with their summoner', (game) => {
  const table = duel(game, { b: game.knowing({ clone: { summon: { copy: true, count: 2 } } }) });
  table.do(game.use('b', 'clone'));
  const then = [{ type: 'side', who: 'b', side: 'party' }];
  table.do(trigger('turncoat', { when: { type: 'fight' }, then }));
  table.do({ type: 'start-combat' });
  expect(Object.values(table.view().characters).map(({ side }) => side)).toEqual(Array(4).fill('party'));
});
