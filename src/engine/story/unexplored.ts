// Where the ground that a seat has seen gives onto ground that it has not.
import { type Cell, isImpassable, isOnBoard, isSolid, reachableCells, straightDistance } from '../../board/index.ts';
import { cellsOfObject } from '../map/layout.ts';
import { boardAsSeen } from '../perception/last-seen.ts';
import { seesDoor } from '../perception/sees.ts';
import { cellsOfSides, exploredBy } from '../perception/sight.ts';
import type { Viewer } from '../perception/viewer.ts';
import type { Records } from '../state/records.ts';

/** In cells of walking: how far off the unexplored is looked for. */
const FARTHEST = 60;

/** The seen cells from which a step, or a door that is known, leads to an unseen one. */
function edgesOf(records: Records, viewer: Viewer): Cell[] {
  const explored = cellsOfSides(records, viewer, exploredBy);
  if (!explored || viewer.scene === undefined) return [];
  const board = boardAsSeen(records, viewer);
  const isSeen = ([x, y]: Cell): boolean => explored.has(x, y);
  const isUnseen = (cell: Cell): boolean => isOnBoard(board, cell) && !isSeen(cell);
  const edges = [...records.inScene('door', viewer.scene)].flatMap(([door]) => {
    const sides = seesDoor(records, viewer, door) ? cellsOfObject(records, { door }) : [];
    return sides.some(isUnseen) ? sides.filter(isSeen) : [];
  });
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      if (!explored.has(x, y)) continue;
      const at: Cell = [x, y];
      const opens = (next: Cell): boolean => isUnseen(next) && !isSolid(board, at) && !isImpassable(board, at, next);
      if (opens([x - 1, y]) || opens([x + 1, y]) || opens([x, y - 1]) || opens([x, y + 1])) edges.push(at);
    }
  }
  return edges;
}

function nearest(cells: readonly Cell[], to: Cell): Cell | undefined {
  const [first, ...rest] = cells;
  return (
    first && rest.reduce((best, one) => (straightDistance(one, to) < straightDistance(best, to) ? one : best), first)
  );
}

/** It tells the way that a place lies, and nothing of what is there or on the way. */
export function edgeToward(records: Records, viewer: Viewer, place: Cell): Cell | undefined {
  return nearest(edgesOf(records, viewer), place);
}

/** One that can be walked to comes before one that is seen on a roof, or through a window. */
export function edgeNear(records: Records, viewer: Viewer, from: Cell): Cell | undefined {
  const edges = edgesOf(records, viewer);
  if (edges.length === 0) return undefined;
  const [explored, keys] = [cellsOfSides(records, viewer, exploredBy), new Set(edges.map(String))];
  const isBarred = (x: number, y: number): boolean => !explored?.has(x, y);
  const walks = reachableCells(boardAsSeen(records, viewer), from, FARTHEST, { diagonals: 'one', isBarred });
  return [from, ...walks.map(({ cell }) => cell)].find((cell) => keys.has(`${cell}`)) ?? nearest(edges, from);
}
