// Finding room for bodies near a point.
import type { Board } from '../board.ts';
import { bodyFits, cellsOfBody, placesCovering, someCellOf } from '../body.ts';
import type { Cell } from '../cell.ts';
import { CellMap } from '../cell-map.ts';
import { reachableCells } from './path.ts';

/** How many steps from the point room is looked for. */
const SPREAD = 25;
const CLOSE = 2;

/** Each `at` where the map has room for a body of a size, nearest first, on the point's own side of any wall. */
export function* placesNear(board: Board, point: Cell, size = 1, spread = SPREAD): Generator<Cell, undefined> {
  const tried = new CellMap<boolean>();
  const isNewRoom = (at: Cell): boolean => {
    if (tried.get(at[0], at[1])) return false;
    tried.set(at[0], at[1], true);
    return bodyFits(board, { at, size });
  };
  for (const at of placesCovering(point, size)) if (isNewRoom(at)) yield at;
  // There is nearly always room close by, and a wide search is slow.
  for (const steps of spread > CLOSE ? [CLOSE, spread] : [spread]) {
    for (const { cell } of reachableCells(board, point, steps, { diagonals: 'alternating' })) {
      for (const at of placesCovering(cell, size)) if (isNewRoom(at)) yield at;
    }
  }
}

/** An `at` for a body of each size in turn, near a point and clear of the rest. Undefined where there is no room. */
export function roomNear(
  board: Board,
  point: Cell,
  sizes: readonly number[],
  isTaken: (cell: Cell) => boolean,
): (Cell | undefined)[] {
  const given = new CellMap<boolean>();
  const isFull = (cell: Cell): boolean => given.get(cell[0], cell[1]) ?? isTaken(cell);
  // A place that was passed over never comes free, so each size's search goes on from where it stopped.
  const searches = new Map<number, Generator<Cell, undefined>>();
  return sizes.map((size) => {
    const places = searches.get(size) ?? placesNear(board, point, size);
    searches.set(size, places);
    let at = places.next().value;
    while (at && someCellOf({ at, size }, isFull)) at = places.next().value;
    for (const [x, y] of at ? cellsOfBody({ at, size }) : []) given.set(x, y, true);
    return at;
  });
}
