// E-8: cells that can be seen into, but not through.
import type { Cell } from './cell.ts';
import type { CellRuns } from './cell-runs.ts';
import { CellSet } from './cell-set.ts';

export class Mist {
  private readonly first: Cell;
  private readonly last: Cell;
  /** Counted from `first`. */
  private readonly cells: CellSet;

  /** `runs` has at least one cell. */
  constructor(runs: CellRuns) {
    const rows = runs.map(([, y]) => y);
    const [left, top] = [Math.min(...runs.map(([x]) => x)), Math.min(...rows)];
    this.first = [left, top];
    this.last = [Math.max(...runs.map(([x, , width]) => x + width - 1)), Math.max(...rows)];
    this.cells = new CellSet(this.last[0] - left + 1, this.last[1] - top + 1);
    for (const [x, y, width] of runs) this.cells.addRect([x - left, y - top, width, 1]);
  }

  fills([x, y]: Cell): boolean {
    return this.cells.has(x - this.first[0], y - this.first[1]);
  }

  /** Whether it fills a cell on the way between two others. A line that runs between two cells needs both filled. */
  lies(a: Cell, b: Cell): boolean {
    const [along, aside] = Math.abs(b[0] - a[0]) >= Math.abs(b[1] - a[1]) ? ([0, 1] as const) : ([1, 0] as const);
    const { first, last, cells } = this;
    if (Math.max(a[aside], b[aside]) < first[aside] || Math.min(a[aside], b[aside]) > last[aside]) return false;
    const fills = (step: number, offset: number): boolean =>
      along === 0 ? cells.has(step - first[0], offset - first[1]) : cells.has(offset - first[0], step - first[1]);
    const end = Math.min(Math.max(a[along], b[along]) - 1, last[along]);
    for (let step = Math.max(Math.min(a[along], b[along]) + 1, first[along]); step <= end; step++) {
      const offset = a[aside] + ((step - a[along]) * (b[aside] - a[aside])) / (b[along] - a[along]);
      if (fills(step, Math.floor(offset + 0.5)) && fills(step, Math.ceil(offset - 0.5))) return true;
    }
    return false;
  }
}
