// Techniques that reach where their user cannot see, or that others can.
import { expect, test } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { previewOf } from '../../../engine/testing/previews.ts';
import { eighteenRules } from '../../eighteen-rules/index.ts';
import { duel, GAMES, type GameUnderTest } from '../../testing/games.ts';

const PUSHING = GAMES.filter(({ ruleset }) => ruleset === eighteenRules);
const gust = { damage: 1, push: 30, range: 60, noise: 0 };

/** What Ann is shown as she aims, in a corridor of which she has seen three cells. */
function sketchOf(game: GameUnderTest, art: Fields, aim: Fields, walls: number[][]) {
  const table = duel(game, { techniques: { art }, fog: true, map: { width: 14, height: 1, walls } });
  table.do({ type: 'fog', scene: 'map', change: 'hide', rect: [3, 0, 11, 1] });
  return previewOf(table.table, table.player('Ann', 'a'), { ...game.use('a', 'art'), ...aim }).sketch;
}

test.each(PUSHING)('the preview of a push is no map of the unexplored', (game) => {
  const [open, walled] = [[], [[5, 0, 5, 1]]].map((walls) => sketchOf(game, gust, { target: 'b' }, walls));
  expect(walled).toEqual(open);
  expect(open?.paths[0]?.cells.join(' ')).toBe('1,0 2,0');
  expect(sketchOf(game, gust, { target: 'b' }, [[2, 0, 2, 1]])?.paths[0]?.note).toBe('Hits something solid');
});

test.each(GAMES)('nor is that of a summons, in $name', (game) => {
  const art = { summon: { copy: true, count: 4 } };
  const [open, walled] = [[], [[4, 0, 4, 1]]].map((walls) => sketchOf(game, art, {}, walls));
  expect(walled).toEqual(open);
  expect(open?.arrivals).toEqual([{ at: [2, 0], size: 1 }]);
});

test.each(PUSHING)('S-10 a guard sees a body that is pushed into view', (game) => {
  const table = duel(game, {
    techniques: { gust },
    map: { width: 14, height: 9, walls: [[0, 1, 5, 1]] },
    b: { hp: 1 },
    characters: { oda: { side: 'foes', at: [7, 8], facing: 'north' } },
  });
  table.do({ ...game.use('a', 'gust'), target: 'b', dice: game.hits });
  expect(table.get('b').at).toEqual([7, 0]);
  expect(table.get('oda').conditions).toEqual(['alerted']);
});
