// Under fog, a door or chest that opens or closes out of a side's sight stays as the side last saw it.
//
// A side's `explored` record keeps only the looks that are out of date. After each action, `keepOldLooks` notes the old
// look of all that changed, and `seeAgain` drops the notes on whatever is now in sight. Views and routes read doors
// and objects through the `…AsSeen` functions, which lay those notes over the truth.

import { type Board, type Cell, type CellSet, cellsAlong } from '../../board/index.ts';
import { lookup } from '../base/json.ts';
import { boardOf, cellsOfObject, isDisguised } from '../map/layout.ts';
import type { Door, LastSeen, TableObject } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import { Records } from '../state/records.ts';
import { whereIs } from '../state/whereabouts.ts';
import { lastPlaceOf } from './last-place.ts';
import { type Eyes, eyesKey, fogOf, MEMORY_KINDS, memoryId } from './sight.ts';
import { terrainAsSeen } from './terrain.ts';

type Look = LastSeen[string];
type Thing = 'door' | 'object';

const NOTHING: LastSeen = {};

function lookOf(thing: Door | TableObject): Look {
  if ('open' in thing) return thing.open ? 'open' : 'closed';
  return isDisguised(thing) ? 'wall' : thing.state === 'open' ? 'open' : 'closed';
}

/** The things of one kind that a memory names. */
export function rememberedIds(lastSeen: LastSeen | undefined, kind: Thing): string[] {
  return Object.keys(lastSeen ?? NOTHING).flatMap((key) =>
    key.startsWith(`${kind}:`) ? key.slice(kind.length + 1) : [],
  );
}

/** A seat with several sides knows the truth as soon as one of them does. */
export function lastSeenBy(records: Records, { scene, sides }: Eyes): LastSeen {
  const fog = fogOf(records, scene);
  if (!fog) return NOTHING;
  const memories = sides.flatMap((side) => records.get('explored', memoryId(fog.scene, side)) ?? []);
  const [first = NOTHING, ...rest] = memories.map(({ lastSeen }) => lastSeen);
  if (rest.length === 0) return first;
  return Object.fromEntries(Object.entries(first).filter(([key]) => rest.every((other) => lookup(other, key))));
}

export function doorAsSeen(records: Records, eyes: Eyes, id: string): Door | undefined {
  const door = records.get('door', id);
  const look = lookup(lastSeenBy(records, eyes), `door:${id}`);
  return door && look ? { ...door, state: look === 'open' ? 'open' : 'closed', secret: look === 'wall' } : door;
}

export function objectAsSeen(records: Records, eyes: Eyes, id: string): TableObject | undefined {
  const object = records.get('object', id);
  const look = lookup(lastSeenBy(records, eyes), `object:${id}`);
  const place = lastPlaceOf(records, eyes, id);
  const opened = object && look ? { ...object, open: look === 'open' } : object;
  return opened && place ? { ...opened, scene: eyes.scene, at: place.at, door: place.door } : opened;
}

/** The board of the scene that is looked at, with each door as it was last seen, and only what is seen of each barrier. */
export const boardAsSeen = memo(
  MEMORY_KINDS,
  (records: Records, eyes: Eyes): Board => {
    const doors = rememberedIds(lastSeenBy(records, eyes), 'door');
    const unseen = [...records.all('terrain')].filter(
      ([id, { barrier }]) => barrier && terrainAsSeen(records, eyes, id)?.barrier !== barrier,
    );
    if (doors.length === 0 && unseen.length === 0) return boardOf(records, eyes.scene);
    const remembered = new Records(records);
    for (const id of doors) remembered.put('door', id, doorAsSeen(records, eyes, id));
    for (const [id] of unseen) remembered.put('terrain', id, terrainAsSeen(records, eyes, id));
    return boardOf(remembered, eyes.scene);
  },
  eyesKey,
);

function rewrite(records: Records, id: string, entries: [string, Look][]): void {
  records.update('explored', id, { lastSeen: entries.length ? Object.fromEntries(entries) : undefined });
}

/** Keeps the old look of all that an action opened or closed, in any scene. `seeAgain` then drops what is in sight. */
export function keepOldLooks(before: Records, after: Records, side: string): void {
  for (const kind of ['door', 'object'] as const) {
    if (!after.touched([kind])) continue;
    for (const [id, thing] of after.all(kind)) {
      const old = before.get(kind, id);
      const scene = whereIs(after, thing);
      if (!old || lookOf(old) === lookOf(thing) || scene === undefined || !after.get('scene', scene)?.fog) continue;
      // Finding that a secret object had changed would end a player's chance to take a move back.
      if ('gmOnly' in thing && thing.gmOnly) continue;
      const memory = after.get('explored', memoryId(scene, side));
      if (!memory) continue;
      const { [`${kind}:${id}`]: look = lookOf(old), ...others } = memory.lastSeen ?? NOTHING;
      const own: [string, Look][] = look === lookOf(thing) ? [] : [[`${kind}:${id}`, look]];
      rewrite(after, memoryId(scene, side), [...Object.entries(others), ...own]);
    }
  }
}

function cellsOf(records: Records, key: string): Cell[] {
  const id = key.slice(key.indexOf(':') + 1);
  const thing = key.startsWith('door:') ? records.get('door', id) : records.get('object', id);
  if (!thing) return [];
  return 'segment' in thing ? cellsAlong(thing.segment) : cellsOfObject(records, thing);
}

/** Drops the old look of whatever is among the cells `seen`. Returns whether the side had been mistaken before. */
export function seeAgain(before: Records, after: Records, scene: string, side: string, seen: CellSet): boolean {
  const id = memoryId(scene, side);
  const lastSeen = after.get('explored', id)?.lastSeen;
  if (!lastSeen) return false;
  const unseen = Object.entries(lastSeen).filter(([key]) => {
    const cells = cellsOf(after, key);
    return cells.length > 0 && !cells.some(([x, y]) => seen.has(x, y));
  });
  if (unseen.length === Object.keys(lastSeen).length) return false;
  rewrite(after, id, unseen);
  const mistaken = Object.keys(before.get('explored', id)?.lastSeen ?? NOTHING);
  return mistaken.some((key) => lookup(lastSeen, key) && !unseen.some(([kept]) => kept === key));
}
