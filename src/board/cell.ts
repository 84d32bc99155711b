/** A column and a row. Cell [0, 0] spans 0..1 both ways, and y grows downward. */
export type Cell = readonly [x: number, y: number];

export type Rect = readonly [x: number, y: number, width: number, height: number];

/** Whether a diagonal step costs 1, or 1 and 2 in turn. */
export type Diagonals = 'one' | 'alternating';

/** The eight steps, clockwise from east. */
export const DIRECTIONS: readonly Cell[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** The cost of walking from one cell to another with nothing in the way (C-10). */
export function cellDistance(a: Cell, b: Cell, diagonals: Diagonals): number {
  const across = Math.abs(a[0] - b[0]);
  const down = Math.abs(a[1] - b[1]);
  return Math.max(across, down) + (diagonals === 'alternating' ? Math.floor(Math.min(across, down) / 2) : 0);
}

/** The step that best continues the line from `from` through `to`; [0, 0] when they are the same cell. */
export function directionAway(from: Cell, to: Cell): Cell {
  if (sameCell(from, to)) return [0, 0];
  const eighths = Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / (Math.PI / 4));
  return DIRECTIONS.at(eighths) ?? [0, 0];
}

/** As the crow flies. It only ranks places: no rule measures by it. */
export function straightDistance(a: Cell, b: Cell): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
