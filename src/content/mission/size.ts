// A mission is set in one commit, so there is a limit to how much it holds. Saving and reading count alike.
import { isFields, readPath } from '../../engine/base/json.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';

const MISSION_LIMITS = { drawings: 100_000, things: 10_000 };

function itemsOf(value: unknown): unknown[] {
  if (value instanceof Map) return [...value.values()];
  return Array.isArray(value) ? value : isFields(value) ? Object.values(value) : [];
}

/** `mission` need not have been checked. */
export function sizeFaults(mission: unknown): FieldFault[] {
  const scenes = itemsOf(readPath(mission, 'scenes'));
  const count = (...paths: string[]): number =>
    scenes.reduce<number>(
      (sum, scene) => paths.reduce((own, path) => own + itemsOf(readPath(scene, path)).length, sum),
      0,
    );
  const { drawings, things } = MISSION_LIMITS;
  const fault = (most: number, what: string): FieldFault[] => [
    { path: ['scenes'], message: `A mission holds at most ${most.toLocaleString('en')} ${what} in all.` },
  ];
  // A room is four walls and a floor.
  if (
    count('map.walls', 'map.lowWalls', 'map.exits', 'map.doors', 'map.windows', 'map.features', 'map.lights') +
      5 * count('map.rooms') >
    drawings
  )
    return fault(drawings, 'walls, doors and other drawings');
  return scenes.length + count('cast', 'objects', 'traps') > things
    ? fault(things, 'scenes, cast, objects and traps')
    : [];
}
