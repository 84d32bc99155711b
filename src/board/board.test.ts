import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canStep, cellDistance, directionAway, isBlocked, isOnBoard, makeBoard, OPEN_PLAIN } from './index.ts';
import { allCells, bruteBlocked, bruteStep, cells, plans } from './testing/brute-force.ts';

const boardWith = (walls, more = {}) => makeBoard({ width: 10, height: 10, walls, ...more });

describe('walls', () => {
  it('block as brute force says, both ways', () => {
    const property = fc.property(plans(12, 40), cells(12), (plan, from) => {
      const board = makeBoard(plan);
      return allCells(plan).every(
        (cell) =>
          isBlocked(board, from, cell) === bruteBlocked(plan, from, cell) &&
          isBlocked(board, cell, from) === bruteBlocked(plan, from, cell) &&
          canStep(board, from, cell) === bruteStep(plan, from, cell),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('block a line that only touches their end', () => {
    expect(isBlocked(boardWith([[1, 1, 1, 5]]), [0, 1], [1, 0])).toBe(true);
    expect(isBlocked(boardWith([[1, 1.000001, 1, 5]]), [0, 1], [1, 0])).toBe(false);
    expect(isBlocked(boardWith([[0.8, 0.6, 0.8, 0]]), [0, 0], [3, 1])).toBe(true);
  });

  it('are exact across the largest map', () => {
    const blocks = (y) =>
      isBlocked(makeBoard({ width: 1e4, height: 1e4, walls: [[7000.123457, y, 9000, 0]] }), [0, 0], [9999, 9999]);
    expect([blocks(7000.123457), blocks(7000.123456)]).toEqual([true, false]);
  });

  it('include the edge of the map', () => {
    expect(canStep(boardWith([]), [0, 0], [-1, 0])).toBe(false);
    expect(canStep(OPEN_PLAIN, [0, 0], [-1, 0])).toBe(true);
  });
});

describe('doors', () => {
  const crossings = (board) => [2, 3, 4, 5, 6].filter((y) => canStep(board, [4, y], [5, y]));

  it('cut a gap in the wall under them only when open', () => {
    const doors = [
      { segment: [5, 4, 5, 3], open: true },
      { segment: [5, 4, 5, 5], open: false },
      { segment: [5, 5, 5, 6], open: true },
    ];
    expect(
      crossings(
        boardWith(
          [
            [5, 0, 5, 10],
            [5, 10, 5, 3.2],
          ],
          { doors },
        ),
      ),
    ).toEqual([3, 5]);
  });

  it('leave a wall that they cross or lie beside', () => {
    const doors = [
      { segment: [4, 3.5, 6, 3.5], open: true },
      { segment: [5.2, 4, 5.2, 5], open: true },
    ];
    expect(crossings(boardWith([[5, 0, 5, 10]], { doors }))).toEqual([]);
  });

  it('open a slanting wall although their ends are rounded', () => {
    const doors = [{ segment: [4.667, 3, 4.778, 4], open: true }];
    const board = boardWith([[4.333333, 0, 5.333333, 9]], { doors });
    expect(crossings(board)).toEqual([3]);
  });
});

it('lets sight but no step into a solid cell', () => {
  const board = boardWith([], { solids: [[1, 0, 1, 1]] });
  expect([canStep(board, [0, 0], [1, 0]), isBlocked(board, [0, 0], [2, 0])]).toEqual([false, false]);
});

it.each([[[0.5, 0]], [[Number.NaN, 0]], [[0, 10_001]], [[-1e300, 0]]])('has no cell %j, even on the plain', (cell) => {
  expect(isOnBoard(OPEN_PLAIN, cell)).toBe(false);
});

it('counts diagonals as one, or as one and two in turn', () => {
  expect(cellDistance([0, 0], [5, -3], 'one')).toBe(5);
  expect([1, 2, 3, 4].map((n) => cellDistance([0, 0], [n, n], 'alternating'))).toEqual([1, 3, 4, 6]);
});

it.each([
  [
    [0, 0],
    [0, 0],
  ],
  [
    [5, 2],
    [1, 0],
  ],
  [
    [2, 1],
    [1, 1],
  ],
  [
    [-5, -1],
    [-1, 0],
  ],
  [
    [-5, 0],
    [-1, 0],
  ],
  [
    [1, -3],
    [0, -1],
  ],
])('pushes a character at %j towards %j', (to, step) => {
  expect(directionAway([0, 0], to)).toEqual(step);
});
