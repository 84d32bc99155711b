// A player is sent walls as they look and not as they were drawn: joined up, with closed secret doors among them,
// and cut to what has been explored. So no seam, id or length tells of anything behind them.
import { joinSegments, type Segment, stretchesAlong, withoutWall } from '../../board/index.ts';
import type { Door } from '../kinds.ts';
import { doorAsSeen, idsIn, lastSeenBy } from '../last-seen.ts';
import { inScene, isDisguised } from '../layout.ts';
import type { Records } from '../records.ts';
import { cellsOfSides, exploredBy, MEMORY_KINDS } from '../sight.ts';
import type { Viewer } from '../viewer.ts';
import type { Single } from './part.ts';
import type { Singles } from './types.ts';

interface Outline {
  segments: Segment[];
  /** By sides. Most moves explore nothing, and cost no more than a comparison. */
  shown: Map<string, { explored: string | undefined; walls: Singles['walls'] }>;
}

function outlineOf(records: Records, scene: string, viewer: Viewer): Outline {
  const looksLikeWall = (door: Door | undefined): boolean => door !== undefined && isDisguised(door);
  const mistaken = idsIn(lastSeenBy(records, viewer), 'door').filter(
    (id) => looksLikeWall(doorAsSeen(records, viewer, id)) !== looksLikeWall(records.get('door', id)),
  );
  return records.memo(`outline:${JSON.stringify([scene, ...mistaken])}`, ['scene', 'wall', 'door'], () => {
    const drawn = joinSegments(inScene(records.all('wall'), scene).map(({ segment }) => segment));
    const disguised = [...records.all('door')].filter(
      ([id, door]) => door.scene === scene && isDisguised(door) !== mistaken.includes(id),
    );
    const laid = withoutWall(
      disguised.map(([, { segment }]) => segment),
      drawn,
    );
    return { segments: joinSegments([...drawn, ...laid]), shown: new Map() };
  });
}

export const walls: Single<Singles['walls']> = {
  kinds: MEMORY_KINDS,
  show({ records, settings: { scene } }, viewer) {
    const { gm, sides } = viewer;
    if (gm) return records.memo('walls', ['wall'], () => Object.fromEntries([...records.all('wall')].sort(byId)));
    if (scene === undefined) return {};
    const { segments, shown } = outlineOf(records, scene, viewer);
    const cells = cellsOfSides(records, sides, exploredBy);
    const explored = cells?.encode();
    const key = JSON.stringify(sides);
    const last = shown.get(key);
    if (last && last.explored === explored) return last.walls;
    const seen = cells ? segments.flatMap((segment) => stretchesAlong(segment, cells)) : segments;
    const walls = Object.fromEntries(seen.map((segment) => [`${segment}`, { scene, segment }] as const).sort(byId));
    shown.set(key, { explored, walls });
    return walls;
  },
};

function byId([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number {
  return a < b ? -1 : 1;
}
