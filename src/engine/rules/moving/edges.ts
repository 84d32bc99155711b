// S-11: a walk that ends by going over an edge.
import {
  type Board,
  type Cell,
  crossingOf,
  exceeds,
  FACINGS,
  findPath,
  isOnBoard,
  isWalledOff,
  MOST_DROP,
  MOST_RISE,
  stepOfFacing,
  type WalkOptions,
} from '../../../board/index.ts';
import type { Situation } from '../../ruleset/situation.ts';

/** A level in the game's unit, without the noise that dividing and multiplying leave. */
export function heightOf({ ruleset }: Pick<Situation, 'ruleset'>, level: number): number {
  return Math.round(level * ruleset.unit.perCell * 1e6) / 1e6;
}

/** The shortest walk to the brink above `to`, and the step off it. `cost` and `drop` are in cells. */
export function wayOverEdge(
  board: Board,
  from: Cell,
  to: Cell,
  options: WalkOptions,
): { cells: Cell[]; cost: number; drop: number } | undefined {
  // E-12: a large body goes clear of the edge in one stride.
  const { size = 1 } = options;
  const ways = FACINGS.map(stepOfFacing).flatMap(([dx, dy]) => {
    const brink = { at: [to[0] + size * dx, to[1] + size * dy] as Cell, size };
    if (!isOnBoard(board, brink.at) || isWalledOff(board, brink, to)) return [];
    const { rise, drop } = crossingOf(board, brink, to);
    const path = exceeds(drop, MOST_DROP) && !exceeds(rise, MOST_RISE) && findPath(board, from, brink.at, options);
    return path ? { cells: [...path.cells, to], cost: path.cost + size, drop } : [];
  });
  return ways.sort((a, b) => a.cost - b.cost || a.drop - b.drop)[0];
}
