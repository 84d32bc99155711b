// Which steps of a map are blocked. Steps run along four families of lines through the cell centres: rows, columns and
// the two diagonals. Each barrier marks the steps on the lines that it crosses, so the cost follows its length.
import { DIRECTIONS } from '../cell.ts';
import { HAIR, type Line, UNIT } from './line.ts';

/** In the units of a Line. A crossing that rounding leaves this near to a centre is on it. */
const MARGIN = 1e-3;
const HALF = UNIT / 2;

/** Each of the eight steps out of a cell has a bit. */
export function stepBit(across: number, down: number): number {
  const index = 3 * down + across + 4;
  return 1 << (index > 4 ? index - 1 : index);
}

/** The lines that run one way. A point is given by which line it is on, and how far along that line. */
class Family {
  private readonly table: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  private readonly across: number;
  private readonly down: number;

  constructor(table: Uint8Array, width: number, across: number, down: number) {
    this.table = table;
    this.width = width;
    this.height = table.length / width;
    this.across = across;
    this.down = down;
  }

  cross({ x1, y1, x2, y2 }: Line): void {
    const { across, down } = this;
    const along1 = (down ? y1 : x1) - HALF;
    const along2 = (down ? y2 : x2) - HALF;
    const line1 = down ? x1 - HALF - across * along1 : y1 - HALF;
    const line2 = down ? x2 - HALF - across * along2 : y2 - HALF;
    const most = this.width + this.height;
    const last = Math.min(most, Math.floor(Math.max(line1, line2) / UNIT));
    for (let line = Math.max(-most, Math.ceil(Math.min(line1, line2) / UNIT)); line <= last; line++) {
      const at = along1 + ((along2 - along1) * (line * UNIT - line1)) / (line2 - line1);
      if (line1 === line2) this.mark(line, Math.min(along1, along2), Math.max(along1, along2));
      else this.mark(line, at, at);
    }
    this.crossEnd(line1, along1);
    this.crossEnd(line2, along2);
  }

  /** The square at a barrier's end. */
  private crossEnd(endLine: number, along: number): void {
    const lean = this.down * this.across;
    const line = Math.round(endLine / UNIT);
    const miss = line * UNIT - endLine;
    if (Math.abs(miss) > (lean ? 2 * HAIR : HAIR)) return;
    this.mark(line, along - HAIR + Math.max(0, -lean * miss), along + HAIR + Math.min(0, -lean * miss));
  }

  /** Blocks, both ways, each step of a line that meets a stretch of it. */
  private mark(line: number, start: number, end: number): void {
    const { table, width, height, across, down } = this;
    const last = Math.min(width + height, Math.floor((end + MARGIN) / UNIT));
    for (let step = Math.max(0, Math.floor((start - MARGIN) / UNIT)); step <= last; step++) {
      const x = down ? line + across * step : step;
      const y = down ? step : line;
      if (Math.min(x, x + across, y) < 0 || Math.max(x, x + across) >= width || y + down >= height) continue;
      const from = y * width + x;
      const to = from + down * width + across;
      table[from] = (table[from] as number) | stepBit(across, down);
      table[to] = (table[to] as number) | stepBit(-across, -down);
    }
  }
}

/** For each cell, row by row, the bits of the steps out of it that a barrier stops. */
export function stepTable(barriers: readonly Line[], width: number, height: number): Uint8Array {
  const table = new Uint8Array(width * height);
  // The other four directions run back along the same lines.
  for (const [across, down] of DIRECTIONS.slice(0, 4)) {
    const family = new Family(table, width, across, down);
    for (const barrier of barriers) family.cross(barrier);
  }
  return table;
}
