// The ways that people walk: paths, patrols and posts.
import { type Cell, type Rect, sameCell } from '../../../board/index.ts';
import type { FloorLook } from '../../../engine/state/written-map.ts';
import { cornersOf, grown, SIDES, step } from '../site/shapes.ts';
import { needed, type Site, type Tile } from '../site/site.ts';

const COSTS = { path: 2, ground: 3, bend: 4 };

/** A dry, level way out of doors that keeps to paths and bends little. */
function route(site: Site, from: Cell, isEnd: (tile: Tile) => boolean): Cell[] | undefined {
  type Trail = { tile: Tile; side?: Cell; before?: Trail };
  const byCost: Trail[][] = [[{ tile: site.tile(from) }]];
  const done = new Set<Tile>();
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const trail of byCost[cost] ?? []) {
      const { tile } = trail;
      if (done.has(tile)) continue;
      done.add(tile);
      if (isEnd(tile)) {
        const cells: Cell[] = [];
        for (let one: Trail | undefined = trail; one; one = one.before) cells.unshift(one.tile.at);
        return cells;
      }
      for (const side of SIDES) {
        const next = site.tile(step(tile.at, side));
        if (done.has(next) || next.wet || next.room || next.level !== tile.level) continue;
        if (!site.canStep(tile.at, next.at) || site.barrier(tile.at, next.at)) continue;
        const total =
          cost + (next.path ? COSTS.path : COSTS.ground) + (trail.side && trail.side !== side ? COSTS.bend : 0);
        byCost[total] ??= [];
        byCost[total].push({ tile: next, side, before: trail });
      }
    }
  }
  return undefined;
}

export function pave(site: Site, cells: readonly Cell[], look: FloorLook): void {
  const bare = cells.filter((cell) => site.isOpen(cell) && !site.tile(cell).path);
  site.paint(bare, { look, path: true, kept: true });
}

function wayToPath(site: Site, from: Cell): Cell[] {
  const cells = route(site, from, ({ path }) => path === true);
  return needed(cells, 'a path');
}

/** Paves the way from a door to the nearest path. */
export function joinPath(site: Site, from: Cell, look: FloorLook): void {
  pave(site, wayToPath(site, from), look);
}

/** Keeps a way to the nearest path clear, and leaves no mark of it. */
export function clearTrail(site: Site, from: Cell): void {
  site.paint(wayToPath(site, from), { kept: true });
}

/** The nearest cell that somebody could be given to stand on, without going through a door or down a step. */
export function standNear(site: Site, near: Cell): Cell {
  const { room, level } = site.tile(near);
  for (const tile of site.reach(near, (one) => one.room === room && one.level === level)) {
    if (!tile.wet && site.isFree(tile.at)) return site.claim(tile.at);
  }
  return needed<Cell>(undefined, 'somebody to stand');
}

export function post(site: Site, near: Cell, looking: Cell): void {
  const at = standNear(site, near);
  site.posts.push({ at, looksAt: step(at, looking) });
}

/** A loop by way of some stops. Every bend is a waypoint, so a walker has no short cut to take through a pond. */
export function patrol(site: Site, ...near: Cell[]): void {
  const stops = near.map((cell) => standNear(site, cell));
  const walked = stops.flatMap((stop, index) => {
    const next = stops[(index + 1) % stops.length] as Cell;
    const leg = route(site, stop, ({ at }) => sameCell(at, next));
    return needed(leg, 'a patrol').slice(0, -1);
  });
  site.paint(walked, { kept: true });
  const cells = walked.filter((cell, index) => {
    const [before, after] = [walked.at(index - 1) as Cell, walked[(index + 1) % walked.length] as Cell];
    return index === 0 || before[0] + after[0] !== 2 * cell[0] || before[1] + after[1] !== 2 * cell[1];
  });
  site.patrols.push(cells.map((cell) => site.claim(cell)));
}

export function patrolRound(site: Site, rect: Rect): void {
  const corners = cornersOf(grown(rect, 1));
  const first = site.chance.between(0, 3);
  const stops = [...corners.slice(first), ...corners.slice(0, first)];
  patrol(site, ...(site.chance.oneIn(2) ? stops : stops.toReversed()));
}
