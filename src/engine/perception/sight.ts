import { type Cell, CellSet, cellsOfBody, isPlaced, lookAhead, lookAlong, lookFromAll } from '../../board/index.ts';
import { inOrder } from '../base/order.ts';
import { boardOf, LAYOUT_KINDS } from '../map/layout.ts';
import type { Kind, Profile, SceneMap } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';
import { type SceneId, whereIs } from '../state/whereabouts.ts';

/** Some sides, looking at one scene together. Every `Viewer` is one. */
export interface Eyes {
  scene: SceneId;
  sides: readonly string[];
}

/** The kinds of record that sight depends on. `settings` says where the tokens with no scene of their own are. */
export const SIGHT_KINDS: readonly Kind[] = [...LAYOUT_KINDS, 'settings', 'fog', 'token', 'profile'];
export const MEMORY_KINDS: readonly Kind[] = [...SIGHT_KINDS, 'explored'];

/** A scene and its map, if it is under fog. */
export function fogOf(records: Records, scene: SceneId): { scene: string; map: SceneMap } | undefined {
  if (scene === undefined) return undefined;
  const { fog, map } = records.get('scene', scene) ?? {};
  return fog && map ? { scene, map } : undefined;
}

/** The id of a side's `explored` record. */
export function memoryId(scene: string, side: string): string {
  return `${scene}/${side}`;
}

/** For a memo of something that all who have these eyes share. */
export function eyesKey({ scene, sides }: Eyes): string {
  return JSON.stringify([scene, sides]);
}

export function decodeCells({ width, height }: SceneMap, cells: string | undefined): CellSet {
  return cells ? CellSet.decode(width, height, cells) : new CellSet(width, height);
}

function unconcealed(records: Records, scene: string, map: SceneMap, cells: CellSet): CellSet {
  const concealed = records.get('fog', scene)?.concealed;
  if (concealed) cells.subtract(decodeCells(map, concealed));
  return cells;
}

/** Whether what a character sees is shown to their side. */
export function isLookout({ gmOnly, blind }: Profile): boolean {
  return !gmOnly && !blind;
}

/** Those of a side whose eyes count for it. */
export const lookoutsOf = memo(['profile'], (records: Records, side: string): string[] =>
  inOrder(records.all('profile')).flatMap(([id, profile]) => (profile.side === side && isLookout(profile) ? id : [])),
);

const seenUnderFog = memo(
  SIGHT_KINDS,
  (records: Records, scene: string, side: string, map: SceneMap): CellSet => {
    const cells = decodeCells(map, records.get('fog', scene)?.revealed);
    const lookouts = lookoutsOf(records, side).flatMap((id) => {
      const token = records.get('token', id);
      return isPlaced(token) && whereIs(records, token) === scene ? token : [];
    });
    const board = boardOf(records, scene);
    lookFromAll(board, lookouts.filter(({ facing }) => !facing).flatMap(cellsOfBody), cells);
    lookFromAll(
      board,
      lookouts.map(({ peek }) => peek).filter((cell) => cell !== undefined),
      cells,
    );
    for (const lookout of lookouts) if (lookout.facing) lookAhead(board, lookout, cells);
    return unconcealed(records, scene, map, cells);
  },
  memoryId,
);

/** What a side sees now; undefined when there is no fog, and it sees everything. */
export function sightOf(records: Records, scene: SceneId, side: string): CellSet | undefined {
  const fog = fogOf(records, scene);
  return fog && seenUnderFog(records, fog.scene, side, fog.map);
}

const exploredUnderFog = memo(
  MEMORY_KINDS,
  (records: Records, scene: string, side: string, map: SceneMap): CellSet => {
    const cells = decodeCells(map, records.get('explored', memoryId(scene, side))?.cells);
    cells.union(seenUnderFog(records, scene, side, map));
    return unconcealed(records, scene, map, cells);
  },
  memoryId,
);

/** What a side sees or remembers; undefined when there is no fog. */
export function exploredBy(records: Records, scene: SceneId, side: string): CellSet | undefined {
  const fog = fogOf(records, scene);
  return fog && exploredUnderFog(records, fog.scene, side, fog.map);
}

/** What several sides see or remember between them. */
export function cellsOfSides(records: Records, { scene, sides }: Eyes, of: typeof sightOf): CellSet | undefined {
  const [first, ...rest] = sides.flatMap((side) => of(records, scene, side) ?? []);
  const all = rest.length ? first?.clone() : first;
  for (const cells of rest) all?.union(cells);
  return all;
}

/** What these sides see and what they remember, encoded once for all their seats. Undefined when there is no fog. */
export const encodedSight = memo(
  MEMORY_KINDS,
  (records: Records, eyes: Eyes): { visible: string; explored: string } | undefined => {
    const [visible, explored] = [sightOf, exploredBy].map((of) => cellsOfSides(records, eyes, of)?.encode());
    return visible === undefined || explored === undefined ? undefined : { visible, explored };
  },
  eyesKey,
);

/** The tokens that can be in one of two sights and not in the other. Undefined is a sight with no fog. */
export function tokensBetween(records: Records, a: CellSet | undefined, b: CellSet | undefined): Iterable<string> {
  if (a === b) return [];
  if (!a || !b || a.width !== b.width || a.height !== b.height) return records.all('token').keys();
  const ids: string[] = [];
  a.forEachDifference(b, (x, y) => {
    for (const id of records.tokensAt(x, y)) ids.push(id);
  });
  return ids;
}

/** What a side sees now, and saw from the cells that it has just `passed`. */
export function sightAlong(
  records: Records,
  scene: SceneId,
  side: string,
  passed: readonly Cell[],
): CellSet | undefined {
  const fog = fogOf(records, scene);
  const seen = sightOf(records, scene, side)?.clone();
  if (!fog || !seen) return undefined;
  lookAlong(boardOf(records, scene), passed, seen);
  return unconcealed(records, fog.scene, fog.map, seen);
}

/** Adds cells to a side's memory of a scene. Returns whether any was new. */
export function explore(records: Records, scene: SceneId, side: string, seen: CellSet): boolean {
  const fog = fogOf(records, scene);
  if (!fog) return false;
  const id = memoryId(fog.scene, side);
  const memory = records.get('explored', id);
  const cells = decodeCells(fog.map, memory?.cells);
  if (!cells.union(seen)) return false;
  records.put('explored', id, { ...memory, cells: cells.encode() });
  return true;
}
