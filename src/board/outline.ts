// Walls as they look, whatever pieces they were drawn in.
import type { Cell } from './cell.ts';
import type { CellSet } from './cell-set.ts';
import { distanceTo, hasLength, type Line, type Segment, TOLERANCE, tidy, toLine } from './line.ts';
import { LineIndex } from './line-index.ts';

/** Far enough from a wall to be in the next cell, even when the wall runs through cell centres. */
const ASIDE = 0.75;

function isSteep([x1, y1, x2, y2]: Segment): boolean {
  return Math.abs(y2 - y1) > Math.abs(x2 - x1);
}

const flipped = ([x1, y1, x2, y2]: Segment): Segment => [y1, x1, y2, x2];

/** Turned so that it runs mostly across, and from left to right. */
function levelled(segment: Segment): Segment {
  const [x1, y1, x2, y2] = isSteep(segment) ? flipped(segment) : segment;
  return x1 <= x2 ? [x1, y1, x2, y2] : [x2, y2, x1, y1];
}

/** Joins the segments that are in line and meet or overlap. */
export function joinSegments(segments: readonly Segment[]): Segment[] {
  const lines = new Map<string, Segment[]>();
  for (const segment of segments) {
    const level = levelled(segment);
    const [x1, y1, x2, y2] = level;
    if (x1 === x2) continue;
    const slope = (y2 - y1) / (x2 - x1);
    const key = `${isSteep(segment) ? '|' : '-'}${tidy(slope)} ${tidy(y1 - slope * x1)}`;
    const line = lines.get(key);
    if (line) line.push(level);
    else lines.set(key, [level]);
  }
  return [...lines].flatMap(([key, line]) => {
    const joined: Segment[] = [];
    for (const next of line.sort((a, b) => a[0] - b[0])) {
      const last = joined.at(-1);
      if (!last || next[0] > last[2]) joined.push(next);
      else if (next[2] > last[2]) joined[joined.length - 1] = [last[0], last[1], next[2], next[3]];
    }
    return key.startsWith('|') ? joined.map(flipped) : joined;
  });
}

function liesOn(wall: Line, x: number, y: number): boolean {
  return distanceTo(wall, x, y) <= TOLERANCE;
}

/** The doors that have no wall under their whole length. */
export function withoutWall(doors: readonly Segment[], walls: readonly Segment[]): Segment[] {
  if (doors.length === 0) return [];
  const index = new LineIndex(walls.map(toLine).filter(hasLength), TOLERANCE);
  return doors.filter((segment) => {
    const door = toLine(segment);
    return !index.some(door, (wall) => liesOn(wall, door.x1, door.y1) && liesOn(wall, door.x2, door.y2));
  });
}

/** Cuts a segment at each grid line that it crosses lengthwise, and gives each piece with the cells along it. */
function eachPiece(segment: Segment, visit: (piece: Segment, cells: Cell[]) => void): void {
  const steep = isSteep(segment);
  const [x1, y1, x2, y2] = levelled(segment);
  const yAt = (x: number): number => y1 + ((y2 - y1) * (x - x1)) / (x2 - x1);
  for (let start = x1; start < x2; start = Math.floor(start) + 1) {
    const column = Math.floor(start);
    const end = Math.min(x2, column + 1);
    const middle = yAt((start + end) / 2);
    const rows = [Math.floor(middle - ASIDE), Math.floor(middle), Math.floor(middle + ASIDE)];
    const piece: Segment = [start, tidy(yAt(start)), end, tidy(yAt(end))];
    visit(
      steep ? flipped(piece) : piece,
      rows.map((row): Cell => (steep ? [row, column] : [column, row])),
    );
  }
}

/** The cells on either side of a wall or door. */
export function cellsAlong(segment: Segment): Cell[] {
  const along: Cell[] = [];
  eachPiece(segment, (_piece, cells) => along.push(...cells));
  return along;
}

/** The stretches of a wall that run along any of these cells. */
export function stretchesAlong(segment: Segment, cells: CellSet): Segment[] {
  const stretches: Segment[] = [];
  let last: Segment | undefined;
  eachPiece(segment, (piece, along) => {
    if (!along.some(([x, y]) => cells.has(x, y))) {
      last = undefined;
      return;
    }
    if (last) stretches.pop();
    last = last ? [last[0], last[1], piece[2], piece[3]] : piece;
    stretches.push(last);
  });
  return stretches;
}
