// The outline of a set of cells, traced into closed loops so that its corners can be rounded like a brush's.
import { type Cell, sameCell } from '../../../board/index.ts';
import type { Point } from '../geometry.ts';

/** The corners of each loop: clockwise round the cells, and the other way round a hole. */
export function loopsOf(cells: readonly Cell[]): Point[][] {
  const key = (x: number, y: number): number => y * 2 ** 16 + x;
  const held = new Set(cells.map(([x, y]) => key(x, y)));
  const has = (x: number, y: number): boolean => held.has(key(x, y));
  const passed = new Set<number>();
  const loops: Point[][] = [];
  for (const [left, top] of cells) {
    if (has(left, top - 1) || passed.has(key(left, top))) continue;
    // A walk along the edge from a cell's top side, with the cell always on the right hand.
    const corners: Point[] = [];
    let [x, y, across, down] = [left, top, 1, 0];
    do {
      if (across === 1) passed.add(key(x, y));
      const goesOn = has(x + across, y + down);
      const turnsLeft = goesOn && has(x + across + down, y + down - across);
      if (!goesOn || turnsLeft) corners.push([x + (1 + across + down) / 2, y + (1 + down - across) / 2]);
      if (turnsLeft) [x, y, across, down] = [x + across + down, y + down - across, down, -across];
      else if (goesOn) [x, y] = [x + across, y + down];
      else [across, down] = [-down, across];
    } while (x !== left || y !== top || across !== 1);
    loops.push(corners);
  }
  return loops;
}

/** The point a distance along the way from one point to another, and never more than halfway. */
function toward([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = Math.min(0.5, distance / Math.hypot(toX - x, toY - y));
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** Each corner is cut by half a cell, which turns a staircase into a straight slant. */
function bevelled(corners: readonly Point[]): Point[] {
  const cut = corners.flatMap((corner, index) =>
    [index - 1, (index + 1) % corners.length].map((other) => toward(corner, corners.at(other) as Point, 0.5)),
  );
  return cut.filter((point, index) => !sameCell(point, cut.at(index - 1) as Point));
}

/** The middle of every cell stays well on its own side of the line. */
export function contourOf(cells: readonly Cell[]): Path2D {
  const path = new Path2D();
  for (const points of loopsOf(cells).map(bevelled)) {
    for (const [index, point] of points.entries()) {
      const near = (other: number): Point => toward(point, points.at(other % points.length) as Point, 0.35);
      path[index ? 'lineTo' : 'moveTo'](...near(index - 1));
      path.quadraticCurveTo(...point, ...near(index + 1));
    }
    path.closePath();
  }
  return path;
}
