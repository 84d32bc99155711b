import { isImpassable } from '../board.ts';
import { catchesCorner, isSteepFor } from '../body.ts';
import { type Cell, cellDistance } from '../cell.ts';
import type { Walk } from './search.ts';

/** A longer route is left as it was found, because straightening it would take too long. */
const LONGEST_STRAIGHTENED = 2_000;

/** The cell nearest to the straight line after a number of steps along it. */
export function cellAlong(from: Cell, to: Cell, step: number): Cell {
  const steps = Math.max(1, cellDistance(from, to, 'one'));
  // `| 0` keeps the cell an array of small integers. One of floats would slow down all that reads cells.
  return [
    from[0] + (Math.round(((to[0] - from[0]) * step) / steps) | 0),
    from[1] + (Math.round(((to[1] - from[1]) * step) / steps) | 0),
  ];
}

/** The steps nearest to the straight line, if all are free. No route is shorter. */
export function straightWalk(walk: Walk, from: Cell, to: Cell): Cell[] | undefined {
  const steps = cellDistance(from, to, 'one');
  const cells: Cell[] = [];
  let here = from;
  for (let step = 1; step <= steps; step++) {
    const next = cellAlong(from, to, step);
    if (!walk.canEnter(next) || isImpassable(walk.board, here, next)) return undefined;
    if (catchesCorner(walk.board, { at: here, size: walk.size }, next[0] - here[0], next[1] - here[1]))
      return undefined;
    if (walk.board.relief && isSteepFor(walk.board, { at: here, size: walk.size }, next)) return undefined;
    cells.push(next);
    here = next;
  }
  return cells;
}

/** Redraws a route as a few long straight walks, and leaves out its first cell. */
export function straighten(walk: Walk, route: Cell[]): Cell[] {
  if (route.length > LONGEST_STRAIGHTENED) return route.slice(1);
  const legs: Cell[][] = [];
  for (let start = 0; start < route.length - 1; ) {
    let leg: Cell[] | undefined;
    let span = route.length - 1 - start;
    // A span of one is a step of the route itself, so this ends.
    while (!leg) {
      leg = straightWalk(walk, route[start] as Cell, route[start + span] as Cell);
      if (!leg) span = Math.floor(span * 0.9);
    }
    legs.push(leg);
    start += span;
  }
  return legs.flat();
}
