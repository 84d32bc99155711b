import { expect, test } from 'vitest';
import { Chance } from '../engine/testing/chance.ts';
import { type Board, canStep, isBlocked, levelAt, makeBoard } from './board.ts';
import { type Cell, DIRECTIONS, type Rect } from './cell.ts';
import { visibleCells } from './seeing/sight.ts';
import { climbTowards } from './walking/climbs.ts';
import { floodRoute } from './walking/flood.ts';
import { findPath } from './walking/path.ts';
import type { Segment } from './walls/line.ts';

const SIDE = 11;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, index): Cell => [index % SIDE, Math.floor(index / SIDE)]);

function drawMap(seed: number) {
  const chance = new Chance(seed);
  const at = (): number => chance.between(0, SIDE);
  const segment = (): Segment => [at(), at(), at(), at()];
  const level = (): number => chance.pick([0.6, 1, 1.4, 2, 3, 5]);
  const rect = (): Rect => [at(), at(), chance.between(1, 5), chance.between(1, 5)];
  const plateaus = Array.from({ length: 5 }, () => ({ rect: rect(), level: chance.oneIn(5) ? -level() : level() }));
  const lowWalls = Array.from({ length: 4 }, () => ({ segment: segment(), level: level() }));
  const plan = { width: SIDE, height: SIDE, walls: [segment()], plateaus, lowWalls };
  const floor = ([x, y]: Cell): number =>
    plateaus.findLast(
      ({ rect: [left, top, across, down] }) => x >= left && y >= top && x < left + across && y < top + down,
    )?.level ?? 0;
  return { plan, floor, board: makeBoard(plan) };
}

test('sight over heights is that of a flat map with only what is above both cells', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const { plan, floor, board } = drawMap(seed);
    const flat = new Map<number, Board>();
    for (const eyes of new Set(CELLS.map(floor))) {
      const cliffs = CELLS.flatMap(([x, y]): Segment[] => {
        const hides = (other: Cell): boolean =>
          Math.max(...other) < SIDE &&
          floor(other) !== floor([x, y]) &&
          Math.max(floor(other), floor([x, y])) - eyes > 1.001;
        return [
          ...(hides([x + 1, y]) ? [[x + 1, y, x + 1, y + 1] as const] : []),
          ...(hides([x, y + 1]) ? [[x, y + 1, x + 1, y + 1] as const] : []),
        ];
      });
      const low = plan.lowWalls.filter(({ level }) => level > eyes).map(({ segment }) => segment);
      flat.set(eyes, makeBoard({ width: SIDE, height: SIDE, walls: [...plan.walls, ...low, ...cliffs] }));
    }
    for (const from of CELLS.filter((_, index) => index % 3 === seed % 3)) {
      expect(levelAt(board, from)).toBe(floor(from));
      const seen = visibleCells(board, from);
      const wrong = CELLS.filter((to) => {
        const hidden = isBlocked(flat.get(Math.max(floor(from), floor(to))) as Board, from, to);
        return (
          isBlocked(board, from, to) !== hidden || isBlocked(board, to, from) !== hidden || seen.has(...to) === hidden
        );
      });
      expect(wrong, `seed ${seed}, from ${from}`).toEqual([]);
    }
  }
});

test('routes over heights are as short as a plain search finds, and take no step that is a climb or a fall', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const { board } = drawMap(seed);
    const from = CELLS[(seed * 37) % CELLS.length];
    const steps = new Map([[`${from}`, { cell: from, cost: 0 }]]);
    for (const { cell, cost } of steps.values()) {
      for (const [across, down] of DIRECTIONS) {
        const next: Cell = [cell[0] + across, cell[1] + down];
        if (!steps.has(`${next}`) && canStep(board, cell, next)) steps.set(`${next}`, { cell: next, cost: cost + 1 });
      }
    }
    const walk = {
      board,
      diagonals: 'one',
      oddDiagonal: false,
      limit: Infinity,
      size: 1,
      canEnter: () => true,
    } as const;
    for (const to of CELLS.filter((cell) => cell !== from)) {
      const path = findPath(board, from, to, { diagonals: 'one' });
      const flooded = floodRoute(walk, board.impassable().steps as Uint8Array, from, to);
      const cost = steps.get(`${to}`)?.cost;
      expect([path?.cost, flooded && flooded.length - 1], `seed ${seed}, to ${to}`).toEqual([cost, cost]);
      expect(path?.cells.every((cell, index) => canStep(board, path.cells[index - 1] ?? from, cell)) ?? true).toBe(
        true,
      );
    }
  }
});

test('a step rises one cell and drops two', () => {
  const ledge = (level: number): Board =>
    makeBoard({ width: 2, height: 1, walls: [], plateaus: [{ rect: [1, 0, 1, 1], level }] });
  const ways = (board: Board): boolean[] => [canStep(board, [0, 0], [1, 0]), canStep(board, [1, 0], [0, 0])];
  expect([1, 1.2, 2, 2.2].map(ledge).map(ways)).toEqual([
    [true, true],
    [false, true],
    [false, true],
    [false, false],
  ]);
});

test('a shut gate is as high as its wall, and an open one is a gap', () => {
  const yard = (open: boolean): Board =>
    makeBoard({
      ...{ width: 4, height: 1, walls: [], lowWalls: [{ segment: [2, 0, 2, 1], level: 2 }] },
      ...{ doors: [{ segment: [2, 0, 2, 1], open }], plateaus: [{ rect: [0, 0, 1, 1], level: 2 }] },
    });
  const ways = (board: Board): boolean[] => [
    !isBlocked(board, [0, 0], [3, 0]),
    !isBlocked(board, [1, 0], [3, 0]),
    canStep(board, [1, 0], [2, 0]),
  ];
  expect([ways(yard(false)), ways(yard(true))]).toEqual([
    [true, false, false],
    [true, true, true],
  ]);
});

test('the way onto a roof is a walk to its nearest side and one climb', () => {
  const board = makeBoard({ width: 9, height: 5, walls: [], plateaus: [{ rect: [5, 1, 3, 3], level: 3 }] });
  expect(climbTowards(board, [0, 2], [6, 2], { diagonals: 'one' })).toMatchObject({
    from: [4, 2],
    to: [5, 2],
    rise: 3,
    drop: 0,
    cost: 6,
  });
});
