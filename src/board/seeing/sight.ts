// Shadow casting, a row at a time away from the eye. A direction is a slope: columns across for each row away. The
// slopes that are still lit are kept as stretches, each barrier takes its shadow out of them as the sweep reaches it,
// and what is left is filled in as runs of cells. So the cost follows the barriers in view, and not the map's area.
import { type Board, isObscured, isOnBoard, levelAt } from '../board.ts';
import type { Cell } from '../cell.ts';
import { CellSet } from '../cell-set.ts';
import type { Blockers } from '../walls/blockers.ts';
import { centre, HAIR, type Line, UNIT } from '../walls/line.ts';

/** In cells. A centre that rounding leaves this near to a shadow is in it. */
const MARGIN = 1e-9;
/** The sweep starts just off the eye's own row, where slopes are infinite. */
const FIRST_DEPTH = 1e-3;

/** The slopes that nothing has hidden yet: the two ends of each stretch in turn, in order. */
class Light {
  readonly ends: number[];

  constructor(steepest: number) {
    this.ends = [-steepest, steepest];
  }

  shade(low: number, high: number): void {
    const { ends } = this;
    const first = this.countBelow(low);
    let last = first;
    while (last < ends.length && (ends[last] as number) <= high) last++;
    // After an odd number of ends, a stretch is open, and the shadow's edge becomes its end.
    if (last === first + 1) ends[first] = first % 2 === 1 ? low : high;
    else if (first % 2 === 1 && last % 2 === 1) ends.splice(first, last - first, low, high);
    else if (first % 2 === 1) ends.splice(first, last - first, low);
    else if (last % 2 === 1) ends.splice(first, last - first, high);
    else if (last > first) ends.splice(first, last - first);
  }

  private countBelow(slope: number): number {
    let [low, high] = [0, this.ends.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.ends[middle] as number) < slope) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** The rows on one side of the eye. Depths are distances from the eye's row, in the units of a Line. */
class Sweep {
  work = 0;
  private readonly board: Board;
  private readonly opaque: Blockers;
  private readonly from: Cell;
  private readonly way: 1 | -1;
  private readonly light: Light;
  private readonly eyeX: number;
  private readonly eyeY: number;
  private near = FIRST_DEPTH;
  private far = UNIT;

  constructor(board: Board, opaque: Blockers, from: Cell, way: 1 | -1) {
    this.board = board;
    this.opaque = opaque;
    this.from = from;
    this.way = way;
    this.eyeX = centre(from[0]);
    this.eyeY = centre(from[1]);
    this.light = new Light(board.width);
  }

  run(seen: CellSet, range: number): void {
    const { board, way } = this;
    const { ends } = this.light;
    const [x, y] = this.from;
    const [left, right] = [Math.min(range, x), Math.min(range, board.width - 1 - x)];
    const rows = Math.min(range, way > 0 ? board.height - 1 - y : y);
    for (let row = 1; row <= rows && ends.length > 0; row++) {
      this.light.shade(-Infinity, -(left + 0.5) / row);
      this.light.shade((right + 0.5) / row, Infinity);
      this.castShadows(row);
      for (let index = 0; index < ends.length; index += 2) {
        const first = Math.ceil((ends[index] as number) * row + MARGIN);
        const last = Math.floor((ends[index + 1] as number) * row - MARGIN);
        if (first <= last) seen.addRun(y + way * row, x + first, x + last);
      }
      this.work += 12 + 2 * ends.length;
    }
  }

  /** Of the barriers between this row and the last. */
  private castShadows(row: number): void {
    const { eyeX, eyeY } = this;
    const near = Math.max(FIRST_DEPTH, (row - 1) * UNIT);
    const far = row * UNIT;
    this.near = near;
    this.far = far;
    // A stretch's left end reaches furthest at the far side if it leans left, and its right end if it leans right.
    const lit = this.light.ends.map((slope, index) => eyeX + slope * (slope < 0 === (index % 2 === 0) ? far : near));
    const top = this.way > 0 ? eyeY + near : eyeY - far;
    this.opaque.index.eachInStrip(top, top + far - near, lit, this.castShadow);
  }

  private readonly castShadow = (barrier: Line): void => {
    const { near, far, way, eyeX, eyeY } = this;
    const depth1 = (barrier.y1 - eyeY) * way;
    const depth2 = (barrier.y2 - eyeY) * way;
    const nearest = Math.min(depth1, depth2);
    const furthest = Math.max(depth1, depth2);
    this.work++;
    if (nearest - HAIR > far || furthest + HAIR < near) return;
    this.work += 8;
    const x1 = barrier.x1 - eyeX;
    const x2 = barrier.x2 - eyeX;
    const enter = Math.max(near, nearest);
    const leave = Math.min(far, furthest);
    if (enter <= leave) {
      const isLevel = depth1 === depth2;
      const a = (isLevel ? x1 : x1 + ((x2 - x1) * (enter - depth1)) / (depth2 - depth1)) / enter;
      const b = (isLevel ? x2 : x1 + ((x2 - x1) * (leave - depth1)) / (depth2 - depth1)) / leave;
      this.light.shade(Math.min(a, b), Math.max(a, b));
    }
    this.shadeEnd(x1, depth1);
    this.shadeEnd(x2, depth2);
  };

  private shadeEnd(x: number, depth: number): void {
    const enter = Math.max(this.near, depth - HAIR);
    const leave = Math.min(this.far, depth + HAIR);
    if (enter > leave) return;
    this.light.shade((x - HAIR) / (x < HAIR ? enter : leave), (x + HAIR) / (x > -HAIR ? enter : leave));
  }
}

/** As `look`, through any mist. */
export function lookPastWalls(board: Board, from: Cell, seen: CellSet, range: number): number {
  const { relief, width, height } = board;
  if (!relief) return lookLevel(board, board.opaque(), from, seen, range);
  // S-11: a sweep at the eye's own level, and one more for each level above it at which fewer things are in the way.
  const eyes = levelAt(board, from);
  let last = relief.opaqueAt(eyes);
  let work = lookLevel(board, last, from, seen, range);
  for (const level of relief.levels.filter((one) => one > eyes)) {
    if (relief.opaqueAt(level).lines.length === last.lines.length) continue;
    last = relief.opaqueAt(level);
    const above = new CellSet(width, height);
    work += lookLevel(board, last, from, above, range) + (width * height) / 100;
    above.subtract(relief.cellsBelow(level));
    seen.union(above);
  }
  return work;
}

function lookLevel(board: Board, opaque: Blockers, from: Cell, seen: CellSet, range: number): number {
  if (board.first !== 0) throw new RangeError('Sight is worked out on a map, not on the open plain.');
  if (!isOnBoard(board, from)) return 0;
  const [x, y] = from;
  seen.add(x, y);
  if (range < 1 || opaque.separate(from, from)) return 0;
  let work = 0;
  for (const way of [1, -1] as const) {
    const columns = Math.min(range, way > 0 ? board.width - 1 - x : x);
    let reach = 0;
    while (reach < columns && !opaque.stopStep(x + way * reach, y, way, 0)) seen.add(x + way * ++reach, y);
    const sweep = new Sweep(board, opaque, from, way);
    sweep.run(seen, range);
    work += sweep.work + reach;
  }
  return work;
}

/**
 * Adds to `seen` the cells that are neither `isBlocked` nor `isObscured` from `from`, up to `range` columns and rows
 * away. Returns the work that it took, as a count of steps that is the same whenever it is asked.
 */
export function look(board: Board, from: Cell, seen: CellSet, range = Infinity): number {
  const mists = board.mists().length;
  if (mists === 0 || range <= 1) return lookPastWalls(board, from, seen, range);
  const inLine = new CellSet(board.width, board.height);
  let work = lookPastWalls(board, from, inLine, range);
  inLine.forEach((x, y) => {
    work += mists;
    if (!isObscured(board, from, [x, y])) seen.add(x, y);
  });
  return work;
}

export function visibleCells(board: Board, from: Cell): CellSet {
  const visible = new CellSet(board.width, board.height);
  look(board, from, visible);
  return visible;
}
