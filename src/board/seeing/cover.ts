// S-4: solids and smoke.
import { type Board, isBlocked, isSolid } from '../board.ts';
import { type Cell, DIRECTIONS, sameCell } from '../cell.ts';

function isCover(board: Board, cell: Cell): boolean {
  return isSolid(board, cell) || board.mists().some((mist) => mist.fills(cell));
}

/** Whether a cell is in cover, or next to cover that lies less than 45 degrees off the line to the watcher. */
export function hasCover(board: Board, watcher: Cell, cell: Cell): boolean {
  if (isCover(board, cell)) return true;
  const across = watcher[0] - cell[0];
  const down = watcher[1] - cell[1];
  return DIRECTIONS.some(([x, y]) => {
    if (across * x + down * y <= Math.abs(across * y - down * x)) return false;
    const next: Cell = [cell[0] + x, cell[1] + y];
    return isCover(board, next) && !sameCell(next, watcher) && !isBlocked(board, cell, next);
  });
}
