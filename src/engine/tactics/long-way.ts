// the way to a goal that neither a walk nor one climb leads to.
import { type Board, type Cell, canBodyStep, climbsFrom, DIRECTIONS } from '../../board/index.ts';
import { cellKey } from '../state/tokens-by-cell.ts';
import type { Outlook } from './outlook.ts';
import type { RoutePlanner, Trip } from './route-planner.ts';

/** As many steps as it would walk to be spared one climb. */
const CLIMB_COST = 6;
/** The search is made again for every move, so it gives up after this many cells. */
const MOST_CELLS = 2_500;

interface Place {
  at: Cell;
  before?: Place;
}

function cellsTo(end: Place): Cell[] {
  const cells: Cell[] = [];
  for (let place = end; place.before; place = place.before) cells.push(place.at);
  return cells.reverse();
}

/** Each cell entered, by steps and any number of climbs, up to the nearest from which the goal is in reach. */
export function longWay(outlook: Outlook, routes: RoutePlanner, board: Board, trip: Trip): Cell[] | undefined {
  const { explored } = outlook;
  const { from, size } = routes;
  const visited = new Set<number>();
  const byCost: Place[][] = [[{ at: from }]];
  const offer = (at: Cell, before: Place, cost: number): void => {
    if (visited.has(cellKey(at[0], at[1])) || explored?.has(at[0], at[1]) === false) return;
    byCost[cost] ??= [];
    byCost[cost].push({ at, before });
  };
  for (let cost = 0; cost < byCost.length && visited.size < MOST_CELLS; cost++) {
    for (const place of byCost[cost] ?? []) {
      const { at } = place;
      if (visited.has(cellKey(at[0], at[1]))) continue;
      visited.add(cellKey(at[0], at[1]));
      const there = place.before && routes.whoIsAt(at);
      if (there === 'stranger') continue;
      if (!there && outlook.reaches(at, trip.goal, trip.reach)) return cellsTo(place);
      for (const [across, down] of DIRECTIONS) {
        const next: Cell = [at[0] + across, at[1] + down];
        if (canBodyStep(board, { at, size }, next)) offer(next, place, cost + 1);
      }
      // An ally can be walked past, but a climb must begin and end on free ground.
      for (const { to } of there ? [] : climbsFrom(board, { at, size }))
        if (!routes.whoIsAt(to)) offer(to, place, cost + CLIMB_COST);
    }
  }
  return undefined;
}
