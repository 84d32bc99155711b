import { useMemo } from 'react';
import { type Board, boardPlanOf, CellSet, lampOf, makeBoard, type Surroundings } from '../../board/index.ts';
import type { Feature, SceneMap, Wall } from '../../engine/state/kinds.ts';
import type { CharacterView, DoorView, ObjectView, View } from '../../engine/view/types.ts';
import { isGuard } from '../characters/cast.ts';
import type { Sight } from './paint/fog.ts';
import { stacked } from './paint/map.ts';

export type Listed<T> = T & { id: string };

/** One scene, as this seat knows it. Each list keeps its identity until something in it changes. */
export interface Layout {
  scene: string;
  map: SceneMap;
  /** It is the scene that this seat follows, so the rules apply. */
  live: boolean;
  /** Windows are among them. */
  walls: Listed<Wall>[];
  doors: Listed<DoorView>[];
  features: Listed<Feature>[];
  characters: Listed<CharacterView>[];
  objects: Listed<ObjectView>[];
  traps: Listed<View['traps'][string]>[];
  piles: Listed<View['piles'][string]>[];
  terrain: Listed<View['terrain'][string]>[];
  lights: Listed<View['lights'][string]>[];
  board: Board;
  /** The board as a guard walks it, who opens any door that is not locked. */
  patrolBoard: Board;
  surroundings: Surroundings;
  /** It has darkness or guards, so who sees what is worth showing. */
  stealthy: boolean;
  sight?: Sight;
}

/** Whatever names no scene is in the party's. */
function useListed<T extends { scene?: string }>(all: Record<string, T>, scene: string, home: boolean): Listed<T>[] {
  return useMemo(
    () =>
      Object.entries(all)
        .filter(([, item]) => (item.scene === undefined ? home : item.scene === scene))
        .map(([id, item]) => ({ ...item, id })),
    [all, scene, home],
  );
}

function useCells(encoded: string | undefined, width: number, height: number): CellSet | undefined {
  return useMemo(
    () => (encoded === undefined ? undefined : CellSet.decode(width, height, encoded)),
    [encoded, width, height],
  );
}

/** A walk over known ground leaves `explored` the same object, so nothing that reads only that is painted again. */
export function useSight(fog: View['fog'], { width, height }: SceneMap): Sight | undefined {
  const visible = useCells(fog?.visible, width, height);
  const explored = useCells(fog?.explored, width, height);
  return useMemo(() => visible && explored && { visible, explored }, [visible, explored]);
}

/** It keeps its identity until the light or the board changes, so that what is worked out from it can be kept. */
function useSurroundings(
  view: View,
  scene: string,
  board: Board,
  bearers: Parameters<typeof lampOf>[0][],
): Surroundings {
  const { dimReach, darkSight, diagonals } = view.houseRules;
  const lamps = bearers.flatMap((bearer) => lampOf(bearer) ?? []);
  const lighting = { ambient: view.scenes[scene]?.light ?? 'day', lamps, dimReach, glow: view.glow };
  const written = JSON.stringify({ lighting, darkSight, diagonals });
  return useMemo(() => ({ ...JSON.parse(written), board }), [written, board]);
}

export function useLayout(view: View, scene: string, map: SceneMap): Layout {
  const live = view.me.scene === scene;
  const home = view.table.scene === scene;
  const walls = useListed(view.walls, scene, home);
  const doors = useListed(view.doors, scene, home);
  const unstacked = useListed(view.features, scene, home);
  const features = useMemo(() => unstacked.toSorted(stacked), [unstacked]);
  const { width, height } = map;
  const terrain = useListed(view.terrain, scene, home);
  const [board, patrolBoard] = useMemo(() => {
    const raised = terrain.flatMap(({ barrier }) => barrier?.segments ?? []);
    const mists = terrain.flatMap(({ zone }) => (zone?.obscures ? [zone.cells] : []));
    const plan = boardPlanOf({ width, height }, { walls, doors, features, raised, mists });
    const unlocked = doors.map(({ segment, state }) => ({ segment, open: state !== 'locked' }));
    return [makeBoard(plan), makeBoard({ ...plan, doors: unlocked })];
  }, [width, height, walls, doors, features, terrain]);
  const characters = useListed(view.characters, scene, home);
  const objects = useListed(view.objects, scene, home);
  const traps = useListed(view.traps, scene, home);
  const piles = useListed(view.piles, scene, home);
  const sight = useSight(view.fog, map);
  const lights = useListed(view.lights, scene, home);
  const burning = lights.map(({ at, radius, out }) => ({ at, light: radius, lightOut: out }));
  const surroundings = useSurroundings(view, scene, board, [...burning, ...characters]);
  const stealthy = surroundings.lighting.ambient !== 'day' || characters.some(isGuard);
  const drawn = { scene, map, live, walls, doors, features, terrain, lights, board, patrolBoard };
  const layout = { ...drawn, characters, objects, traps, piles, sight, surroundings, stealthy };
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is new exactly when one of its parts is.
  return useMemo(() => layout, Object.values(layout));
}
