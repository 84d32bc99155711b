// E-7: where a barrier stands. It follows the grid, so that it never runs through the middle of a cell.
import { type Board, isOnBoard } from './board.ts';
import { type Body, nearestCell } from './body.ts';
import type { Cell } from './cell.ts';
import type { Segment } from './walls/line.ts';

/** `length` cells long, centred on the edge of `aim` that faces the user, and cut at the map's edge. */
export function wallAcross({ first, width, height }: Board, user: Body, aim: Cell, length: number): Segment {
  const [x, y] = aim;
  const [fromX, fromY] = nearestCell(user, aim);
  const start = (middle: number): number => Math.max(first, middle + 0.5 - length / 2);
  const end = (middle: number, size: number): number => Math.min(first + size, middle + 0.5 + length / 2);
  if (Math.abs(x - fromX) >= Math.abs(y - fromY)) {
    const edge = x > fromX ? x : x + 1;
    return [edge, start(y), edge, end(y, height)];
  }
  const edge = y > fromY ? y : y + 1;
  return [start(x), edge, end(x, width), edge];
}

/** The cells that touch such a wall on the side away from a body. */
export function cellsBehind(board: Board, [x1, y1, x2, y2]: Segment, { at }: Body): Cell[] {
  const isUpright = x1 === x2;
  const [edge, own, start, end] = isUpright ? [x1, at[0], y1, y2] : [y1, at[1], x1, x2];
  const line = own < edge ? edge : edge - 1;
  const cells: Cell[] = [];
  for (let step = Math.floor(start); step < end; step++) cells.push(isUpright ? [line, step] : [step, line]);
  return cells.filter((cell) => isOnBoard(board, cell));
}
