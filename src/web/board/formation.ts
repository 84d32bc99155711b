// Where several tokens land when the GM moves them together.
import { type Board, type Cell, isOnBoard, isSolid, reachableCells } from '../../board/index.ts';

/** How many steps from the destination a free cell is looked for. */
const SPREAD = 25;

/**
 * A cell for each of `wanted`: that one if it is free, and otherwise the free cell nearest `anchor` on foot, so that
 * nobody spills through a wall. Undefined if there is no room for them all.
 */
export function landingCells(
  board: Board,
  taken: readonly Cell[],
  anchor: Cell,
  wanted: readonly Cell[],
): Cell[] | undefined {
  if (!isOnBoard(board, anchor)) return undefined;
  const used = new Set(taken.map(String));
  const claim = (cell: Cell): boolean => {
    if (used.has(`${cell}`) || !isOnBoard(board, cell) || isSolid(board, cell)) return false;
    used.add(`${cell}`);
    return true;
  };
  const granted = wanted.map((cell) => (claim(cell) ? cell : undefined));
  const near = granted.includes(undefined) ? reachableCells(board, anchor, SPREAD, { diagonals: 'alternating' }) : [];
  const spare = [anchor, ...near.map(({ cell }) => cell)];
  const cells = granted.map((cell) => cell ?? spare.find(claim));
  return cells.every((cell) => cell !== undefined) ? cells : undefined;
}
