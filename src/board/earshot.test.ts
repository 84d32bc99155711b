import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Cell, cellsOfRuns, Earshot, makeBoard, OPEN_PLAIN, type Segment } from './index.ts';
import { allCells, bruteBlocked } from './testing/brute-force.ts';

const SIZE = { width: 7, height: 6 };
const cells: Cell[] = allCells(SIZE);
const edges = cells.flatMap(([x, y]): Segment[] => [
  [x, y, x + 1, y],
  [x, y, x, y + 1],
]);

/** Tries every step again and again, until no cell comes any nearer. */
function bruteDistances(walls: Segment[], doors: Segment[], muffling: number, sources: Cell[]): Map<string, number> {
  const steps = cells.flatMap((a) =>
    cells
      .filter((b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1 && !bruteBlocked({ walls }, a, b))
      .map((b) => ({ a: `${a}`, b: `${b}`, cost: 1 + (bruteBlocked({ walls: doors }, a, b) ? muffling : 0) })),
  );
  const distances = new Map(sources.map((cell) => [`${cell}`, 0]));
  for (let changed = true; changed; ) {
    changed = false;
    for (const { a, b, cost } of steps) {
      const through = (distances.get(a) ?? Infinity) + cost;
      if (through >= (distances.get(b) ?? Infinity)) continue;
      distances.set(b, through);
      changed = true;
    }
  }
  return distances;
}

test('a noise reaches the cells that brute force finds, and is heard from the nearest source', () => {
  const drawn = fc.shuffledSubarray(edges, { minLength: 10, maxLength: 45 });
  const sources = fc.subarray(cells, { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(drawn, sources, fc.nat(9), fc.nat(4), (lines, from, reach, muffling) => {
      const [doors, walls] = [lines.slice(0, 8), lines.slice(8)];
      const [board, doorsOpen] = [[...walls, ...doors], walls].map((all) => makeBoard({ ...SIZE, walls: all }));
      const earshot = new Earshot({ board, doorsOpen, muffling }, from, reach);
      const distances = bruteDistances(walls, doors, muffling, from);
      const reached = cells.filter((cell) => (distances.get(`${cell}`) ?? Infinity) <= reach);
      expect(cellsOfRuns(earshot.runs())).toEqual(reached);
      const last = reached.at(-1) as Cell;
      const alone = bruteDistances(walls, doors, muffling, [earshot.sourceHeardAt(last) as Cell]);
      expect(alone.get(`${last}`)).toBe(distances.get(`${last}`));
    }),
    { numRuns: 40, seed: 9 },
  );
});

test('windows and solid things do not stop a noise', () => {
  const board = makeBoard({ width: 5, height: 1, walls: [], windows: [[1, 0, 1, 1]], solids: [[2, 0, 1, 1]] });
  expect(new Earshot({ board, doorsOpen: board, muffling: 4 }, [[0, 0]], 3).runs()).toEqual([[0, 0, 4, 1]]);
});

test('on the open plain it carries to cells before the first', () => {
  const earshot = new Earshot({ board: OPEN_PLAIN, doorsOpen: OPEN_PLAIN, muffling: 4 }, [[0, 0]], 2);
  expect([earshot.sourceHeardAt([-2, -2]), earshot.sourceHeardAt([-3, 0])]).toEqual([[0, 0], undefined]);
});
