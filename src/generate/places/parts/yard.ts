// What most guarded places have within their wall.
import type { Cell, Rect } from '../../../board/index.ts';
import type { FloorLook } from '../../../engine/state/written-map.ts';
import { NORTH, ringOf } from '../site/shapes.ts';
import { needed, type Site } from '../site/site.ts';
import { type Building, type BuildingPlan, outbuilding } from './building.ts';
import { atEdgeOf, findLot, light, type Region, roof, type Size, WALL_HEIGHT } from './land.ts';
import { joinPath, post } from './paths.ts';

export interface Outbuilding extends BuildingPlan {
  size: Size;
  /** It is left out where there is no room. */
  optional?: boolean;
}

export const LOCK_UP: Outbuilding = { size: [3, 3], rooms: ['cell'], locked: true };

/** Keeps the ground round a building clear for a patrol. */
export function keepRound(site: Site, rect: Rect): void {
  site.paint(ringOf(rect), { kept: true });
}

/** Builds each, with a path from its door, and a lantern by some. */
export function outbuildings(
  site: Site,
  within: Region,
  middle: Cell,
  paving: FloorLook,
  plans: readonly Outbuilding[],
): Building[] {
  return plans.flatMap((plan) => {
    const built = outbuilding(site, within, middle, plan.size, plan);
    if (!built && plan.optional) return [];
    const [doorstep] = needed(built, plan.rooms.join()).steps as [Cell];
    joinPath(site, doorstep, paving);
    if (site.chance.oneIn(2)) light(site, doorstep);
    return built ?? [];
  });
}

export function shed(site: Site, within: Region, look: FloorLook): void {
  const lot = findLot(
    site,
    within,
    site.chance.pick<Size>([
      [4, 3],
      [3, 4],
      [4, 2],
      [2, 4],
    ]),
    atEdgeOf(within),
  );
  if (lot) roof(site, lot, look);
}

/** A platform as high as the wall, at the back, whose sentry looks out over it. */
export function lookout(site: Site, within: Region): void {
  const lot = findLot(site, within, [2, 4], ([, y]) => 4 * y);
  if (!lot) return;
  const [x, y] = lot;
  site.lay([x, y, 2, 2], { look: 'wood', level: WALL_HEIGHT, built: true });
  site.lay([x, y + 2, 1, 1], { look: 'stairs', level: 1, built: true, kept: true });
  site.claim([x, y + 3]);
  site.claim([x, y + 1]);
  site.fill('brazier', [x + 1, y + 1, 1, 1]);
  post(site, [x, y], NORTH);
  site.paint([[x + 1, y]], { kept: true });
}
