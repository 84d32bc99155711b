import { expect, test } from 'vitest';
import { type Cell, makeBoard } from '../../board/index.ts';
import { landingCells } from './formation.ts';

// A corridor of five cells, walled off after the third.
const board = makeBoard({ width: 5, height: 1, walls: [[3, 0, 3, 1]] });
const cells = (...columns: number[]): Cell[] => columns.map((x) => [x, 0]);

test('a formation keeps its shape where there is room', () => {
  expect(landingCells(board, [], [0, 0], cells(0, 2))).toEqual(cells(0, 2));
});

test('whoever would land on somebody or off the map goes next to the others', () => {
  expect(landingCells(board, cells(1), [0, 0], cells(1, 0))).toEqual(cells(2, 0));
  expect(landingCells(board, [], [0, 0], cells(-1, 0))).toEqual(cells(1, 0));
});

test('a gathering stays on its side of a wall, or does not happen', () => {
  expect(landingCells(board, [], [2, 0], cells(2, 2, 2))).toEqual(cells(2, 1, 0));
  expect(landingCells(board, [], [2, 0], cells(2, 2, 2, 2))).toBeUndefined();
});
