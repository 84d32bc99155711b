import { type Board, isOnBoard, isSolid } from '../board.ts';
import { bodyFits, someCellOf } from '../body.ts';
import { type Cell, type Diagonals, sameCell } from '../cell.ts';
import { MOST_CELLS } from '../walls/blockers.ts';
import { Pacer } from './pacer.ts';
import { findRoute } from './route.ts';
import { costOf, Search, type Walk, weightBetween } from './search.ts';
import { straighten, straightWalk } from './straight.ts';

export interface WalkOptions {
  diagonals: Diagonals;
  /** Cells that may not be entered, such as those of other sides' characters. */
  isBarred?: (x: number, y: number) => boolean;
  /** E-12: of the walker's body, all of which must fit and keep off barred cells. The way is that of its `at`. */
  size?: number | undefined;
  /** Keeps the walker's `at` to some cells, as water does a swimmer. */
  canStand?: ((at: Cell) => boolean) | undefined;
  /** Whether the earlier parts of a split move took an odd number of alternating diagonals. */
  oddDiagonal?: boolean;
  /** For `reachableCells`: those from which the cell can be reached. */
  backwards?: boolean;
}

export interface Path {
  /** Each cell entered, ending with the goal. */
  cells: Cell[];
  cost: number;
}

function walkOf(board: Board, from: Cell, options: WalkOptions, limit: number): Walk {
  const { diagonals, isBarred, canStand, size = 1, oddDiagonal = false, backwards } = options;
  const isShut = (cell: Cell): boolean => isBarred?.(cell[0], cell[1]) ?? false;
  const hasRoom = (at: Cell): boolean =>
    size === 1
      ? !isSolid(board, at) && !isShut(at)
      : bodyFits(board, { at, size }) && !someCellOf({ at, size }, isShut);
  const canEnter = (at: Cell): boolean => sameCell(at, from) || (hasRoom(at) && canStand?.(at) !== false);
  return { board, diagonals, oddDiagonal, limit, size, canEnter, backwards };
}

function pathAlong({ diagonals, oddDiagonal }: Walk, from: Cell, cells: Cell[]): Path {
  return { cells, cost: new Pacer(from, diagonals, oddDiagonal).walk(cells) };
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
  const route = findRoute(walk, from, to);
  const path = route && pathAlong(walk, from, straighten(walk, route));
  return path && path.cost <= walk.limit ? path : undefined;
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
  for (let visit = search.next(); visit && reached.length < MOST_CELLS; visit = search.next()) {
    if (visit.previous) reached.push({ cell: visit.cell, cost: costOf(walk, visit.weight) });
  }
  return reached;
}
