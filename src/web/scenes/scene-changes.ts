import type { SceneLight } from '../../board/index.ts';
import { type Fields, isEqual, isFields, makePatch } from '../../engine/base/json.ts';
import type { SceneMap } from '../../engine/state/kinds.ts';

/** A scene as its dialog holds it. */
export interface SceneForm {
  name: string;
  description: string;
  notes: string;
  fog: boolean;
  light?: SceneLight;
  map?: SceneMap & { entrance?: number[] };
}

/**
 * The fields of `edit-scene`: only what was changed since the dialog opened, so that what another device changed
 * meanwhile survives. A picture goes whole, because one picture's alignment means nothing for another.
 */
export function sceneChanges(opened: SceneForm, edited: SceneForm): Fields | undefined {
  const changes = makePatch(opened, edited) as Fields | undefined;
  const picture = edited.map?.picture;
  if (!isFields(changes?.map) || !picture || isEqual(picture, opened.map?.picture)) return changes;
  return { ...changes, map: { ...changes.map, picture } };
}
