// A spreadsheet's cells, whichever kind of file they came from.
import { unreadable } from '../../files/fault.ts';

/** Enough for a roster of the most characters, one a column. */
export const MOST_CELLS_ACROSS = 2_250;
export const MOST_LINES = 20_000;
export const MOST_CELLS = 1_000_000;

export interface GridCell {
  text: string;
  line: number;
  /** It only repeats a merged cell above it or to its left. */
  merged?: boolean;
  /** It is any part of a merged cell, the first included. */
  spans?: boolean;
}

export interface Grid {
  file: string;
  /** The sheet's own name, in a workbook. */
  title?: string;
  /** None is empty. */
  lines: GridCell[][];
  /** A cell past the header's last one may be a piece of another, which held the separator. */
  isDelimited?: boolean;
}

export function textsOf(cells: readonly GridCell[]): string[] {
  return cells.map(({ text }) => text);
}

/** Takes lines one by one, so that a file past the limits is refused before it is all in memory. */
export function gridBuilder(file: string): { lines: GridCell[][]; add(cells: GridCell[]): void } {
  const lines: GridCell[][] = [];
  let widest = 0;
  return {
    lines,
    add(cells) {
      if (!cells.some(({ text }) => text)) return;
      let width = cells.length;
      while (width > MOST_CELLS_ACROSS && !cells[width - 1]?.text) width--;
      lines.push(cells.slice(0, width));
      widest = Math.max(widest, width);
      if (widest > MOST_CELLS_ACROSS || lines.length > MOST_LINES || widest * lines.length > MOST_CELLS)
        throw tooLarge(file, cells[0]?.line);
    },
  };
}

export function tooLarge(file: string, line?: number): Error {
  const limits = `${MOST_LINES} rows, ${MOST_CELLS_ACROSS} columns and ${MOST_CELLS} cells`;
  return unreadable(file, `A spreadsheet may have at most ${limits}. Copy the characters into a smaller one.`, line);
}

/** Rows for columns. A cell keeps the line that it is on. */
export function transposed(lines: readonly GridCell[][]): GridCell[][] {
  const width = lines.reduce((widest, { length }) => Math.max(widest, length), 0);
  const column = (_: unknown, at: number): GridCell[] =>
    lines.map((cells) => cells[at] ?? { text: '', line: cells[0]?.line ?? 0 });
  return Array.from({ length: width }, column).filter((cells) => cells.some(({ text }) => text));
}

/** The first few cells of a line, for a person to know a reading by. */
export function glimpseOf(texts: readonly string[]): string {
  return texts.filter(Boolean).slice(0, 4).join(' · ').replace(/\s+/g, ' ').slice(0, 60);
}

/** Of a header and the line under it. */
export function glimpseFrom(lines: readonly GridCell[][], header: number): string {
  const shown = lines.slice(header, header + 2);
  return shown.map((cells) => glimpseOf(textsOf(cells))).join('\n');
}
