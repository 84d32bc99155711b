// Under fog, an object that is put down or moved out of a side's sight stays where the side last saw it, or unknown
// to it, until the side looks again. The side's `explored` record keeps only the places that are out of date.

import type { CellSet } from '../../board/index.ts';
import { isEqual, lookup } from '../base/json.ts';
import { cellsOfObject } from '../map/layout.ts';
import type { Explored, TableObject } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import { whereIs } from '../state/whereabouts.ts';
import { type Eyes, fogOf, memoryId } from './sight.ts';

type Places = NonNullable<Explored['lastPlace']>;
type Place = Places[string];

const NOWHERE: Place = {};

function placeIn(records: Records, scene: string, object: TableObject | undefined): Place {
  if (!object || object.gmOnly || whereIs(records, object) !== scene) return NOWHERE;
  return { at: object.at, door: object.door };
}

function write(records: Records, memory: string, id: string, place: Place | undefined): void {
  const { [id]: _, ...others } = records.get('explored', memory)?.lastPlace ?? {};
  const lastPlace = place ? { ...others, [id]: place } : others;
  records.update('explored', memory, { lastPlace: Object.keys(lastPlace).length ? lastPlace : undefined });
}

/** Keeps the old place of each object that an action moved, in any scene. */
export function keepOldPlaces(before: Records, after: Records, side: string): void {
  if (!after.touched(['object'])) return;
  for (const id of new Set([...before.all('object').keys(), ...after.all('object').keys()])) {
    const [old, object] = [before.get('object', id), after.get('object', id)];
    if (old === object) continue;
    for (const scene of new Set([old, object].flatMap((one) => whereIs(after, one) ?? []))) {
      const memory = after.get('explored', memoryId(scene, side));
      if (!memory || !after.get('scene', scene)?.fog) continue;
      const known = lookup(memory.lastPlace, id) ?? placeIn(before, scene, old);
      // An object that the GM removes or hides is forgotten at once.
      const isMistaken = object && !object.gmOnly && !isEqual(known, placeIn(after, scene, object));
      write(after, memoryId(scene, side), id, isMistaken ? known : undefined);
    }
  }
}

/** Corrects the places that the cells `seen` show to be wrong. Returns whether the side had been mistaken before. */
export function seePlacesAgain(before: Records, after: Records, scene: string, side: string, seen: CellSet): boolean {
  const memory = memoryId(scene, side);
  const inSight = (place: Place): boolean => cellsOfObject(after, place).some(([x, y]) => seen.has(x, y));
  let learnt = false;
  for (const [id, known] of Object.entries(after.get('explored', memory)?.lastPlace ?? {})) {
    const isFound = inSight(placeIn(after, scene, after.get('object', id)));
    if (!isFound && !inSight(known)) continue;
    write(after, memory, id, isFound ? undefined : NOWHERE);
    learnt ||= lookup(before.get('explored', memory)?.lastPlace, id) !== undefined;
  }
  return learnt;
}

/** Where these sides wrongly believe an object to be. A seat with several knows the truth as soon as one does. */
export function lastPlaceOf(records: Records, { scene, sides }: Eyes, id: string): Place | undefined {
  const fog = fogOf(records, scene);
  const memories = sides.flatMap((side) => (fog && records.get('explored', memoryId(fog.scene, side))) ?? []);
  const places = memories.map(({ lastPlace }) => lookup(lastPlace, id));
  if (places.includes(undefined)) return undefined;
  return places.find((place) => !isEqual(place, NOWHERE)) ?? places[0];
}
