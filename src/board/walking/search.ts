import type { Board } from '../board.ts';
import { catchesCorner, isSteepFor } from '../body.ts';
import { type Cell, DIRECTIONS, type Diagonals } from '../cell.ts';
import { CellMap } from '../cell-map.ts';
import type { Blockers } from '../walls/blockers.ts';
import { Heap } from './heap.ts';

/** The ground as one walker finds it. */
export interface Walk {
  board: Board;
  diagonals: Diagonals;
  oddDiagonal: boolean;
  limit: number;
  /** Of the walker's body. The cells of a walk are those of its `at`. */
  size: number;
  canEnter: (cell: Cell) => boolean;
  /** The search runs from the walk's end. S-11: a ledge can be stepped off, and not back onto. */
  backwards?: boolean;
}

/** A cell, and the best way to it that is known. */
export interface Visit {
  cell: Cell;
  weight: number;
  /** The weight with the least that can remain to the goal. */
  estimate: number;
  previous: Visit | undefined;
}

// A route's weight is its cost, finely divided. An alternating diagonal weighs a step and a half, which rounds down to
// 1, 2, 1, 2. A plain one weighs a hair over a step, so that of equally short routes the one with no zigzag wins.
const STEP = 2 ** 24;
const DIAGONAL_EXTRA: Record<Diagonals, number> = { one: 1, alternating: STEP / 2 };

export function costOf({ diagonals, oddDiagonal }: Walk, weight: number): number {
  return Math.floor(weight / STEP + (diagonals === 'alternating' && oddDiagonal ? 0.5 : 0));
}

function weightOf(diagonalExtra: number, across: number, down: number): number {
  const x = Math.abs(across);
  const y = Math.abs(down);
  return x > y ? x * STEP + y * diagonalExtra : y * STEP + x * diagonalExtra;
}

/** The weight of the best route between two cells with nothing in the way. */
export function weightBetween({ diagonals }: Walk, a: Cell, b: Cell): number {
  return weightOf(DIAGONAL_EXTRA[diagonals], a[0] - b[0], a[1] - b[1]);
}

function isMorePromising(a: Visit, b: Visit): boolean {
  return a.estimate === b.estimate ? a.weight > b.weight : a.estimate < b.estimate;
}

/** A* towards a goal, or Dijkstra's search with none, a cell at a time. */
export class Search {
  private readonly walk: Walk;
  private readonly barriers: Blockers;
  private readonly goal: Cell | undefined;
  private readonly diagonalExtra: number;
  private readonly best = new CellMap<Visit>();
  private readonly frontier = new Heap(isMorePromising);

  constructor(walk: Walk, start: Cell, goal?: Cell) {
    this.walk = walk;
    this.barriers = walk.board.impassable();
    this.goal = goal;
    this.diagonalExtra = DIAGONAL_EXTRA[walk.diagonals];
    this.keep({ cell: start, weight: 0, estimate: 0, previous: undefined });
  }

  /** The next cell whose best route is certain, or nothing when no more lie within the limit. */
  next(): Visit | undefined {
    for (let visit = this.frontier.pop(); visit; visit = this.frontier.pop()) {
      if (this.best.get(visit.cell[0], visit.cell[1]) !== visit) continue;
      for (const step of DIRECTIONS) this.consider(visit, step[0], step[1]);
      return visit;
    }
    return undefined;
  }

  private consider(previous: Visit, across: number, down: number): void {
    const { walk, goal, diagonalExtra } = this;
    const { board } = walk;
    const x = previous.cell[0] + across;
    const y = previous.cell[1] + down;
    const { first } = board;
    if (x < first || y < first || x >= first + board.width || y >= first + board.height) return;
    const weight = previous.weight + STEP + (across && down && diagonalExtra);
    const known = this.best.get(x, y);
    if (known && known.weight <= weight) return;
    const estimate = goal ? weight + weightOf(diagonalExtra, goal[0] - x, goal[1] - y) : weight;
    if (costOf(walk, estimate) > walk.limit || this.barriers.stopStep(x - across, y - down, across, down)) return;
    if (walk.size > 1 && catchesCorner(board, { at: previous.cell, size: walk.size }, across, down)) return;
    const cell: Cell = known?.cell ?? [x, y];
    if (board.relief && this.isSteep(previous.cell, cell)) return;
    if (known || walk.canEnter(cell)) this.keep({ cell, weight, estimate, previous });
  }

  private isSteep(from: Cell, to: Cell): boolean {
    const { board, size, backwards } = this.walk;
    return backwards ? isSteepFor(board, { at: to, size }, from) : isSteepFor(board, { at: from, size }, to);
  }

  private keep(visit: Visit): void {
    this.best.set(visit.cell[0], visit.cell[1], visit);
    this.frontier.push(visit);
  }
}
