// Of floors and pools that overlap, the smaller lies on top: a pond in a garden is wet, and a bridge over a river is dry.
import type { Cell, Rect } from './cell.ts';

const areaOf = ([, , width, height]: Rect): number => width * height;

/** Whether it covers the cell's centre, as a solid must to fill the cell. */
function holds([left, top, width, height]: Rect, cell: Cell): boolean {
  const x = cell[0] + 0.5;
  const y = cell[1] + 0.5;
  return x > left && x <= left + width && y > top && y <= top + height;
}

function overlap([x, y, width, height]: Rect, [left, top, across, down]: Rect): boolean {
  return x < left + across && left < x + width && y < top + down && top < y + height;
}

function surrounds(outer: Rect, inner: Rect): boolean {
  return partsOff(inner, outer).length === 0 && areaOf(outer) > areaOf(inner);
}

/** What is left of a rectangle above, below and to each side of another. */
function partsOff(rect: Rect, cut: Rect): Rect[] {
  if (!overlap(rect, cut)) return [rect];
  const [x, y, width, height] = rect;
  const [top, bottom] = [Math.max(y, cut[1]), Math.min(y + height, cut[1] + cut[3])];
  const parts: Rect[] = [
    [x, y, width, top - y],
    [x, bottom, width, y + height - bottom],
    [x, top, cut[0] - x, bottom - top],
    [cut[0] + cut[2], top, x + width - cut[0] - cut[2], bottom - top],
  ];
  return parts.filter(([, , across, down]) => across > 1e-9 && down > 1e-9);
}

export function isWet(cell: Cell, pools: readonly Rect[], floors: readonly Rect[]): boolean {
  const smallest = (rects: readonly Rect[]): number =>
    rects.reduce((least, rect) => (holds(rect, cell) ? Math.min(least, areaOf(rect)) : least), Infinity);
  const pool = smallest(pools);
  return pool < Infinity && pool <= smallest(floors);
}

/** Where a map shows no water at all, it is left to the table to say where the water is. */
export function canSwimAt(cell: Cell, pools: readonly Rect[], floors: readonly Rect[]): boolean {
  return pools.length === 0 || isWet(cell, pools, floors);
}

/** Cuts a pool until each of these floors lies on top of what is left. */
function beneath(pool: Rect, floors: readonly Rect[]): Rect[] {
  const over = floors.filter((floor) => overlap(floor, pool));
  const sunk = over.find((floor) => areaOf(floor) >= areaOf(pool));
  const rest = over.filter((floor) => floor !== sunk);
  return sunk ? partsOff(pool, sunk).flatMap((part) => beneath(part, rest)) : [pool];
}

/**
 * What is to take a pool's place when a floor, too large to lie on top, is drawn across it. Undefined if the pool is
 * to stay as it is, as it does when the floor is drawn all round it.
 */
export function poolCutBy(pool: Rect, floor: Rect, otherFloors: readonly Rect[]): Rect[] | undefined {
  if (!overlap(pool, floor) || areaOf(floor) < areaOf(pool) || surrounds(floor, pool)) return undefined;
  return beneath(pool, [floor, ...otherFloors.filter((other) => areaOf(other) < areaOf(pool))]);
}
