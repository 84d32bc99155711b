import { type Cell, cellDistance, type Rect, sameCell } from './cell.ts';
import type { CellRuns } from './cell-runs.ts';
import { CellSet } from './cell-set.ts';
import { Mist } from './mist.ts';
import { exceeds, MOST_DROP, MOST_RISE, type Plateau, Relief } from './relief.ts';
import { Blockers } from './walls/blockers.ts';
import { cutDoorways } from './walls/doorway.ts';
import { hasLength, type Line, type Segment, toLine } from './walls/line.ts';
import { SegmentIndex } from './walls/overlap.ts';

export interface BoardPlan {
  width: number;
  height: number;
  walls: readonly Segment[];
  /** They stop steps and pushes, but not sight or attacks. */
  windows?: readonly Segment[];
  doors?: readonly { segment: Segment; open: boolean }[];
  /** Cells that stop steps and pushes, but not sight or attacks. */
  solids?: readonly Rect[];
  /** E-7: walls that no doorway cuts. */
  raised?: readonly Segment[];
  /** E-8: they stop sight alone. */
  mists?: readonly CellRuns[];
  /** S-11: the floors and walls that have a height. */
  plateaus?: readonly Plateau[];
  lowWalls?: readonly { segment: Segment; level: number }[];
}

/** A map made ready for questions. It never changes: make another when a door opens. */
export interface Board {
  /** The first column and row: 0 on a map, negative on the open plain. */
  readonly first: number;
  readonly width: number;
  readonly height: number;
  /** S-11: undefined on a map with no heights. */
  readonly relief: Relief | undefined;
  /** Closed doors, and the walls that reach the ceiling. */
  readonly opaque: () => Blockers;
  /** Those, and windows. */
  readonly impassable: () => Blockers;
  readonly solids: () => CellSet | undefined;
  readonly mists: () => readonly Mist[];
}

const PLAIN_REACH = 10_000;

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

/** A door in a low wall is a gate: shut, it is as high as the wall, and only a part of it. */
function withoutGates({ doors = [], lowWalls = [] }: BoardPlan): NonNullable<BoardPlan['doors']> {
  if (lowWalls.length === 0) return doors;
  const index = new SegmentIndex([...lowWalls]);
  return doors.filter(({ segment, open }) => open || index.under(segment).length === 0);
}

function reliefOf(plan: BoardPlan, openings: readonly Segment[], opaque: () => Blockers): Relief | undefined {
  const { width, height, plateaus = [], lowWalls = [] } = plan;
  if (plateaus.length + lowWalls.length === 0) return undefined;
  const walls = new Map<number, Line[]>();
  for (const level of new Set(lowWalls.map((wall) => wall.level))) {
    const segments = lowWalls.flatMap((wall) => (wall.level === level ? [wall.segment] : []));
    walls.set(level, cutDoorways(toLines(segments), [], toLines(openings)));
  }
  return new Relief({ width, height, plateaus, walls, opaque });
}

export function makeBoard(plan: BoardPlan): Board {
  const { width, height, walls, windows = [], solids = [], raised = [], mists = [] } = plan;
  const doors = withoutGates(plan);
  const doorsThatAre = (open: boolean): Segment[] =>
    doors.filter((door) => door.open === open).map((door) => door.segment);
  const barriers = (standing: readonly Segment[], openings: readonly Segment[]): Blockers =>
    new Blockers(
      cutDoorways(toLines(standing), toLines(doorsThatAre(false)), toLines(openings)).concat(toLines(raised)),
      width,
      height,
    );
  const opaque = lazily(() => barriers(walls, doorsThatAre(true).concat(windows)));
  return {
    first: 0,
    width,
    height,
    opaque,
    relief: reliefOf(plan, doorsThatAre(true).concat(windows), opaque),
    impassable: windows.length === 0 ? opaque : lazily(() => barriers(walls.concat(windows), doorsThatAre(true))),
    solids: lazily(() => {
      if (solids.length === 0) return undefined;
      const cells = new CellSet(width, height);
      for (const rect of solids) cells.addRect(rect);
      return cells;
    }),
    mists: mistsOf(mists),
  };
}

function mistsOf(patches: readonly CellRuns[]): Board['mists'] {
  return lazily(() => patches.filter((patch) => patch.length > 0).map((patch) => new Mist(patch)));
}

/** The same ground under other mist. What has been worked out about its walls is shared. */
export function withMists(board: Board, patches: readonly CellRuns[]): Board {
  return { ...board, mists: mistsOf(patches) };
}

/** Where characters stand when there is no map (C-9). Only techniques put anything there. */
export function plainWith({ raised, mists }: Pick<BoardPlan, 'raised' | 'mists'>): Board {
  const side = 2 * PLAIN_REACH + 1;
  return { ...makeBoard({ width: side, height: side, walls: [], raised, mists }), first: -PLAIN_REACH };
}

export const OPEN_PLAIN = plainWith({});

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

function separates(board: Board, barriers: Blockers, a: Cell, b: Cell): boolean {
  if (sameCell(a, b)) return false;
  if (!isOnBoard(board, a) || !isOnBoard(board, b)) return true;
  if (cellDistance(a, b, 'one') === 1) return barriers.stopStep(a[0], a[1], b[0] - a[0], b[1] - a[1]);
  return barriers.lines.length > 0 && barriers.separate(a, b);
}

/** S-11: how high a cell's floor is, in cells. */
export function levelAt({ relief }: Board, cell: Cell): number {
  return relief ? relief.levelAt(cell[0], cell[1]) : 0;
}

/** For sight and attacks: whether a wall, a closed door or the map's edge lies between two cell centres. */
export function isBlocked(board: Board, a: Cell, b: Cell): boolean {
  const { relief } = board;
  return separates(
    board,
    relief ? relief.opaqueAt(Math.max(levelAt(board, a), levelAt(board, b))) : board.opaque(),
    a,
    b,
  );
}

/** For sound, which goes over whatever has a height: whether a closed door or a wall to the ceiling lies between. */
export function isSealed(board: Board, a: Cell, b: Cell): boolean {
  return separates(board, board.opaque(), a, b);
}

/** E-8: for sight alone, whether mist lies between two cells. */
export function isObscured(board: Board, a: Cell, b: Cell): boolean {
  return board.mists().some((mist) => mist.lies(a, b));
}

/** For bodies: whether a closed door, a window, a wall that reaches the ceiling or the map's edge lies between. */
export function isImpassable(board: Board, a: Cell, b: Cell): boolean {
  return separates(board, board.impassable(), a, b);
}

/** S-11: whether a step would be a climb or a fall. */
export function isSteep({ relief }: Board, from: Cell, to: Cell): boolean {
  if (!relief) return false;
  const { rise, drop } = relief.crossing(from, to);
  return exceeds(rise, MOST_RISE) || exceeds(drop, MOST_DROP);
}

/** Whether `to` is a neighbour of `from` that the map lets a character walk into. */
export function canStep(board: Board, from: Cell, to: Cell): boolean {
  return (
    cellDistance(from, to, 'one') === 1 &&
    !isSolid(board, to) &&
    !isImpassable(board, from, to) &&
    !isSteep(board, from, to)
  );
}
