import { expect, test } from 'vitest';
import { duel, GAMES } from '../../testing/games.ts';
import { trigger } from '../../testing/no-gm.ts';
import { addAlarm, guard, ROUND, tableOf, YARD } from '../../testing/yard.ts';

test.each(GAMES)('E-4 in $name, summons change sides with their summoner', (game) => {
  const table = duel(game, { b: game.knowing({ clone: { summon: { copy: true, count: 2 } } }) });
  table.do(game.use('b', 'clone'));
  const then = [{ type: 'side', who: 'b', side: 'party' }];
  table.do(trigger('turncoat', { when: { type: 'fight' }, then }));
  table.do({ type: 'start-combat' });
  expect(Object.values(table.view().characters).map(({ side }) => side)).toEqual(Array(4).fill('party'));
});

test.each(GAMES)('S-10 in $name, a guard who joins the party keeps no more watch', ({ ruleset }) => {
  const oda = guard([5, 0], { facing: 'east', patrol: [[20, 0]] });
  const table = tableOf({ map: YARD, characters: { oda, cook: { side: 'foes', at: [25, 0] } } }, ruleset);
  const alarm = addAlarm(table);
  const then = [{ type: 'side', who: 'oda', side: 'party' }];
  table.do(trigger('bribe', { when: { type: 'fight', not: true }, then }));
  table.do(ROUND);
  expect([table.get('oda').at, table.get('oda').conditions, alarm()]).toEqual([[5, 0], [], 0]);
});
