// Where the ground that a seat has seen gives onto ground that it has not.
import {
  type Cell,
  CellSet,
  isImpassable,
  isOnBoard,
  isSolid,
  type Rect,
  reachableCells,
  straightDistance,
} from '../../board/index.ts';
import { cellsOfObject } from '../map/layout.ts';
import { boardAsSeen } from '../perception/last-seen.ts';
import { seesDoor } from '../perception/sees.ts';
import { cellsOfSides, exploredBy, eyesKey, MEMORY_KINDS } from '../perception/sight.ts';
import type { Viewer } from '../perception/viewer.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';

/** In cells of walking: how far off the unexplored is looked for. */
const FARTHEST = 60;

/** The side of the squares in which the map is searched for edges. */
const BLOCK = 16;

/** The seen cells that lie next to an unseen one. A square that is all one or all the other is passed over. */
function cellsNearUnseen(explored: CellSet): Cell[] {
  const { width, height } = explored;
  const unseen = new CellSet(width, height);
  unseen.addRect([0, 0, width, height]);
  unseen.subtract(explored);
  const cells: Cell[] = [];
  for (let top = 0; top < height; top += BLOCK) {
    for (let left = 0; left < width; left += BLOCK) {
      const block: Rect = [left, top, BLOCK, BLOCK];
      if (!explored.boundsWithin(block) || !unseen.boundsWithin([left - 1, top - 1, BLOCK + 2, BLOCK + 2])) continue;
      for (let y = top; y < top + BLOCK; y++) {
        for (let x = left; x < left + BLOCK; x++) {
          if (!explored.has(x, y)) continue;
          if (unseen.has(x - 1, y) || unseen.has(x + 1, y) || unseen.has(x, y - 1) || unseen.has(x, y + 1))
            cells.push([x, y]);
        }
      }
    }
  }
  return cells;
}

/** The seen cells from which a step, or a door that is known, leads to an unseen one. All of a side's seats share it. */
const edgesOf = memo(
  MEMORY_KINDS,
  (records: Records, viewer: Viewer): Cell[] => {
    const explored = cellsOfSides(records, viewer, exploredBy);
    if (!explored || viewer.scene === undefined) return [];
    const board = boardAsSeen(records, viewer);
    const isSeen = ([x, y]: Cell): boolean => explored.has(x, y);
    const isUnseen = (cell: Cell): boolean => isOnBoard(board, cell) && !isSeen(cell);
    const atDoors = [...records.inScene('door', viewer.scene)].flatMap(([door]) => {
      const sides = seesDoor(records, viewer, door) ? cellsOfObject(records, { door }) : [];
      return sides.some(isUnseen) ? sides.filter(isSeen) : [];
    });
    const inTheOpen = cellsNearUnseen(explored).filter((at) => {
      const [x, y] = at;
      const opens = (next: Cell): boolean => isUnseen(next) && !isSolid(board, at) && !isImpassable(board, at, next);
      return opens([x - 1, y]) || opens([x + 1, y]) || opens([x, y - 1]) || opens([x, y + 1]);
    });
    // A tie must fall the same way after an undo or a restart, which reorder the doors.
    return [...atDoors.sort(([ax, ay], [bx, by]) => ay - by || ax - bx), ...inTheOpen];
  },
  eyesKey,
);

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
export const edgeNear = memo(
  MEMORY_KINDS,
  (records: Records, viewer: Viewer, from: Cell): Cell | undefined => {
    const edges = edgesOf(records, viewer);
    if (edges.length === 0) return undefined;
    const [explored, keys] = [cellsOfSides(records, viewer, exploredBy), new Set(edges.map(String))];
    const isBarred = (x: number, y: number): boolean => !explored?.has(x, y);
    const walks = reachableCells(boardAsSeen(records, viewer), from, FARTHEST, { diagonals: 'one', isBarred });
    return [from, ...walks.map(({ cell }) => cell)].find((cell) => keys.has(`${cell}`)) ?? nearest(edges, from);
  },
  (viewer, from) => `${eyesKey(viewer)}${from}`,
);
