import { expect, test } from 'vitest';
import { boardPlanOf, makeBoard } from '../../board/index.ts';
import { trapsCrossed } from './walking.ts';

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
