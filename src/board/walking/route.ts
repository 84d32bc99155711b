import { isImpassable, isOnBoard, isSteep } from '../board.ts';
import { type Cell, cellDistance, DIRECTIONS, sameCell } from '../cell.ts';
import { CellMap } from '../cell-map.ts';
import { floodRoute } from './flood.ts';
import { Search, type Visit, type Walk } from './search.ts';
import { cellAlong } from './straight.ts';

/** Most routes are found within this many cells, before a search from the other end would pay. */
const HEAD_START = 24;
/** Past this many, flooding the whole map is quicker. */
const SHORT_SEARCH = 1_000;
/** On a board too large to flood, a search gives up after this many cells, beyond those of the straight line. */
const LONG_SEARCH = 5_000;

/** The cells of a route with both its ends, or why there is none. */
type Outcome = Cell[] | 'no way' | 'gave up';

function trailFrom(last: Visit): Cell[] {
  const cells: Cell[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) cells.push(visit.cell);
  return cells;
}

/** A search starts at each end, so that either being shut in is soon found. */
function shortestRoute(walk: Walk, from: Cell, to: Cell, maxSearched: number): Outcome {
  const outward = new Search(walk, from, to);
  let homeward: Search | undefined;
  for (let searched = 0; searched < maxSearched; searched++) {
    const out = outward.next();
    if (!out) return 'no way';
    if (sameCell(out.cell, to)) return trailFrom(out).reverse();
    if (searched < HEAD_START) continue;
    homeward ??= new Search({ ...walk, backwards: true }, to, from);
    const home = homeward.next();
    if (!home) return 'no way';
    if (sameCell(home.cell, from)) return trailFrom(home);
  }
  return 'gave up';
}

function remembering(test: (cell: Cell) => boolean): (cell: Cell) => boolean {
  const answers = new CellMap<boolean>();
  return (cell) => {
    const answer = answers.get(cell[0], cell[1]) ?? test(cell);
    answers.set(cell[0], cell[1], answer);
    return answer;
  };
}

function someNeighbour(cell: Cell, test: (neighbour: Cell) => boolean): boolean {
  return DIRECTIONS.some((step) => test([cell[0] + step[0], cell[1] + step[1]]));
}

/**
 * A route that keeps to the straight line and to the shores of obstacles. There is one whenever there is any route,
 * and finding it takes time by the length of those shores, not by the area of the map.
 */
export function shoreRoute(walk: Walk, from: Cell, to: Cell): Outcome {
  const isHemmed = remembering((cell) =>
    someNeighbour(
      cell,
      (next) =>
        !isOnBoard(walk.board, next) ||
        !walk.canEnter(next) ||
        isImpassable(walk.board, cell, next) ||
        isSteep(walk.board, cell, next) ||
        isSteep(walk.board, next, cell),
    ),
  );
  const isOnLine = (cell: Cell): boolean => sameCell(cell, cellAlong(from, to, cellDistance(from, cell, 'one')));
  const canEnter = remembering(
    (cell) => walk.canEnter(cell) && (isOnLine(cell) || isHemmed(cell) || someNeighbour(cell, isHemmed)),
  );
  return shortestRoute({ ...walk, canEnter, limit: Infinity }, from, to, LONG_SEARCH);
}

/** The shortest route. On a board too large to flood, a long detour may be longer than that, or not be found. */
export function findRoute(walk: Walk, from: Cell, to: Cell): Cell[] | undefined {
  const { steps } = walk.board.impassable();
  let outcome = shortestRoute(walk, from, to, steps ? SHORT_SEARCH : LONG_SEARCH + cellDistance(from, to, 'one'));
  if (outcome === 'gave up' && steps) return floodRoute(walk, steps, from, to);
  if (outcome === 'gave up') outcome = shoreRoute(walk, from, to);
  return Array.isArray(outcome) ? outcome : undefined;
}
