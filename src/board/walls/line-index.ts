import { type Line, lengthOf, UNIT } from './line.ts';

const MAX_BUCKETS_A_SIDE = 512;
/** Bounds the memory taken by many long lines, each of which is filed in every bucket that it crosses. */
const MAX_ENTRIES = 500_000;

const NONE: readonly never[] = [];

/** A grid of buckets that finds the lines near another line. The outermost buckets reach to infinity. */
export class LineIndex<T extends Line = Line> {
  private readonly left: number;
  private readonly top: number;
  private readonly bucketSize: number;
  private readonly side: number;
  private readonly buckets: (T[] | undefined)[];

  /** A line is found from up to `margin` away; the default only covers rounding. */
  constructor(lines: readonly T[], margin = 2) {
    let [left, top, right, bottom, totalLength] = [Infinity, Infinity, -Infinity, -Infinity, 0];
    for (const line of lines) {
      left = Math.min(left, line.x1, line.x2);
      right = Math.max(right, line.x1, line.x2);
      top = Math.min(top, line.y1, line.y2);
      bottom = Math.max(bottom, line.y1, line.y2);
      totalLength += lengthOf(line);
    }
    const extent = Math.max(right - left, bottom - top, UNIT);
    const wantedSide = Math.min(MAX_BUCKETS_A_SIDE, Math.sqrt(lines.length) + 1);
    this.left = left;
    this.top = top;
    this.bucketSize = Math.max(UNIT, extent / wantedSide, totalLength / MAX_ENTRIES);
    this.side = lines.length === 0 ? 0 : Math.ceil(extent / this.bucketSize);
    this.buckets = new Array(this.side ** 2).fill(undefined);
    for (const line of lines) {
      this.someBucket(line, margin, (bucket) => {
        this.buckets[bucket] ??= [];
        this.buckets[bucket].push(line);
        return false;
      });
    }
  }

  /** Whether any line near `probe` passes the test. A line may be tested more than once. */
  some(probe: Line, test: (line: T) => boolean): boolean {
    return this.someBucket(probe, 0, (bucket) => this.buckets[bucket]?.some(test) ?? false);
  }

  /** Visits each line near `probe`, perhaps more than once. */
  each(probe: Line, visit: (line: T) => unknown): void {
    this.someBucket(probe, 0, (bucket) => {
      for (const line of this.buckets[bucket] ?? NONE) visit(line);
      return false;
    });
  }

  /** How many visits `each` would make. */
  count(probe: Line): number {
    let count = 0;
    this.someBucket(probe, 0, (bucket) => {
      count += this.buckets[bucket]?.length ?? 0;
      return false;
    });
    return count;
  }

  /**
   * Visits the lines near some stretches of a horizontal strip, perhaps more than once. `stretches` holds the left and
   * right of each in turn, and is sorted by the left.
   */
  eachInStrip(top: number, bottom: number, stretches: readonly number[], visit: (line: T) => void): void {
    if (this.side === 0) return;
    for (let row = this.slot(top - this.top); row <= this.slot(bottom - this.top); row++) {
      for (let index = 0, column = 0; index < stretches.length; index += 2) {
        const last = this.slot((stretches[index + 1] as number) - this.left);
        column = Math.max(column, this.slot((stretches[index] as number) - this.left));
        for (; column <= last; column++) for (const line of this.buckets[row * this.side + column] ?? NONE) visit(line);
      }
    }
  }

  private slot(offset: number): number {
    return Math.max(0, Math.min(this.side - 1, Math.floor(offset / this.bucketSize)));
  }

  private someBucket({ x1, y1, x2, y2 }: Line, margin: number, test: (bucket: number) => boolean): boolean {
    if (this.side === 0) return false;
    const minY = Math.min(y1, y2);
    const maxY = Math.max(y1, y2);
    const firstRow = this.slot(minY - margin - this.top);
    const lastRow = this.slot(maxY + margin - this.top);
    const slope = (x2 - x1) / (y2 - y1);
    for (let row = firstRow; row <= lastRow; row++) {
      const rowTop = this.top + row * this.bucketSize;
      const enterY = row === firstRow ? minY : Math.max(minY, rowTop - margin);
      const leaveY = row === lastRow ? maxY : Math.min(maxY, rowTop + this.bucketSize + margin);
      const enterX = y1 === y2 ? x1 : x1 + (enterY - y1) * slope;
      const leaveX = y1 === y2 ? x2 : x1 + (leaveY - y1) * slope;
      const lastColumn = this.slot(Math.max(enterX, leaveX) + margin - this.left);
      for (let column = this.slot(Math.min(enterX, leaveX) - margin - this.left); column <= lastColumn; column++) {
        if (test(row * this.side + column)) return true;
      }
    }
    return false;
  }
}
