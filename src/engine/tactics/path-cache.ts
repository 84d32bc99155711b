// Shortest ways past walls and bodies. The same ones are asked for in fight after fight, so they are kept.
import {
  type Board,
  type Body,
  bodyDistance,
  bodyReaches,
  type Cell,
  type CellSet,
  cellDistance,
  covers,
  findPath,
  LARGEST_BODY,
  placesBeside,
  placesNear,
} from '../../board/index.ts';
import { cellKey } from '../state/tokens-by-cell.ts';

/** Each cell entered, ending on the goal, or beside it where either is large; null where there is no way. */
export type Path = readonly Cell[] | null;

/** A question is a list of cells, which leads from branch to branch: the start, the goal, then the bodies. */
interface Branch {
  next: Map<number, Branch> | undefined;
  way: Path | undefined;
}

/** How many cells out of their way somebody will go to get round a crowd. */
const DETOUR = 5;
/** How many places near a goal are tried when a large walker cannot get beside it. */
const NEAR_PLACES = 4;
const MOST_BRANCHES = 100_000;
const sprout = (): Branch => ({ next: undefined, way: undefined });
/** A cache for each size of walker. Boards that differ only in their mist have the same walls, and share them. */
const byWalls = new WeakMap<Board['impassable'], PathCache[]>();

/** What it answers never depends on what it was asked before, or threads would disagree. */
export class PathCache {
  private readonly board: Board;
  private readonly size: number;
  private readonly explored: CellSet | undefined;
  private root = sprout();
  private branches = 0;

  /** With `explored`, every way keeps to those cells, and is of no use to anybody else. */
  constructor(board: Board, size: number, explored?: CellSet) {
    this.explored = explored;
    this.board = board;
    this.size = size;
  }

  static on(board: Board, size = 1): PathCache {
    let caches = byWalls.get(board.impassable);
    if (!caches) {
      caches = [];
      byWalls.set(board.impassable, caches);
    }
    caches[size] ??= new PathCache(board, size);
    return caches[size];
  }

  private follow(branch: Branch, key: number): Branch {
    branch.next ??= new Map();
    let next = branch.next.get(key);
    if (!next) {
      next = sprout();
      branch.next.set(key, next);
      this.branches++;
    }
    return next;
  }

  private between(from: Cell, { at, size = 1 }: Body): Branch {
    if (this.branches > MOST_BRANCHES) [this.root, this.branches] = [sprout(), 0];
    return this.follow(
      this.follow(this.root, cellKey(from[0], from[1])),
      cellKey(at[0], at[1]) * LARGEST_BODY + size - 1,
    );
  }

  /** E-12: where a walk to a goal may end, the likeliest first. */
  private *endsOf(from: Cell, goal: Body): Generator<Cell> {
    const { board, size } = this;
    yield* placesBeside(goal, size)
      .filter((at) => bodyReaches(board, { at, size }, goal, 1))
      .sort((a, b) => cellDistance(from, a, 'alternating') - cellDistance(from, b, 'alternating'));
    let tried = 0;
    for (const at of placesNear(board, goal.at, size)) {
      if (tried++ === NEAR_PLACES) return;
      yield at;
    }
  }

  private find(from: Cell, goal: Body, barred: readonly number[] = [], limit?: number): Path {
    const { board, size, explored } = this;
    const isLarge = size > 1 || (goal.size ?? 1) > 1;
    const isBarred = (x: number, y: number): boolean =>
      barred.includes(cellKey(x, y)) || (isLarge && covers(goal, [x, y])) || explored?.has(x, y) === false;
    for (const end of isLarge ? this.endsOf(from, goal) : [goal.at]) {
      const path = findPath(board, from, end, { diagonals: 'one', size, isBarred, limit });
      if (path) return path.cells;
    }
    return null;
  }

  /** Round walls alone. */
  direct(from: Cell, goal: Body): Path {
    const branch = this.between(from, goal);
    if (branch.way === undefined) branch.way = this.find(from, goal);
    return branch.way;
  }

  /** Round the cells of other bodies too, if that is not much further. */
  detour(from: Cell, goal: Body, filled: readonly Cell[]): Path {
    const direct = this.direct(from, goal);
    if (!direct) return null;
    const walker = { at: from, size: this.size };
    const limit = direct.length + DETOUR + 2 * (this.size + (goal.size ?? 1) - 2);
    const barred = filled
      .filter((at) => bodyDistance(walker, { at }, 'one') + bodyDistance({ at }, goal, 'one') <= limit)
      .map((cell) => cellKey(cell[0], cell[1]))
      .sort((a, b) => a - b);
    const branch = barred.reduce((parent, key) => this.follow(parent, key), this.between(from, goal));
    if (branch.way === undefined) branch.way = this.find(from, goal, barred, limit);
    return branch.way;
  }
}
