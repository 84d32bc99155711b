// What lies out of doors: free ground, ponds, roofs, trees and clutter.
import type { Cell, Rect } from '../../../board/index.ts';
import type { FloorLook, SolidLook } from '../../../engine/state/written-map.ts';
import { apart, areaOf, cellsOf, cornersOf, grown, least, ringOf, SIDES, step } from '../site/shapes.ts';
import type { Site } from '../site/site.ts';

export type Size = readonly [width: number, height: number];
export type Thing = readonly [look: SolidLook, ...Size];
export type Region = (cell: Cell) => boolean;

/** In cells. It takes a climb to get over, and no roll to drop from. */
export const WALL_HEIGHT = 2;

export const WOODS = {
  broadleaf: [
    ['tree', 2, 2],
    ['tree', 2, 2],
    ['tree', 3, 3],
    ['pine', 2, 2],
    ['bush', 2, 1],
    ['bush', 1, 1],
  ],
  pines: [
    ['pine', 2, 2],
    ['pine', 2, 2],
    ['pine', 2, 2],
    ['pine', 3, 3],
    ['pine', 2, 2],
    ['rock', 1, 1],
  ],
  bamboo: [
    ['bamboo', 2, 2],
    ['bamboo', 2, 1],
    ['bamboo', 1, 2],
    ['bamboo', 3, 2],
    ['tree', 2, 2],
  ],
  orchard: [
    ['blossom', 2, 2],
    ['blossom', 2, 2],
    ['tree', 2, 2],
    ['bush', 1, 1],
    ['bush', 2, 1],
  ],
} as const satisfies Record<string, readonly Thing[]>;

export const STORES: readonly Thing[] = [
  ['crate', 1, 1],
  ['crate', 2, 1],
  ['barrel', 1, 1],
  ['barrel', 1, 2],
  ['bales', 2, 1],
  ['bales', 1, 2],
];

/** Spare ground of a size, a cell clear of other buildings, that scores least. */
export function findLot(
  site: Site,
  within: Region,
  size: Size,
  score: (lot: Rect) => number = () => 0,
): Rect | undefined {
  const spare = new Set(site.tiles.filter(({ at }) => site.isSpare(at) && within(at)));
  const isSpare = (cell: Cell): boolean => spare.has(site.tile(cell));
  const lots = [...spare]
    .filter(
      ({ at: [x, y] }) =>
        isSpare([x + size[0] - 1, y + size[1] - 1]) && isSpare([x + size[0] - 1, y]) && isSpare([x, y + size[1] - 1]),
    )
    .map(({ at }) => {
      const lot: Rect = [...at, ...size];
      return { lot, rank: score(lot) + site.chance.between(0, 400) / 100 };
    })
    .sort((a, b) => a.rank - b.rank);
  const isClear = (cell: Cell): boolean =>
    !site.tile(cell).room && (!site.tile(cell).built || site.tile(cell).look === 'crag');
  return lots.find(({ lot }) => cellsOf(lot).every(isSpare) && ringOf(lot).every(isClear))?.lot;
}

/** A score for lots that back onto the edge of a region. */
export function atEdgeOf(within: Region): (lot: Rect) => number {
  return ([x, y, width, height]) => {
    const beyond: Cell[] = [
      [x - 1, y + 1],
      [x + width, y + 1],
      [x + 1, y - 1],
      [x + 1, y + height],
    ];
    return -4 * beyond.filter((cell) => !within(cell)).length;
  };
}

/** A rectangle with its corners worn away, each by its own amount. */
export function rounded(site: Site, rect: Rect, most = Math.min(rect[2], rect[3]) >> 1): Cell[] {
  const [left, top, width, height] = rect;
  const worn = SIDES.map(() => site.chance.between(Math.min(1, most), most));
  return cellsOf(rect).filter(([x, y]) => {
    const [west, north, east, south] = [x - left, y - top, left + width - 1 - x, top + height - 1 - y];
    return [west + north, east + north, east + south, west + south].every((far, corner) => far >= (worn[corner] ?? 0));
  });
}

/** A shut building, which is a roof to whoever climbs it. */
export function roof(site: Site, rect: Rect, look: FloorLook): void {
  const [x, y, width, height] = rect;
  site.lay(rect, { look, level: site.tile([x, y]).level + WALL_HEIGHT, built: true, kept: true });
  const hip = Math.min(width, height) / 2;
  const near: Cell = [x + hip, y + hip];
  const far: Cell = [x + width - hip, y + height - hip];
  const [topLeft, topRight, bottomRight, bottomLeft] = cornersOf([x, y, width + 1, height + 1]);
  const [second, third] = width >= height ? [bottomLeft, topRight] : [topRight, bottomLeft];
  site.mark('black', topLeft, near, second, near, far, third, far, bottomRight);
}

/** A step up to a roof. */
export function woodpile(site: Site, [x, y]: Cell): void {
  site.lay([x, y, 1, 1], { look: 'logs', level: site.tile([x, y]).level + 1, built: true, kept: true });
}

/** Tries so many times to put one of some things on one of some cells, or in a region. The large go first, or the small would crowd them out. */
export function scatter(site: Site, where: Region | Cell[], tries: number, things: readonly Thing[]): void {
  const outdoors = (Array.isArray(where) ? where : site.where(where)).filter((cell) => !site.tile(cell).room);
  const chosen = Array.from({ length: outdoors.length > 0 ? tries : 0 }, () => site.chance.pick(things));
  for (const [look, ...size] of chosen.sort((a, b) => b[1] * b[2] - a[1] * a[2])) {
    const isLarge = size[0] * size[1] > 2;
    if (!site.put(look, [...site.chance.pick(outdoors), ...size]) && isLarge)
      site.put(look, [...site.chance.pick(outdoors), ...size]);
  }
}

/** A wood so thick that only the cells that are kept are sure to lead through it. */
export function forest(site: Site, within: Region, trees: readonly Thing[]): void {
  const isFree = (cell: Cell): boolean => site.isSpare(cell) && within(cell);
  for (const cell of site.chance.shuffled(site.where(isFree))) {
    const [look, ...size] = site.chance.pick(trees);
    const rect: Rect = [...cell, ...size];
    if (site.chance.oneIn(areaOf(rect) > 1 ? 2 : 7) && cellsOf(rect).every(isFree)) site.fill(look, rect);
  }
}

/** Puts a thing out of doors, as near to a cell as it will go, and on the same side of any wall. */
export function putNear(site: Site, near: Cell, [look, ...size]: Thing): void {
  for (const { at } of site.reach(near, (tile) => apart(tile.at, near) <= 3 && !tile.room)) {
    if (site.isSpare(at) && site.put(look, [...at, ...size])) return;
  }
}

export function light(site: Site, near: Cell, look: 'lantern' | 'brazier' = 'lantern'): void {
  putNear(site, near, [look, 1, 1]);
}

/** The spare cells of a region that have a wall or a rise beside them, where things get left. */
export function alongWalls(site: Site, within: Region): Cell[] {
  const isBacked = (cell: Cell, next: Cell): boolean =>
    site.barrier(cell, next) !== undefined || site.tile(next).level > site.tile(cell).level;
  return site.where(
    (cell) => site.isSpare(cell) && within(cell) && SIDES.some((side) => isBacked(cell, step(cell, side))),
  );
}

/** A pond among trees and stones, if there is room for one. */
export function garden(site: Site, within: Region, trees: readonly Thing[]): void {
  const plot = findLot(site, within, [6, 5]) ?? findLot(site, within, [5, 6]) ?? findLot(site, within, [4, 4]);
  if (!plot) return;
  const cells = rounded(site, plot, 1);
  site.paint(cells, { look: site.ground });
  if (site.tile([plot[0], plot[1]]).level === 0)
    site.paint(rounded(site, grown(plot, -1), plot[2] > 4 ? 1 : 0), { wet: true });
  light(site, least(cells, () => site.chance.between(0, 99)) ?? [plot[0], plot[1]]);
  scatter(site, cells, 14, [...trees, ['rock', 1, 1], ['bush', 1, 1]]);
}
