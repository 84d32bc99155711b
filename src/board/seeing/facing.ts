// S-3: which way somebody looks.
import { type Cell, DIRECTIONS, directionAway, sameCell } from '../cell.ts';

/** Clockwise from east, as `DIRECTIONS` are. North is up. */
export const FACINGS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
] as const;
export type Facing = (typeof FACINGS)[number];

export type Arc = 'watched' | 'flank';

export function stepOfFacing(facing: Facing): Cell {
  return DIRECTIONS[FACINGS.indexOf(facing)] as Cell;
}

/** Undefined when they are the same cell. */
export function facingTowards(from: Cell, to: Cell): Facing | undefined {
  const step = directionAway(from, to);
  return FACINGS[DIRECTIONS.findIndex((direction) => sameCell(direction, step))];
}

/** Undefined is behind. A cell on the edge of an arc is in it, and with no facing all round is watched. */
export function arcOf(from: Cell, facing: Facing | undefined, to: Cell): Arc | undefined {
  if (!facing) return 'watched';
  const step = stepOfFacing(facing);
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  const ahead = across * step[0] + down * step[1];
  if (ahead < 0) return undefined;
  return ahead >= Math.abs(across * step[1] - down * step[0]) ? 'watched' : 'flank';
}
