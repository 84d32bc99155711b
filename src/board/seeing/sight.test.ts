import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CellSet, makeBoard, visibleCells } from '../index.ts';
import { allCells, bruteBlocked, cells, plans } from '../testing/brute-force.ts';
import { look } from './sight.ts';

it.each([
  { side: 8, walls: 12, numRuns: 1000 },
  { side: 40, walls: 60, numRuns: 60 },
  { side: 200, walls: 6, numRuns: 5 },
])('sees what brute force sees on maps $side cells high', ({ side, walls, numRuns }) => {
  const property = fc.property(plans(side, walls), cells(side), (plan, from) => {
    const visible = visibleCells(makeBoard(plan), from);
    return allCells(plan).every((cell) => visible.has(...cell) === !bruteBlocked(plan, from, cell));
  });
  fc.assert(property, { seed: 2, numRuns });
});

it('sees through a door once it is open', () => {
  const sight = (open) =>
    visibleCells(
      makeBoard({ width: 6, height: 3, walls: [[3, 0, 3, 3]], doors: [{ segment: [3, 1, 3, 2], open }] }),
      [0, 1],
    );
  expect([sight(false).size, sight(false).has(5, 1), sight(true).has(5, 1)]).toEqual([9, false, true]);
});

it('sees the same within a range, and nothing past it', () => {
  const property = fc.property(plans(12, 12), cells(12), fc.nat(5), (plan, from, range) => {
    const [board, near] = [makeBoard(plan), new CellSet(plan.width, plan.height)];
    look(board, from, near, range);
    const isNear = (cell) => cell.every((at, axis) => Math.abs(at - from[axis]) <= range);
    return allCells(plan).every((cell) => near.has(...cell) === (isNear(cell) && !bruteBlocked(plan, from, cell)));
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

it('sees nothing from off the map', () => {
  expect(visibleCells(makeBoard({ width: 3, height: 3, walls: [] }), [3, 0]).size).toBe(0);
});
