import { expect, test } from 'vitest';
import type { Rect } from './cell.ts';
import { isWet } from './water.ts';

const wetRows = (pools: Rect[], floors: Rect[]) => [0, 1, 2, 3, 4].filter((y) => isWet([0, y], pools, floors));

test('a pool or a bridge that is off the grid holds the cells whose centres it covers', () => {
  expect(wetRows([[0, 1.1, 1, 2.2]], [])).toEqual([1, 2]);
  expect(wetRows([[0, 0, 1, 5]], [[0, 1.1, 1, 2.2]])).toEqual([0, 3, 4]);
  expect(wetRows([[0, 0.5, 1, 2]], [])).toEqual([1, 2]);
});
