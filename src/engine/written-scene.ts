// A table's scene, written down again.
import { sceneOf } from './layout.ts';
import type { Records } from './records.ts';
import type { WrittenDrawing, WrittenScene } from './written-map.ts';

/** In an order that is the same after any undo or restart. */
function drawnIn<T extends { scene: string }>(all: ReadonlyMap<string, T>, scene: string): [string, T][] {
  return [...all]
    .filter(([, thing]) => thing.scene === scene)
    .map((entry) => ({ entry, text: JSON.stringify(entry[1]) }))
    .sort((a, b) => (a.text < b.text ? -1 : 1))
    .map(({ entry }) => entry);
}

/** What `draw` would take to draw a scene again. Rooms come back as their walls, floors and labels. */
function drawingOf(records: Records, id: string): WrittenDrawing {
  return {
    walls: drawnIn(records.all('wall'), id).map(([, { segment }]) => segment),
    doors: drawnIn(records.all('door'), id).map(([door, { segment, state, secret }]) => ({
      id: door,
      from: [segment[0], segment[1]],
      to: [segment[2], segment[3]],
      open: state === 'open',
      ...(state === 'locked' && { locked: true }),
      ...(secret && { secret }),
    })),
    rooms: [],
    features: drawnIn(records.all('feature'), id).map(([, { scene: _, ...feature }]) => feature),
  };
}

/** What `add-scene` would take to make a scene again. */
export function writtenScene(records: Records, id: string): WrittenScene {
  const { name, description, notes, fog, map, entrance } = sceneOf(records, id);
  return { name, description, notes, fog, map: map && { ...map, entrance, ...drawingOf(records, id) } };
}
