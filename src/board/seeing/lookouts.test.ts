import { expect, it } from 'vitest';
import { type Cell, CellSet, lookAlong, lookFromAll, makeBoard, type Segment, visibleCells } from '../index.ts';

function posts(side: number, apart: number): Segment[] {
  const count = side / apart;
  return Array.from({ length: count ** 2 }, (_, i): Segment => {
    const [x, y] = [(i % count) * apart + (i % 7) / 7, Math.floor(i / count) * apart + 0.1];
    return [x, y, x + 0.3, y + 0.2];
  });
}

const diagonal = (side: number): Cell[] => Array.from({ length: side }, (_, i): Cell => [i, i]);

it.each([lookAlong, lookFromAll])('%o sees all that is seen from any cell of a large map', (gather) => {
  const board = makeBoard({ width: 100, height: 100, walls: posts(100, 5) });
  const [seen, each] = [new CellSet(100, 100), new CellSet(100, 100)];
  gather(board, diagonal(60), seen);
  for (const eye of diagonal(60)) each.union(visibleCells(board, eye));
  expect(seen.encode()).toBe(each.encode());
});

it('gives the same answer twice when the allowance runs out, and every lookout sees its own cell', () => {
  const board = makeBoard({ width: 500, height: 500, walls: posts(500, 10) });
  const [first, second] = [new CellSet(500, 500), new CellSet(500, 500)];
  for (const seen of [first, second]) lookFromAll(board, diagonal(500), seen);
  expect(second.encode()).toBe(first.encode());
  expect(diagonal(500).every((eye) => first.has(...eye))).toBe(true);
});
