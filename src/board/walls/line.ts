import type { Cell } from '../cell.ts';

/** A wall or a door, in cells. */
export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

/** A segment in whole millionths of a cell, so that "touches" is exact for the decimals that people write. */
export interface Line {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

/** One cell, in the units of a Line. */
export const UNIT = 1_000_000;

/** A door drawn over a slanting wall is never exactly in line with it. */
export const TOLERANCE = UNIT / 50;

/**
 * Each end of a barrier is a square that reaches this far from it, which seals a hairline gap between two barriers.
 * The number is odd so that no line between cell centres meets a square's corner exactly.
 */
export const HAIR = 20_011;

/** Drops the noise that arithmetic leaves in a coordinate, and the sign of a zero. */
export function tidy(value: number): number {
  return Math.round(value * UNIT) / UNIT + 0;
}

export function toLine([x1, y1, x2, y2]: Segment): Line {
  return { x1: Math.round(x1 * UNIT), y1: Math.round(y1 * UNIT), x2: Math.round(x2 * UNIT), y2: Math.round(y2 * UNIT) };
}

export function toSegment({ x1, y1, x2, y2 }: Line): Segment {
  return [x1 / UNIT + 0, y1 / UNIT + 0, x2 / UNIT + 0, y2 / UNIT + 0];
}

export function centre(coordinate: number): number {
  return (coordinate + 0.5) * UNIT;
}

export function lineBetween(a: Cell, b: Cell): Line {
  return { x1: centre(a[0]), y1: centre(a[1]), x2: centre(b[0]), y2: centre(b[1]) };
}

export function lengthOf({ x1, y1, x2, y2 }: Line): number {
  return Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
}

/** In cells. */
export function segmentLength([x1, y1, x2, y2]: Segment): number {
  return Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
}

export function hasLength(line: Line): boolean {
  const length = lengthOf(line);
  return length > 0 && Number.isFinite(length);
}

/** 1 when the point lies clockwise of the line on the screen, -1 when anticlockwise, 0 when in line with it. */
function sideOf({ x1, y1, x2, y2 }: Line, x: number, y: number): number {
  const left = (x2 - x1) * (y - y1);
  const right = (y2 - y1) * (x - x1);
  const size = Math.abs(left) + Math.abs(right);
  if (size <= Number.MAX_SAFE_INTEGER || Math.abs(left - right) > size * 1e-15) return Math.sign(left - right);
  // Too close to call in floating point.
  return Math.sign(Number(BigInt(x2 - x1) * BigInt(y - y1) - BigInt(y2 - y1) * BigInt(x - x1)));
}

/** Whether two lines share a point, ends included. */
function touches(a: Line, b: Line): boolean {
  return (
    Math.max(a.x1, a.x2) >= Math.min(b.x1, b.x2) &&
    Math.max(b.x1, b.x2) >= Math.min(a.x1, a.x2) &&
    Math.max(a.y1, a.y2) >= Math.min(b.y1, b.y2) &&
    Math.max(b.y1, b.y2) >= Math.min(a.y1, a.y2) &&
    sideOf(a, b.x1, b.y1) * sideOf(a, b.x2, b.y2) <= 0 &&
    sideOf(b, a.x1, a.y1) * sideOf(b, a.x2, a.y2) <= 0
  );
}

/** Whether a ray meets the square at a barrier's end. */
function grazes({ x1, y1, x2, y2 }: Line, x: number, y: number): boolean {
  return (
    x >= Math.min(x1, x2) - HAIR &&
    x <= Math.max(x1, x2) + HAIR &&
    y >= Math.min(y1, y2) - HAIR &&
    y <= Math.max(y1, y2) + HAIR &&
    Math.abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) <= HAIR * (Math.abs(x2 - x1) + Math.abs(y2 - y1))
  );
}

/** Whether a ray touches a barrier, or passes within a hair of either end. */
export function stops(barrier: Line, ray: Line): boolean {
  return touches(ray, barrier) || grazes(ray, barrier.x1, barrier.y1) || grazes(ray, barrier.x2, barrier.y2);
}

/** Where a point falls along the line: 0 at its start, 1 at its end. */
export function fractionAlong({ x1, y1, x2, y2 }: Line, x: number, y: number): number {
  return ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2);
}

/** The line's point that is nearest to another, keeping a share `inset` of its length from its ends. Any unit will do. */
export function nearestPointOf(line: Line, x: number, y: number, inset = 0): [x: number, y: number] {
  // A line of no length gives NaN.
  const share = Math.max(inset, Math.min(1 - inset, fractionAlong(line, x, y) || 0));
  return [line.x1 + (line.x2 - line.x1) * share, line.y1 + (line.y2 - line.y1) * share];
}

export function distanceTo(line: Line, x: number, y: number): number {
  const nearest = nearestPointOf(line, x, y);
  return Math.sqrt((nearest[0] - x) ** 2 + (nearest[1] - y) ** 2);
}

/** A stretch of a line, as fractions of the way along it. */
export type Span = readonly [start: number, end: number];

export function partOf({ x1, y1, x2, y2 }: Line, [start, end]: Span): Line {
  return {
    x1: Math.round(x1 + (x2 - x1) * start),
    y1: Math.round(y1 + (y2 - y1) * start),
    x2: Math.round(x1 + (x2 - x1) * end),
    y2: Math.round(y1 + (y2 - y1) * end),
  };
}

/** Where a value that runs from `start` to `end` is between `low` and `high`. It is empty if it ends before it starts. */
export function spanBetween(start: number, end: number, low: number, high: number): Span {
  if (start === end) return start >= low && start <= high ? [0, 1] : [1, 0];
  const [a, b] = [(low - start) / (end - start), (high - start) / (end - start)];
  return [Math.max(0, Math.min(a, b)), Math.min(1, Math.max(a, b))];
}

/** What is left of a whole line without these stretches, in order. */
export function spansOutside(gaps: readonly Span[]): Span[] {
  const left: Span[] = [];
  let reached = 0;
  for (const [start, end] of gaps.toSorted((a, b) => a[0] - b[0])) {
    if (start > reached) left.push([reached, start]);
    reached = Math.max(reached, end);
  }
  return reached < 1 ? [...left, [reached, 1]] : left;
}
