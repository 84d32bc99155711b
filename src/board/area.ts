import { type Board, isBlocked, isOnBoard } from './board.ts';
import { type Cell, sameCell } from './cell.ts';

/** `size` is the radius or the length, in cells. */
export interface Area {
  shape: 'radius' | 'cone' | 'line';
  size: number;
}

/** A size converted from another unit may fall a rounding error short of the edge that it means. */
const SLACK = 1 + 1e-14;

function originOf(area: Area, user: Cell, aim: Cell): Cell {
  return area.shape === 'radius' ? aim : user;
}

/** Compares squares, which are whole numbers, so that a centre on the edge is found exactly. */
function inShape(area: Area, user: Cell, aim: Cell, cell: Cell): boolean {
  const origin = originOf(area, user, aim);
  const x = cell[0] - origin[0];
  const y = cell[1] - origin[1];
  const sizeSquared = area.size ** 2 * SLACK;
  if (area.shape === 'radius') return x * x + y * y <= sizeSquared;
  if (sameCell(user, aim) || sameCell(user, cell)) return false;

  const aimX = aim[0] - user[0];
  const aimY = aim[1] - user[1];
  const aimSquared = aimX * aimX + aimY * aimY;
  // Both are scaled by the distance to the aimed cell.
  const ahead = x * aimX + y * aimY;
  const aside = Math.abs(x * aimY - y * aimX);
  if (area.shape === 'cone') return aside <= ahead && x * x + y * y <= sizeSquared;
  return ahead >= 0 && ahead * ahead <= sizeSquared * aimSquared && 4 * aside * aside <= aimSquared;
}

/** Whether an area that `user` aims at `aim` holds a cell (C-11). */
export function inArea(board: Board, area: Area, user: Cell, aim: Cell, cell: Cell): boolean {
  return inShape(area, user, aim, cell) && isOnBoard(board, cell) && !isBlocked(board, originOf(area, user, aim), cell);
}

/** Every cell of an area, row by row. To find who is caught, `inArea` on each character is cheaper. */
export function areaCells(board: Board, area: Area, user: Cell, aim: Cell): Cell[] {
  const [originX, originY] = originOf(area, user, aim);
  const reach = Math.ceil(area.size) + 1;
  const right = Math.min(originX + reach, board.first + board.width - 1);
  const bottom = Math.min(originY + reach, board.first + board.height - 1);
  const cells: Cell[] = [];
  for (let y = Math.max(originY - reach, board.first); y <= bottom; y++) {
    for (let x = Math.max(originX - reach, board.first); x <= right; x++) {
      if (inArea(board, area, user, aim, [x, y])) cells.push([x, y]);
    }
  }
  return cells;
}
