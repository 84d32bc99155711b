import type { Cell } from '../cell.ts';
import { HAIR, type Line, lengthOf, lineBetween, stops, UNIT } from './line.ts';
import { LineIndex } from './line-index.ts';
import { stepBit, stepTable } from './step-table.ts';

/** The cells of the largest map that can be drawn. */
export const MOST_CELLS = 500 * 500;
/** As long as every side of all those cells. */
const MOST_MARKED = 2 * MOST_CELLS * UNIT;

/** The lines that stop one thing on a map: sight, or steps. Nothing is worked out until it is asked for. */
export class Blockers {
  readonly lines: readonly Line[];
  private readonly width: number;
  private readonly height: number;
  private readonly hasTable: boolean;
  private lineIndex: LineIndex | undefined;
  private table: Uint8Array | undefined;

  constructor(lines: readonly Line[], width: number, height: number) {
    this.lines = lines;
    this.width = width;
    this.height = height;
    this.hasTable = width * height <= MOST_CELLS && lines.reduce((sum, line) => sum + lengthOf(line), 0) <= MOST_MARKED;
  }

  /** Undefined on a board too large for one, or with so much wall that marking it all would take too long. */
  get steps(): Uint8Array | undefined {
    if (this.hasTable) this.table ??= stepTable(this.lines, this.width, this.height);
    return this.table;
  }

  get index(): LineIndex {
    this.lineIndex ??= new LineIndex(this.lines, 2 * HAIR);
    return this.lineIndex;
  }

  /** Whether any lies between two cell centres. */
  separate(a: Cell, b: Cell): boolean {
    const ray = lineBetween(a, b);
    return this.index.some(ray, (barrier) => stops(barrier, ray));
  }

  /** `separate` for two neighbours on the map. */
  stopStep(x: number, y: number, across: number, down: number): boolean {
    if (this.lines.length === 0) return false;
    const steps = this.table ?? this.steps;
    if (!steps) return this.separate([x, y], [x + across, y + down]);
    return ((steps[y * this.width + x] as number) & stepBit(across, down)) !== 0;
  }
}
