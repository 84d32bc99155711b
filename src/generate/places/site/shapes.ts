// Cells and rectangles, as a builder thinks of them.
import type { Cell, Rect, Segment } from '../../../board/index.ts';

export const NORTH: Cell = [0, -1];
export const EAST: Cell = [1, 0];
export const SOUTH: Cell = [0, 1];
export const WEST: Cell = [-1, 0];
export const SIDES: readonly Cell[] = [NORTH, EAST, SOUTH, WEST];

export const step = (cell: Cell, way: Cell, times = 1): Cell => [cell[0] + way[0] * times, cell[1] + way[1] * times];
export const sideways = (way: Cell): Cell => [Math.abs(way[1]), Math.abs(way[0])];
export const apart = (a: Cell, b: Cell): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
export const areaOf = (rect: Rect): number => rect[2] * rect[3];
export const grown = ([x, y, width, height]: Rect, by: number): Rect => [
  x - by,
  y - by,
  width + 2 * by,
  height + 2 * by,
];
/** The square of cells that are no further than `reach` from one. */
export const around = (cell: Cell, reach: number): Rect => grown([...cell, 1, 1], reach);
export const middleOf = ([x, y, width, height]: Rect): Cell => [x + (width >> 1), y + (height >> 1)];

export function holds(rect: Rect, cell: Cell): boolean {
  return cell[0] >= rect[0] && cell[1] >= rect[1] && cell[0] < rect[0] + rect[2] && cell[1] < rect[1] + rect[3];
}

/** The smallest rectangle that holds both cells. */
export function spanning(a: Cell, b: Cell): Rect {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.abs(a[0] - b[0]) + 1, Math.abs(a[1] - b[1]) + 1];
}

export function cellsOf([left, top, width, height]: Rect): Cell[] {
  const cells: Cell[] = [];
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) cells.push([x, y]);
  return cells;
}

/** Clockwise from the top left. */
export function cornersOf([x, y, width, height]: Rect): [Cell, Cell, Cell, Cell] {
  const [right, bottom] = [x + width - 1, y + height - 1];
  return [
    [x, y],
    [right, y],
    [right, bottom],
    [x, bottom],
  ];
}

/** Each cell of a line that runs across or down from one point to the next. */
export function lineThrough(...points: Cell[]): Cell[] {
  const cells = points.slice(0, 1);
  for (const to of points) {
    for (let at = cells.at(-1) ?? to; apart(at, to) > 0; cells.push(at)) {
      at = step(at, at[0] === to[0] ? [0, Math.sign(to[1] - at[1])] : [Math.sign(to[0] - at[0]), 0]);
    }
  }
  return cells;
}

/** The cells just outside a rectangle, in order round it. */
export function ringOf(rect: Rect): Cell[] {
  const corners = cornersOf(grown(rect, 1));
  return lineThrough(...corners, corners[0]).slice(1);
}

/** The cells inside a rectangle, along one of its sides. */
export function edgeOf([x, y, width, height]: Rect, [across, down]: Cell): Cell[] {
  return cellsOf([
    across > 0 ? x + width - 1 : x,
    down > 0 ? y + height - 1 : y,
    across ? 1 : width,
    down ? 1 : height,
  ]);
}

/** The line between two neighbours. */
export function sideBetween(a: Cell, b: Cell): Segment {
  const [x, y] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return a[0] === b[0] ? [x, y, x + 1, y] : [x, y, x, y + 1];
}

/** The side of `from` that most faces `to`. */
export function sideTowards(from: Cell, to: Cell): Cell {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? EAST : WEST;
  return down > 0 ? SOUTH : NORTH;
}

/** The first of those that score least. */
export function least<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let [best, lowest]: [T | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const scored = score(item);
    if (scored < lowest) [best, lowest] = [item, scored];
  }
  return best;
}
