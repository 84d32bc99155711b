import { type Board, type Cell, makeBoard, OPEN_PLAIN, type Rect } from '../board/index.ts';
import { type Kind, ONLY } from './kinds.ts';
import type { Records } from './records.ts';

export const LAYOUT_KINDS: readonly Kind[] = ['settings', 'scene', 'wall', 'door', 'feature'];

export function inScene<T extends { scene?: string }>(all: ReadonlyMap<string, T>, scene: string | undefined): T[] {
  return [...all.values()].filter((item) => item.scene === scene);
}

function rectsOf(records: Records, scene: string | undefined, kind: 'solid' | 'water'): Rect[] {
  return inScene(records.all('feature'), scene).flatMap((feature) => (feature.kind === kind ? [feature.rect] : []));
}

/** C-9: a scene's walls, doors and solid objects, or the open plain where there is no map. */
export function boardOf(records: Records, scene = records.get('settings', ONLY)?.scene): Board {
  const map = scene === undefined ? undefined : records.get('scene', scene)?.map;
  if (!map) return OPEN_PLAIN;
  return records.memo(`board:${scene}`, LAYOUT_KINDS, () =>
    makeBoard({
      width: map.width,
      height: map.height,
      walls: inScene(records.all('wall'), scene).map(({ segment }) => segment),
      doors: inScene(records.all('door'), scene).map(({ segment, state }) => ({ segment, open: state === 'open' })),
      solids: rectsOf(records, scene, 'solid'),
    }),
  );
}

/** The water in the party's scene. */
export function waterOf(records: Records): Rect[] {
  return records.memo('water', LAYOUT_KINDS, () => rectsOf(records, records.get('settings', ONLY)?.scene, 'water'));
}

export function isWater(records: Records, [x, y]: Cell): boolean {
  return waterOf(records).some(
    ([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height,
  );
}
