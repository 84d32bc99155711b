// S-11: the places that a body gets to by climbing or dropping, and the way to one.
import type { Board } from '../board.ts';
import { type Body, bodyFits, crossingOf, isSteepFor, isWalledOff } from '../body.ts';
import { type Cell, cellDistance, DIRECTIONS, straightDistance } from '../cell.ts';
import type { Crossing } from '../relief.ts';
import { reachableCells, type WalkOptions } from './path.ts';

/** How far a climb is looked for, from the climber and from the goal. */
const NEAR = 24;

export interface Climb extends Crossing {
  from: Cell;
  to: Cell;
}

/** The climbs and drops that begin where a body stands. Each takes it clear of its old place. */
export function climbsFrom(board: Board, body: Body): Climb[] {
  if (!board.relief) return [];
  const { at: from, size = 1 } = body;
  return DIRECTIONS.flatMap(([across, down]) => {
    const to: Cell = [from[0] + size * across, from[1] + size * down];
    const isOpen = bodyFits(board, { at: to, size }) && isSteepFor(board, body, to) && !isWalledOff(board, body, to);
    return isOpen ? { from, to, ...crossingOf(board, body, to) } : [];
  });
}

/** The one climb or drop that gets a walker soonest to a goal, and the cells of the whole way. */
export function climbTowards(
  board: Board,
  start: Cell,
  goal: Cell,
  options: WalkOptions,
): (Climb & { cost: number }) | undefined {
  if (!board.relief) return undefined;
  const { diagonals, size, isBarred } = options;
  const around = (cell: Cell, how: WalkOptions): { cell: Cell; cost: number }[] => [
    { cell, cost: 0 },
    ...reachableCells(board, cell, NEAR, how),
  ];
  const onward = new Map(around(goal, { diagonals, size, backwards: true }).map(({ cell, cost }) => [`${cell}`, cost]));
  let best: (Climb & { cost: number; rank: number }) | undefined;
  for (const { cell, cost: walked } of around(start, options)) {
    if (best && walked + cellDistance(cell, goal, 'one') > best.cost) continue;
    for (const climb of climbsFrom(board, { at: cell, size })) {
      const left = onward.get(`${climb.to}`);
      // The far side of a wall may be unexplored, and yet be the goal.
      if (left === undefined || (left > 0 && isBarred?.(climb.to[0], climb.to[1]))) continue;
      const cost = walked + (size ?? 1) + left;
      // Of ways that are as long, the one that ends nearest the goal, and then the straightest.
      const rank = cost + straightDistance(climb.to, goal) / 1e3 + straightDistance(cell, start) / 1e6;
      if (!best || rank < best.rank) best = { ...climb, cost, rank };
    }
  }
  return best;
}
