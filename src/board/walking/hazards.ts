// Places that a walker would rather go round, such as a trap that has been found.
import { areaCells } from '../area.ts';
import type { Board } from '../board.ts';
import { areaCatches, type Body } from '../body.ts';
import type { Cell } from '../cell.ts';
import { findPath, reachableCells, type WalkOptions } from './path.ts';

/** With no `radius`, in cells, it is one cell. */
export interface Hazard {
  at: Cell;
  radius?: number;
}

export function cellsOfHazard(board: Board, { at, radius = 0 }: Hazard): Cell[] {
  return areaCells(board, { shape: 'radius', size: radius }, at, at);
}

export function touchesHazard(board: Board, { at, radius = 0 }: Hazard, body: Body): boolean {
  return areaCatches(board, { shape: 'radius', size: radius }, { at }, at, body);
}

/** The same walk, kept to the places that are clear. */
function keptTo<Options extends WalkOptions>(options: Options, isClear: (at: Cell) => boolean): Options {
  const { canStand } = options;
  return { ...options, canStand: (at: Cell) => isClear(at) && (canStand?.(at) ?? true) };
}

/** As `findPath`, but round the hazards if there is such a way. One that covers the goal is entered on purpose. */
export function findPathRound(
  board: Board,
  from: Cell,
  to: Cell,
  options: WalkOptions & { limit?: number },
  hazards: readonly Hazard[],
): ReturnType<typeof findPath> {
  const { size } = options;
  const straight = findPath(board, from, to, options);
  const shunned = hazards.filter((hazard) => !touchesHazard(board, hazard, { at: to, size }));
  const isClear = (at: Cell): boolean => !shunned.some((hazard) => touchesHazard(board, hazard, { at, size }));
  if (!straight || straight.cells.every(isClear)) return straight;
  return findPath(board, from, to, keptTo(options, isClear)) ?? straight;
}

/** As `reachableCells`, at what `findPathRound` would cost. A way round is looked for up to `furthest` cells. */
export function reachableRound(
  board: Board,
  from: Cell,
  budget: number,
  { furthest, ...options }: WalkOptions & { furthest: number },
  hazards: readonly Hazard[],
): ReturnType<typeof reachableCells> {
  const straight = reachableCells(board, from, budget, options);
  const { size } = options;
  const isClear = (at: Cell): boolean => !hazards.some((hazard) => touchesHazard(board, hazard, { at, size }));
  if (straight.every(({ cell }) => isClear(cell))) return straight;
  const round = reachableCells(board, from, furthest, keptTo(options, isClear));
  const costs = new Map(round.map(({ cell, cost }) => [`${cell}`, cost]));
  return straight.map((one) => ({ ...one, cost: costs.get(`${one.cell}`) ?? one.cost }));
}
