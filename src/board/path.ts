import { type Board, isBlocked, isOnBoard, isSolid } from './board.ts';
import { type Cell, cellDistance, type Diagonals, sameCell } from './cell.ts';
import { costOf, Search, type Visit, type Walk, weightBetween } from './search.ts';

export interface WalkOptions {
  diagonals: Diagonals;
  /** Cells that may not be entered, such as those of other sides' characters. */
  isBarred?: (x: number, y: number) => boolean;
  /** Whether the earlier parts of a split move took an odd number of alternating diagonals. */
  oddDiagonal?: boolean;
}

export interface Path {
  /** Each cell entered, ending with the goal. */
  cells: Cell[];
  cost: number;
  /** To pass on to the next part of the move. */
  oddDiagonal: boolean;
}

/** A search gives up after this many cells: all those of the largest map that can be drawn. */
const MAX_SEARCHED = 500 * 500;

function walkOf(board: Board, from: Cell, options: WalkOptions, limit: number): Walk {
  const { diagonals, isBarred, oddDiagonal = false } = options;
  const canEnter = (cell: Cell): boolean =>
    sameCell(cell, from) || !(isSolid(board, cell) || isBarred?.(cell[0], cell[1]));
  return { board, diagonals, oddDiagonal, limit, canEnter };
}

/** The steps nearest to the straight line, if all are free. No route is shorter. */
function straightWalk(walk: Walk, from: Cell, to: Cell): Cell[] | undefined {
  const steps = cellDistance(from, to, 'one');
  const cells: Cell[] = [];
  let here = from;
  for (let step = 1; step <= steps; step++) {
    const next: Cell = [
      from[0] + Math.round(((to[0] - from[0]) * step) / steps),
      from[1] + Math.round(((to[1] - from[1]) * step) / steps),
    ];
    if (!walk.canEnter(next) || isBlocked(walk.board, here, next)) return undefined;
    cells.push(next);
    here = next;
  }
  return cells;
}

function trailFrom(last: Visit): Cell[] {
  const cells: Cell[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) cells.push(visit.cell);
  return cells;
}

/** The shortest route, with both its ends. A search starts at each, so that either being shut in is soon found. */
function searchRoute(walk: Walk, from: Cell, to: Cell): Cell[] | undefined {
  const outward = new Search(walk, from, to);
  const homeward = new Search(walk, to, from);
  for (let searched = 0; searched < MAX_SEARCHED; searched++) {
    const out = outward.next();
    if (!out) return undefined;
    if (sameCell(out.cell, to)) return trailFrom(out).reverse();
    const home = homeward.next();
    if (!home) return undefined;
    if (sameCell(home.cell, from)) return trailFrom(home);
  }
  return undefined;
}

/** Redraws a route as a few long straight walks, and leaves out its first cell. */
function straighten(walk: Walk, route: Cell[]): Cell[] {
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

function pathAlong(walk: Walk, from: Cell, cells: Cell[]): Path {
  let { oddDiagonal } = walk;
  let weight = 0;
  let here = from;
  for (const cell of cells) {
    weight += weightBetween(walk, here, cell);
    if (walk.diagonals === 'alternating' && cell[0] !== here[0] && cell[1] !== here[1]) oddDiagonal = !oddDiagonal;
    here = cell;
  }
  return { cells, cost: costOf(walk, weight), oddDiagonal };
}

/** The shortest way round walls, solid and barred cells (C-10), if there is one that costs no more than `limit`. */
export function findPath(
  board: Board,
  from: Cell,
  to: Cell,
  options: WalkOptions & { limit?: number },
): Path | undefined {
  const walk = walkOf(board, from, options, options.limit ?? Infinity);
  if (!isOnBoard(board, from) || !isOnBoard(board, to) || !walk.canEnter(to)) return undefined;
  if (costOf(walk, weightBetween(walk, from, to)) > walk.limit) return undefined;
  const straight = straightWalk(walk, from, to);
  if (straight) return pathAlong(walk, from, straight);
  const route = searchRoute(walk, from, to);
  return route && pathAlong(walk, from, straighten(walk, route));
}

/** The cells other than `from` that a move of `budget` can reach, cheapest first. */
export function reachableCells(
  board: Board,
  from: Cell,
  budget: number,
  options: WalkOptions,
): { cell: Cell; cost: number }[] {
  const walk = walkOf(board, from, options, budget);
  const search = new Search(walk, from);
  const reached: { cell: Cell; cost: number }[] = [];
  for (let visit = search.next(); visit && reached.length < MAX_SEARCHED; visit = search.next()) {
    if (visit.previous) reached.push({ cell: visit.cell, cost: costOf(walk, visit.weight) });
  }
  return reached;
}
