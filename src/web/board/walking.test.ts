import { expect, test } from 'vitest';
import { boardPlanOf, makeBoard } from '../../board/index.ts';
import { trapsCrossed, walkTo } from './walking.ts';

test('a walk names the found traps that it steps on, and no others', () => {
  const board = makeBoard(boardPlanOf({ width: 8, height: 3 }, { walls: [], doors: [], features: [] }));
  const foundBy = ['party'];
  const traps = [
    { name: 'Caltrops', at: [3, 1], radius: 1, foundBy },
    { name: 'Wire', at: [1, 2], foundBy },
    { name: 'Unfound', at: [1, 0] },
    { name: 'Left behind', at: [0, 0], foundBy },
  ];
  const cells = [0, 1, 2, 3].map((x) => [x, 0]);
  expect(trapsCrossed({ layout: { board, traps }, character: { side: 'party' } }, { cells })).toEqual(['Caltrops']);
});

test('a walk may end where a follower stands, but not where another ally does', () => {
  const board = makeBoard(boardPlanOf({ width: 8, height: 1 }, { walls: [], doors: [], features: [] }));
  const characters = [[], ['following'], []].map((conditions, x) => ({
    id: `${x}`,
    side: 'party',
    at: [x, 0],
    conditions,
  }));
  const walker = { layout: { board, characters, traps: [] }, character: characters[0], diagonals: 'one' };
  expect([1, 2].map((x) => walkTo(walker, [x, 0], [])?.cost)).toEqual([1, undefined]);
});
