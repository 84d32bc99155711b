// When one wall, door or window lies over another.
import {
  fractionAlong,
  hasLength,
  type Line,
  lengthOf,
  partOf,
  type Segment,
  type Span,
  spanBetween,
  spansOutside,
  TOLERANCE,
  toLine,
  toSegment,
  UNIT,
} from './line.ts';
import { LineIndex } from './line-index.ts';

/** A door this near to a wall is painted over it, so it is a door in that wall. */
export const OVER = 0.15 * UNIT;
/** The sine of 30 degrees. A door can sit in a curved wall, but does not open one that it crosses. */
const ALONG = 0.5;

/** How far a point is to one side of a line, or, below zero, to the other. */
export function offsetFrom(line: Line, x: number, y: number): number {
  return ((line.x2 - line.x1) * (y - line.y1) - (line.y2 - line.y1) * (x - line.x1)) / lengthOf(line);
}

/** The sine of the angle between two lines. */
export function leanOf(a: Line, b: Line): number {
  return Math.abs(offsetFrom(b, a.x2, a.y2) - offsetFrom(b, a.x1, a.y1)) / lengthOf(a);
}

/** The part of a line in the box that is as long as `cover`, and reaches `aside` from it both ways. */
export function spanWithin({ x1, y1, x2, y2 }: Line, cover: Line, aside: number): Span | undefined {
  const isApart =
    Math.min(x1, x2) > Math.max(cover.x1, cover.x2) + aside ||
    Math.max(x1, x2) < Math.min(cover.x1, cover.x2) - aside ||
    Math.min(y1, y2) > Math.max(cover.y1, cover.y2) + aside ||
    Math.max(y1, y2) < Math.min(cover.y1, cover.y2) - aside;
  if (isApart) return undefined;
  const along = spanBetween(fractionAlong(cover, x1, y1), fractionAlong(cover, x2, y2), 0, 1);
  const across = spanBetween(offsetFrom(cover, x1, y1), offsetFrom(cover, x2, y2), -aside, aside);
  const [start, end] = [Math.max(along[0], across[0]), Math.min(along[1], across[1])];
  return start < end ? [start, end] : undefined;
}

/** The same, for a line that runs along `cover`. */
export function spanUnder(line: Line, cover: Line, aside: number): Span | undefined {
  const span = spanWithin(line, cover, aside);
  return span && leanOf(line, cover) <= ALONG ? span : undefined;
}

function liesUnder(line: Line, cover: Line): boolean {
  const [start, end] = spanUnder(line, cover, OVER) ?? [0, 0];
  return (end - start) * lengthOf(line) > Math.min(OVER, lengthOf(line) / 2, lengthOf(cover) / 2);
}

function isInLine(line: Line, other: Line): boolean {
  const [short, long] = lengthOf(line) < lengthOf(other) ? [line, other] : [other, line];
  return [offsetFrom(long, short.x1, short.y1), offsetFrom(long, short.x2, short.y2)].every(
    (offset) => Math.abs(offset) <= TOLERANCE,
  );
}

/** Finds the things that a segment is drawn over. */
export class SegmentIndex<T extends { segment: Segment }> {
  private readonly index: LineIndex<Line & { thing: T }> | undefined;

  constructor(things: readonly T[]) {
    const lines = things.map((thing) => {
      const { x1, y1, x2, y2 } = toLine(thing.segment);
      return { x1, y1, x2, y2, thing };
    });
    this.index = lines.length > 0 ? new LineIndex(lines.filter(hasLength), OVER) : undefined;
  }

  /** Those that share a stretch with it, or look as if they did. */
  under(segment: Segment): T[] {
    return this.find(segment, liesUnder);
  }

  /** Those of them that lie on the very same line. */
  inLineWith(segment: Segment): T[] {
    return this.find(segment, (line, cover) => liesUnder(line, cover) && isInLine(line, cover));
  }

  private find(segment: Segment, test: (line: Line, cover: Line) => boolean): T[] {
    if (!this.index) return [];
    const cover = toLine(segment);
    const found = new Set<T>();
    if (hasLength(cover)) this.index.each(cover, (line) => test(line, cover) && found.add(line.thing));
    return [...found];
  }
}

/** How many pairs, one of each list, lie near enough that finding the overlaps has to compare them. */
export function nearPairs(segments: readonly Segment[], others: readonly Segment[]): number {
  if (segments.length === 0 || others.length === 0) return 0;
  const index = new LineIndex(others.map(toLine), OVER);
  return segments.reduce((sum, segment) => sum + index.count(toLine(segment)), 0);
}

/** A test that passes whatever could lie under one of these, and little else if they are close together. */
export function nearAny(segments: readonly Segment[]): (segment: Segment) => boolean {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const segment of segments) {
    left = Math.min(left, segment[0] - 1, segment[2] - 1);
    top = Math.min(top, segment[1] - 1, segment[3] - 1);
    right = Math.max(right, segment[0] + 1, segment[2] + 1);
    bottom = Math.max(bottom, segment[1] + 1, segment[3] + 1);
  }
  return (segment) =>
    Math.max(segment[0], segment[2]) >= left &&
    Math.max(segment[1], segment[3]) >= top &&
    Math.min(segment[0], segment[2]) <= right &&
    Math.min(segment[1], segment[3]) <= bottom;
}

/** What is left of a segment without the stretches that these lie over. */
export function partsBeside(segment: Segment, covers: readonly Segment[]): Segment[] {
  if (covers.length === 0) return [segment];
  const line = toLine(segment);
  const gaps = covers.map((cover) => spanUnder(line, toLine(cover), OVER)).filter((gap) => gap !== undefined);
  return spansOutside(gaps)
    .map((span) => partOf(line, span))
    .filter((part) => lengthOf(part) > TOLERANCE)
    .map(toSegment);
}

/** A segment, lengthened until it reaches as far as all these do. */
export function spanningAll(segment: Segment, others: readonly Segment[]): Segment {
  const line = toLine(segment);
  let [start, end] = [0, 1];
  for (const { x1, y1, x2, y2 } of others.map(toLine)) {
    const ends = [fractionAlong(line, x1, y1), fractionAlong(line, x2, y2)];
    [start, end] = [Math.min(start, ...ends), Math.max(end, ...ends)];
  }
  return toSegment(partOf(line, [start, end]));
}
