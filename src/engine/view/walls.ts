// A player is sent walls as they look and not as they were drawn: joined up, with closed secret doors among them,
// and cut to what has been explored. So no joint, id or length gives away what is behind them.

import { type CellSet, joinSegments, type Segment, stretchesAlong, withoutWall } from '../../board/index.ts';
import { isEqual } from '../base/json.ts';
import type { Work } from '../base/work.ts';
import { isDisguised, wallsOf } from '../map/layout.ts';
import { doorAsSeen, lastSeenBy, rememberedIds } from '../perception/last-seen.ts';
import { cellsOfSides, encodedSight, exploredBy, MEMORY_KINDS } from '../perception/sight.ts';
import { playerViewers, type Viewer } from '../perception/viewer.ts';
import type { Situation } from '../ruleset/situation.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';
import type { Single } from './part.ts';
import type { Singles } from './types.ts';

type Walls = Singles['walls'];

interface Outline {
  walls: Segment[];
  windows: Segment[];
  /** S-11: by their height. */
  low: { height: number; level: number; segments: Segment[] }[];
}

/** What some sides were last shown, and from what. Most moves explore nothing, and cost no more than a comparison. */
interface Shown {
  disguised: Segment[];
  outline: Outline;
  explored: string | undefined;
  walls: Walls;
}

function lowWallsIn(records: Records, scene: string): Outline['low'] {
  const byHeight = new Map<number, Outline['low'][number]>();
  for (const { segment, height, level } of records.inScene('wall', scene).values()) {
    if (height === undefined || level === undefined) continue;
    if (!byHeight.has(height)) byHeight.set(height, { height, level, segments: [] });
    byHeight.get(height)?.segments.push(segment);
  }
  return [...byHeight.values()]
    .map((one) => ({ ...one, segments: joinSegments(one.segments) }))
    .sort((a, b) => a.height - b.height);
}

const drawnIn = memo(['wall'], (records: Records, scene: string): Outline & { shown: Map<string, Shown> } => {
  const { walls, windows } = wallsOf(records, scene);
  // Sorted once, the stretches that are cut from them are quick to sort.
  return {
    walls: joinSegments(walls).sort(byPlace),
    windows: joinSegments(windows),
    low: lowWallsIn(records, scene),
    shown: new Map(),
  };
});

/** The doors that a viewer takes for wall. */
function disguisedIn(records: Records, scene: string, viewer: Viewer): Segment[] {
  const mistaken = new Set(rememberedIds(lastSeenBy(records, viewer), 'door'));
  const disguised: Segment[] = [];
  for (const [id, real] of records.inScene('door', scene)) {
    const door = mistaken.has(id) ? doorAsSeen(records, viewer, id) : real;
    if (door && isDisguised(door)) disguised.push(door.segment);
  }
  return disguised;
}

function withDoors({ walls, windows, low }: Outline, doors: Segment[]): Outline {
  const laid = withoutWall(doors, walls.concat(low.flatMap(({ segments }) => segments)));
  return { walls: laid.length > 0 ? joinSegments(walls.concat(laid)) : walls, windows, low };
}

/** The stretches of wall beside some cells, each named by its place. They are sorted, so that their order tells nothing either. */
function wallsAlong(cells: CellSet | undefined, scene: string, outline: Outline): Walls {
  const seen = (segments: Segment[]): Segment[] =>
    (cells ? stretchesAlong(segments, cells) : segments).toSorted(byPlace);
  const walls: Walls = {};
  for (const segment of seen(outline.walls)) walls[nameOf(segment)] = { scene, segment };
  for (const segment of seen(outline.windows)) walls[`window:${nameOf(segment)}`] = { scene, segment, window: true };
  for (const { segments, ...raised } of outline.low) {
    for (const segment of seen(segments))
      walls[`low:${raised.height}:${nameOf(segment)}`] = { scene, segment, ...raised };
  }
  return walls;
}

function nameOf(segment: Segment): string {
  return `${segment[0]},${segment[1]},${segment[2]},${segment[3]}`;
}

function byPlace(a: Segment, b: Segment): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];
}

export const walls: Single<Walls> = {
  kinds: MEMORY_KINDS,
  mirrorsForGm: 'wall',
  show({ records }, viewer) {
    const { gm, scene, sides } = viewer;
    if (gm) return Object.fromEntries(records.all('wall'));
    if (scene === undefined) return {};
    const drawn = drawnIn(records, scene);
    const disguised = disguisedIn(records, scene, viewer);
    const explored = encodedSight(records, viewer)?.explored;
    const key = JSON.stringify(sides);
    const kept = drawn.shown.get(key);
    const last = kept && isEqual(kept.disguised, disguised) ? kept : undefined;
    if (last && last.explored === explored) return last.walls;
    const outline = last?.outline ?? withDoors(drawn, disguised);
    const walls = wallsAlong(cellsOfSides(records, viewer, exploredBy), scene, outline);
    drawn.shown.set(key, { disguised, outline, explored, walls });
    return walls;
  },
};

const MANY_WALLS = 5_000;

/**
 * Works out ahead, in steps, the walls that players will be shown once a draft is committed. What it leaves is kept
 * with the table's walls, so the update that follows has that much less to do in one go.
 */
export function* prepareWalls(table: Situation, draft: Situation): Work<void> {
  const { records, sceneId } = draft;
  if (sceneId === undefined || records.touched(['wall']) || !records.touched(MEMORY_KINDS)) return;
  if (table.records.inScene('wall', sceneId).size < MANY_WALLS) return;
  for (const viewer of playerViewers(records)) {
    yield;
    walls.show(draft, viewer);
  }
}
