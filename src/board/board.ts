import { type Cell, cellDistance, type Rect, sameCell } from './cell.ts';
import { CellSet } from './cell-set.ts';
import { cutDoorways } from './doorway.ts';
import { hasLength, type Line, lineBetween, type Segment, toLine, touches } from './line.ts';
import { LineIndex } from './line-index.ts';

export interface BoardPlan {
  width: number;
  height: number;
  walls: readonly Segment[];
  doors?: readonly { segment: Segment; open: boolean }[];
  /** Cells that stop steps and pushes, but not sight or attacks. */
  solids?: readonly Rect[];
}

/** A map made ready for questions. It never changes: make another when a door opens. */
export interface Board {
  /** The first column and row: 0 on a map, negative on the open plain. */
  readonly first: number;
  readonly width: number;
  readonly height: number;
  /** Walls and closed doors. */
  readonly barriers: readonly Line[];
  readonly index: () => LineIndex;
  readonly solids: () => CellSet | undefined;
  /** What is known of the eight steps out of each cell: a bit for "asked" and a bit for "blocked". */
  readonly steps: () => Int32Array | undefined;
}

const PLAIN_REACH = 10_000;
/** Those of the largest map that can be drawn. */
export const MOST_CELLS = 500 * 500;

function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function toLines(segments: readonly Segment[]): Line[] {
  return segments.map(toLine).filter(hasLength);
}

export function makeBoard({ width, height, walls, doors = [], solids = [] }: BoardPlan): Board {
  const doorsThatAre = (open: boolean): Line[] =>
    toLines(doors.filter((door) => door.open === open).map((door) => door.segment));
  const barriers = cutDoorways(toLines(walls), doorsThatAre(true)).concat(doorsThatAre(false));
  return {
    first: 0,
    width,
    height,
    barriers,
    index: lazily(() => new LineIndex(barriers)),
    steps: lazily(() => (width * height <= MOST_CELLS ? new Int32Array(width * height) : undefined)),
    solids: lazily(() => {
      if (solids.length === 0) return undefined;
      const cells = new CellSet(width, height);
      for (const rect of solids) cells.addRect(rect);
      return cells;
    }),
  };
}

/** Where characters stand when there is no map (C-9). */
export const OPEN_PLAIN: Board = {
  ...makeBoard({ width: 2 * PLAIN_REACH + 1, height: 2 * PLAIN_REACH + 1, walls: [] }),
  first: -PLAIN_REACH,
};

export function isOnBoard({ first, width, height }: Board, cell: Cell): boolean {
  const x = cell[0];
  const y = cell[1];
  return (
    Number.isInteger(x) && Number.isInteger(y) && x >= first && y >= first && x < first + width && y < first + height
  );
}

export function isSolid(board: Board, cell: Cell): boolean {
  return board.solids()?.has(cell[0], cell[1]) ?? false;
}

function crossesBarrier(board: Board, a: Cell, b: Cell): boolean {
  const line = lineBetween(a, b);
  return board.index().some(line, (barrier) => touches(line, barrier));
}

/** `isBlocked` for one step between cells of the board. Every search asks about the same ones, so answers are kept. */
export function isStepBlocked(board: Board, x: number, y: number, across: number, down: number): boolean {
  if (board.barriers.length === 0) return false;
  const steps = board.steps();
  const slot = y * board.width + x;
  const asked = 1 << (2 * (3 * down + across + 4));
  const blocked = asked << 1;
  let known = steps?.[slot] ?? 0;
  if (!(known & asked)) {
    known |= crossesBarrier(board, [x, y], [x + across, y + down]) ? asked | blocked : asked;
    if (steps) steps[slot] = known;
  }
  return (known & blocked) !== 0;
}

/** Whether a wall, a closed door or the map's edge lies between two cell centres. Touching a wall's end counts. */
export function isBlocked(board: Board, a: Cell, b: Cell): boolean {
  if (sameCell(a, b)) return false;
  if (!isOnBoard(board, a) || !isOnBoard(board, b)) return true;
  if (cellDistance(a, b, 'one') === 1) return isStepBlocked(board, a[0], a[1], b[0] - a[0], b[1] - a[1]);
  return board.barriers.length > 0 && crossesBarrier(board, a, b);
}

/** Whether `to` is a neighbour of `from` that the map lets a character walk or be pushed into. */
export function canStep(board: Board, from: Cell, to: Cell): boolean {
  return cellDistance(from, to, 'one') === 1 && !isSolid(board, to) && !isBlocked(board, from, to);
}
