import { expect, test } from 'vitest';
import type { Cell } from '../../../board/index.ts';
import type { Point } from '../geometry.ts';
import { loopsOf } from './contour.ts';

/** How many times the loops go round a point, as a canvas counts when it fills them. */
function windingAt([x, y]: Point, loops: Point[][]): number {
  const sides = loops.flatMap((loop) => loop.map((to, index) => [loop.at(index - 1) as Point, to] as const));
  return sides.reduce((sum, [from, to]) => sum + (to[0] > x ? Number(to[1] > y) - Number(from[1] > y) : 0), 0);
}

test('the loops enclose exactly the cells, holes and touching corners included', () => {
  const grid = Array.from({ length: 12 }, (_, index): Cell => [index % 4, Math.floor(index / 4)]);
  for (let chosen = 0; chosen < 2 ** grid.length; chosen++) {
    const loops = loopsOf(grid.filter((_, index) => (chosen >> index) & 1));
    const enclosed = grid.reduce((bits, [x, y], index) => bits + windingAt([x + 0.5, y + 0.5], loops) * 2 ** index, 0);
    expect(enclosed).toBe(chosen);
  }
});
