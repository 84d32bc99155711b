// Walls as they look, whatever pieces they were drawn in.
import type { Cell, Rect } from '../cell.ts';
import type { CellSet } from '../cell-set.ts';
import { distanceTo, hasLength, type Line, type Segment, tidy, toLine } from './line.ts';
import { LineIndex } from './line-index.ts';
import { OVER } from './overlap.ts';

/** Far enough from a wall to be in the next cell, even when the wall runs through cell centres. */
const ASIDES = [-0.75, 0, 0.75];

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
  return distanceTo(wall, x, y) <= OVER;
}

/** The doors that have no wall under their whole length. */
export function withoutWall(doors: readonly Segment[], walls: readonly Segment[]): Segment[] {
  if (doors.length === 0) return [];
  const index = new LineIndex(walls.map(toLine).filter(hasLength), OVER);
  return doors.filter((segment) => {
    const door = toLine(segment);
    return !index.some(door, (wall) => liesOn(wall, door.x1, door.y1) && liesOn(wall, door.x2, door.y2));
  });
}

/**
 * Cuts a level segment at each grid line that it crosses lengthwise. Each piece is given by its ends, and the height
 * of its middle.
 */
function eachPiece(
  level: Segment,
  visit: (start: number, end: number, middle: number) => void,
  from = -Infinity,
  to = Infinity,
): void {
  for (let start = Math.max(from, level[0]); start < Math.min(to, level[2]); start = Math.floor(start) + 1) {
    const end = Math.min(level[2], Math.floor(start) + 1);
    visit(start, end, heightAt(level, (start + end) / 2));
  }
}

function heightAt(level: Segment, x: number): number {
  return level[1] + ((level[3] - level[1]) * (x - level[0])) / (level[2] - level[0]);
}

/** The cells on either side of a wall or door. */
export function cellsAlong(segment: Segment): Cell[] {
  const steep = isSteep(segment);
  const along: Cell[] = [];
  eachPiece(levelled(segment), (start, _end, middle) => {
    for (const aside of ASIDES) {
      const [column, row] = [Math.floor(start), Math.floor(middle + aside)];
      along.push(steep ? [row, column] : [column, row]);
    }
  });
  return along;
}

function stretchesOf(segment: Segment, cells: CellSet, bounds: Rect): Segment[] {
  const steep = isSteep(segment);
  const level = levelled(segment);
  const from = steep ? bounds[1] : bounds[0];
  const to = from + (steep ? bounds[3] : bounds[2]);
  const spans: [start: number, end: number][] = [];
  eachPiece(
    level,
    (start, end, middle) => {
      const column = Math.floor(start);
      for (const aside of ASIDES) {
        const row = Math.floor(middle + aside);
        if (!(steep ? cells.has(row, column) : cells.has(column, row))) continue;
        const last = spans.at(-1);
        if (last?.[1] === start) last[1] = end;
        else spans.push([start, end]);
        return;
      }
    },
    from,
    to,
  );
  return spans.map(([start, end]) => {
    const stretch: Segment = [start, tidy(heightAt(level, start)), end, tidy(heightAt(level, end))];
    return steep ? flipped(stretch) : stretch;
  });
}

/** The stretches of some walls that run along any of these cells. */
export function stretchesAlong(segments: readonly Segment[], cells: CellSet): Segment[] {
  const stretches: Segment[] = [];
  if (segments.length === 0) return stretches;
  const bounds = cells.bounds();
  for (const segment of segments) stretches.push(...stretchesOf(segment, cells, bounds));
  return stretches;
}
