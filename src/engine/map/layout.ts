import {
  type Board,
  type BoardPlan,
  boardPlanOf,
  type Cell,
  canSwimAt,
  floorsAmong,
  isWet,
  OPEN_PLAIN,
  plainWith,
  poolsAmong,
  type Rect,
  type Walls,
  wallsAndWindows,
} from '../../board/index.ts';
import type { Fields } from '../base/json.ts';
import { invalidField } from '../base/refusal.ts';
import type { Door, Feature, Kind, Scene, SceneMap, TableObject } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import { Records } from '../state/records.ts';
import type { SceneId } from '../state/whereabouts.ts';
import { boardFor } from './kept-boards.ts';

/** The kinds of record that a scene's board is made from. */
export const LAYOUT_KINDS: readonly Kind[] = ['scene', 'wall', 'door', 'feature', 'terrain'];

export function inScene<T extends { scene?: string }>(all: ReadonlyMap<string, T>, scene: SceneId): T[] {
  return [...all.values()].filter((item) => item.scene === scene);
}

export function sceneOf(records: Records, id: string, field = 'scene'): Scene {
  return records.get('scene', id) ?? invalidField(field, `there is no scene "${id}".`);
}

export function mapOf(records: Records, id: string): SceneMap {
  const { name, map } = sceneOf(records, id);
  return map ?? invalidField('scene', `${name} has no map.`);
}

/** Whether a door is secret and shut, so that players take it for a plain wall. */
export function isDisguised({ secret, state }: Door): boolean {
  return secret && state !== 'open';
}

function featuresOf(records: Records, scene: SceneId): Iterable<Feature> {
  return scene === undefined ? [] : records.inScene('feature', scene).values();
}

/** The segments of a scene's walls, of its windows and of its low walls. */
export const wallsOf = memo(
  ['wall'],
  (records: Records, scene: string): Walls => wallsAndWindows(records.inScene('wall', scene).values()),
);

function terrainIn(records: Records, scene: SceneId): Pick<BoardPlan, 'raised' | 'mists'> {
  const all = inScene(records.all('terrain'), scene);
  return {
    raised: all.flatMap(({ barrier }) => (barrier?.segment ? [barrier.segment] : [])),
    mists: all.flatMap(({ zone }) => (zone?.obscures ? [zone.cells] : [])),
  };
}

/** C-9: a scene's walls, windows, doors and solid objects, or the open plain where there is no map. */
export const boardOf = memo(LAYOUT_KINDS, (records: Records, scene: SceneId): Board => {
  const map = scene === undefined ? undefined : records.get('scene', scene)?.map;
  if (scene === undefined || !map)
    return records.all('terrain').size === 0 ? OPEN_PLAIN : plainWith(terrainIn(records, scene));
  const plan = boardPlanOf(map, {
    walls: records.inScene('wall', scene).values(),
    doors: records.inScene('door', scene).values(),
    features: featuresOf(records, scene),
    ...terrainIn(records, scene),
  });
  return boardFor(map, plan);
});

export const waterOf = memo(LAYOUT_KINDS, (records: Records, scene: SceneId): Rect[] =>
  poolsAmong(featuresOf(records, scene)),
);

/** A scene's floors, which bridge water. */
export const floorsOf = memo(LAYOUT_KINDS, (records: Records, scene: SceneId): Rect[] =>
  floorsAmong(featuresOf(records, scene)),
);

export function isWater(records: Records, scene: SceneId, cell: Cell): boolean {
  return isWet(cell, waterOf(records, scene), floorsOf(records, scene));
}

export function canSwim(records: Records, scene: SceneId, cell: Cell): boolean {
  return canSwimAt(cell, waterOf(records, scene), floorsOf(records, scene));
}

/** The cells from which an object can be handled: its own, or those either side of its door. */
export function cellsOfObject(records: Records, { at, door }: Pick<TableObject, 'at' | 'door'>): Cell[] {
  const segment = door === undefined ? undefined : records.get('door', door)?.segment;
  if (!segment) return at ? [at] : [];
  const [x1, y1, x2, y2] = segment;
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  // Far enough to be in the next cell, even when the door runs through a cell's centre.
  const [across, down] = [(0.75 * (y2 - y1)) / length, (0.75 * (x1 - x2)) / length];
  return [1, -1].map((way) => [Math.floor((x1 + x2) / 2 + way * across), Math.floor((y1 + y2) / 2 + way * down)]);
}

/** An object as scripts write and report it. */
export function writtenObject({ data, ...common }: TableObject): Fields {
  return { ...common, ...data };
}

const OPENED = {
  all: () => true,
  /** A guard who used a secret door would give it away. */
  unlocked: ({ state, secret }: Door) => state !== 'locked' && !secret,
};

/** A scene's board as it would be with some of its doors open: `all` for sound, and the `unlocked` for a guard. */
export const boardWithOpen = memo(
  LAYOUT_KINDS,
  (records: Records, scene: SceneId, which: keyof typeof OPENED): Board => {
    if (scene === undefined) return boardOf(records, scene);
    const opened = new Records(records);
    for (const [id, door] of records.inScene('door', scene)) {
      if (door.state !== 'open' && OPENED[which](door)) opened.put('door', id, { ...door, state: 'open' });
    }
    return boardOf(opened, scene);
  },
  (scene, which) => `${which} ${scene}`,
);
