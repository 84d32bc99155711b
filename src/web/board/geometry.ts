// Places on the map's plane, where one unit is one cell.
import {
  type Body,
  type Cell,
  covers,
  distanceToLine,
  isPlaced,
  nearestPointOf,
  type Rect,
  type Segment,
} from '../../board/index.ts';

export type Point = readonly [x: number, y: number];

export function cellAt([x, y]: Point): Cell {
  return [Math.floor(x), Math.floor(y)];
}

/** Of a cell, or of the body of some size that stands there. */
export function centreOf([x, y]: Point, size = 1): Point {
  return [x + size / 2, y + size / 2];
}

export function rectOf({ at, size = 1 }: Body): Rect {
  return [...at, size, size];
}

/** The cells that must be on show for all of a character to be. */
export function cornersOf({ at, size = 1 }: Partial<Body>): Cell[] {
  if (!at) return [];
  return size === 1 ? [at] : [at, [at[0] + size - 1, at[1] + size - 1]];
}

export function middleOf([x1, y1, x2, y2]: Segment): Point {
  return [(x1 + x2) / 2, (y1 + y2) / 2];
}

export function isInside([x, y]: Point, [left, top, width, height]: Rect): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}

/** Whether two rectangles share some area, or come nearer each other than `margin`. */
export function rectsMeet([x, y, width, height]: Rect, [left, top, across, down]: Rect, margin = 0): boolean {
  return (
    x - margin < left + across && left - margin < x + width && y - margin < top + down && top - margin < y + height
  );
}

/** The cells from one corner to the other, both included. */
export function rectBetween([x1, y1]: Cell, [x2, y2]: Cell): Rect {
  return [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1];
}

export function thingAt<T extends { at?: Cell }>(things: readonly T[], cell: Cell): T | undefined {
  return things.findLast((thing) => isPlaced(thing) && covers(thing, cell));
}

/** The point of a segment that is nearest, keeping a share `inset` of its length away from its ends. */
export function nearestOn([x, y]: Point, [x1 = 0, y1 = 0, x2 = 0, y2 = 0]: readonly number[], inset = 0): Point {
  return nearestPointOf({ x1, y1, x2, y2 }, x, y, inset);
}

/** How far a point is from a line through x and y in turn. */
export function distanceTo(point: Point, points: readonly number[]): number {
  let least = Infinity;
  for (let i = 0; i + 3 < points.length; i += 2) {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = points.slice(i, i + 4);
    least = Math.min(least, distanceToLine({ x1, y1, x2, y2 }, ...point));
  }
  return least;
}

const NEAR_PIXELS = 16;

/** A door or a barrier is thin, so a tap near it is on it, though never from the middle of a cell. */
export function isOnLine(point: Point, segment: Segment, zoom: number): boolean {
  return distanceTo(point, segment) < Math.min(0.35, NEAR_PIXELS / zoom);
}
