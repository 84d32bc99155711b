// A table's scene, written down again.

import type { Feature, Kinds } from '../state/kinds.ts';
import type { DrawnKind, Records } from '../state/records.ts';
import type { WrittenDrawing, WrittenScene } from '../state/written-map.ts';
import { exitsFrom } from './exits.ts';
import { sceneOf } from './layout.ts';

/** In an order that is the same after any undo or restart. */
function drawnIn<K extends DrawnKind>(records: Records, kind: K, scene: string): [string, Kinds[K]][] {
  return [...records.inScene(kind, scene)]
    .map((entry) => ({ entry, text: JSON.stringify(entry[1]) }))
    .sort((a, b) => (a.text < b.text ? -1 : 1))
    .map(({ entry }) => entry);
}

function writtenFeature({ scene: _, ...feature }: Feature): WrittenDrawing['features'][number] {
  if (feature.kind !== 'floor') return feature;
  const { level: _level, ...floor } = feature;
  return floor;
}

/** What `draw` would take to draw a scene again. Rooms come back as their walls, floors and labels. */
function drawingOf(records: Records, id: string): WrittenDrawing {
  const walls = drawnIn(records, 'wall', id).map(([, wall]) => wall);
  return {
    walls: walls.filter(({ window, height }) => !window && height === undefined).map(({ segment }) => segment),
    lowWalls: walls.flatMap(({ segment: [x1, y1, x2, y2], height }) =>
      height === undefined ? [] : { from: [x1, y1] as const, to: [x2, y2] as const, height },
    ),
    exits: exitsFrom(records, id).map(([, { scene: _, ...exit }]) => exit),
    windows: walls.filter(({ window }) => window).map(({ segment }) => segment),
    doors: drawnIn(records, 'door', id).map(([door, { segment, state, secret }]) => ({
      id: door,
      from: [segment[0], segment[1]],
      to: [segment[2], segment[3]],
      open: state === 'open',
      ...(state === 'locked' && { locked: true }),
      ...(secret && { secret }),
    })),
    rooms: [],
    features: drawnIn(records, 'feature', id).map(([, feature]) => writtenFeature(feature)),
    lights: drawnIn(records, 'light', id).map(([, { scene: _, ...light }]) => light),
  };
}

/** What `add-scene` would take to make a scene again. */
export function writtenScene(records: Records, id: string): WrittenScene {
  const { name, description, notes, fog, light = 'day', map, entrance } = sceneOf(records, id);
  return { name, description, notes, fog, light, map: map && { ...map, entrance, ...drawingOf(records, id) } };
}
