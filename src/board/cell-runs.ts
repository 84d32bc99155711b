// Some ground, such as a zone covers, as a few runs of cells. They may lie anywhere on the open plain.
import type { Cell, Rect } from './cell.ts';

/** Rectangles one cell high, row by row. */
export type CellRuns = readonly Rect[];

/** `cells` come row by row. */
export function runsOf(cells: readonly Cell[]): Rect[] {
  const runs: [number, number, number, number][] = [];
  for (const [x, y] of cells) {
    const last = runs.at(-1);
    if (last && last[1] === y && last[0] + last[2] === x) last[2]++;
    else runs.push([x, y, 1, 1]);
  }
  return runs;
}

export function cellsOfRuns(runs: CellRuns): Cell[] {
  return runs.flatMap(([left, y, width]) => Array.from({ length: width }, (_, index): Cell => [left + index, y]));
}

export function isInRuns(runs: CellRuns, [x, y]: Cell): boolean {
  return runs.some((run) => run[1] === y && x >= run[0] && x < run[0] + run[2]);
}
