import type { View } from '../../engine/view/types.ts';

/** In the order of the story. */
export function scenesOf({ scenes }: View): (View['scenes'][string] & { id: string })[] {
  return Object.entries(scenes)
    .map(([id, scene]) => ({ ...scene, id }))
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}
