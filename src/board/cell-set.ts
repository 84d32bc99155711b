import type { Rect } from './cell.ts';

const RADIX = 36;

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** A set of the cells of one map, a bit each. Cells off the map are never in it, and adding them does nothing. */
export class CellSet {
  readonly width: number;
  readonly height: number;
  private readonly words: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.words = new Int32Array(Math.ceil((width * height) / 32));
  }

  /** Reads what `encode` wrote for a map of the same size. */
  static decode(width: number, height: number, text: string): CellSet {
    const set = new CellSet(width, height);
    let position = 0;
    for (const [index, run] of (text === '' ? [] : text.split('.')).entries()) {
      const end = position + Number.parseInt(run, RADIX);
      if (!/^[0-9a-z]+$/.test(run) || end > width * height) {
        throw new RangeError(`The text is not a set of cells of a ${width} x ${height} map.`);
      }
      if (index % 2 === 1) set.fill(position, end, true);
      position = end;
    }
    return set;
  }

  get size(): number {
    return this.words.reduce((sum, word) => sum + countBits(word), 0);
  }

  has(x: number, y: number): boolean {
    return this.covers(x, y) && this.bit(y * this.width + x);
  }

  /** Whether it holds any cell of a rectangle. */
  meets([x, y, width, height]: Rect): boolean {
    const right = Math.min(this.width, Math.ceil(x + width));
    const bottom = Math.min(this.height, Math.ceil(y + height));
    for (let row = Math.max(0, Math.floor(y)); row < bottom; row++) {
      for (let column = Math.max(0, Math.floor(x)); column < right; column++) if (this.has(column, row)) return true;
    }
    return false;
  }

  /** The least part of a rectangle that holds all the cells that it meets, if it meets any. */
  boundsWithin([x, y, width, height]: Rect): Rect | undefined {
    const [first, end] = [Math.max(0, Math.floor(x)), Math.min(this.width, Math.ceil(x + width))];
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (let row = Math.max(0, Math.floor(y)); row < Math.min(this.height, y + height); row++) {
      for (let column = first; column < end; ) {
        const position = row * this.width + column;
        const count = Math.min(32 - (position % 32), end - column);
        const bits = (this.word(position >>> 5) >>> position) & (-1 >>> (32 - count));
        if (bits !== 0) {
          left = Math.min(left, column + lowestBit(bits));
          right = Math.max(right, column + 32 - Math.clz32(bits));
          top = Math.min(top, row);
          bottom = row + 1;
        }
        column += count;
      }
    }
    if (right === 0) return undefined;
    [left, top] = [Math.max(x, left), Math.max(y, top)];
    return [left, top, Math.min(x + width, right) - left, Math.min(y + height, bottom) - top];
  }

  /** The least rectangle that holds them all. */
  bounds(): Rect {
    let [left, top, right, bottom] = [this.width, this.height, 0, 0];
    this.forEach((x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    });
    return right === 0 ? [0, 0, 0, 0] : [left, top, right - left, bottom - top];
  }

  /** The same cells on a map of another size. */
  resized(width: number, height: number): CellSet {
    const copy = new CellSet(width, height);
    for (let y = 0; y < Math.min(height, this.height); y++) {
      for (let x = 0; x < Math.min(width, this.width); x++) if (this.has(x, y)) copy.add(x, y);
    }
    return copy;
  }

  add(x: number, y: number): void {
    if (!this.covers(x, y)) return;
    const position = y * this.width + x;
    this.words[position >>> 5] = this.word(position >>> 5) | (1 << position);
  }

  /** Adds the cells of a row from one column to another, both included and on the map. */
  addRun(y: number, left: number, right: number): void {
    this.fill(y * this.width + left, y * this.width + right + 1, true);
  }

  addRect(rect: Rect): void {
    this.fillRect(rect, true);
  }

  deleteRect(rect: Rect): void {
    this.fillRect(rect, false);
  }

  /** Adds the cells of a set of the same size, and tells whether any was new. */
  union(other: CellSet): boolean {
    if (other.width !== this.width || other.height !== this.height) {
      throw new RangeError('Sets of cells from maps of different sizes cannot be joined.');
    }
    let grew = false;
    for (let index = 0; index < this.words.length; index++) {
      const joined = this.word(index) | other.word(index);
      grew ||= joined !== this.word(index);
      this.words[index] = joined;
    }
    return grew;
  }

  subtract(other: CellSet): void {
    for (let index = 0; index < this.words.length; index++) this.words[index] = this.word(index) & ~other.word(index);
  }

  /** Row by row. */
  forEach(visit: (x: number, y: number) => void): void {
    this.forEachDifference(new CellSet(this.width, this.height), visit);
  }

  /** Visits the cells that are in just one of this and another set of the same size. */
  forEachDifference(other: CellSet, visit: (x: number, y: number) => void): void {
    for (let index = 0; index < this.words.length; index++) {
      for (let rest = this.word(index) ^ other.word(index); rest !== 0; rest &= rest - 1) {
        const position = index * 32 + lowestBit(rest);
        visit(position % this.width, Math.floor(position / this.width));
      }
    }
  }

  clone(): CellSet {
    const copy = new CellSet(this.width, this.height);
    copy.words.set(this.words);
    return copy;
  }

  /**
   * The lengths of the runs of absent and present cells in turn, row by row, in base 36 with dots between.
   * A last run of absent cells is left out. Tables store this text, so it must stay readable.
   */
  encode(): string {
    const runs: string[] = [];
    const total = this.width * this.height;
    for (let start = 0, isPresent = false; start < total; isPresent = !isPresent) {
      const end = Math.min(total, this.endOfRun(start, isPresent));
      if (isPresent || end < total) runs.push((end - start).toString(RADIX));
      start = end;
    }
    return runs.join('.');
  }

  private endOfRun(start: number, isPresent: boolean): number {
    for (let index = start >>> 5, mask = -1 << start; index < this.words.length; index++, mask = -1) {
      const others = (isPresent ? ~this.word(index) : this.word(index)) & mask;
      if (others !== 0) return index * 32 + lowestBit(others);
    }
    return this.words.length * 32;
  }

  private covers(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private word(index: number): number {
    return this.words[index] ?? 0;
  }

  private bit(position: number): boolean {
    return (this.word(position >>> 5) & (1 << position)) !== 0;
  }

  /** A rectangle with fractional edges holds the cells whose centres it covers. */
  private fillRect([x, y, width, height]: Rect, isPresent: boolean): void {
    const left = Math.max(0, Math.round(x));
    const right = Math.min(this.width, Math.round(x + width));
    const bottom = Math.min(this.height, Math.round(y + height));
    for (let row = Math.max(0, Math.round(y)); row < bottom; row++) {
      this.fill(row * this.width + left, row * this.width + right, isPresent);
    }
  }

  private fill(start: number, end: number, isPresent: boolean): void {
    for (let position = start; position < end; ) {
      const count = Math.min(32 - (position % 32), end - position);
      const mask = (-1 >>> (32 - count)) << position;
      const index = position >>> 5;
      this.words[index] = isPresent ? this.word(index) | mask : this.word(index) & ~mask;
      position += count;
    }
  }
}
