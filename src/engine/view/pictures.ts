// Which pictures a table names, and which of them a seat may see. The pictures themselves are the server's to keep.

import { CellSet } from '../../board/index.ts';
import { isFields } from '../base/json.ts';
import { knows } from '../perception/sees.ts';
import { cellsOfSides, exploredBy, fogOf } from '../perception/sight.ts';
import { viewerOf } from '../perception/viewer.ts';
import type { Kind, SceneMap } from '../state/kinds.ts';
import { looksOf } from '../state/looks.ts';
import type { Records } from '../state/records.ts';
import { characters, isOwnSide } from './characters.ts';
import { compendiumOf } from './compendium.ts';
import { peopleKnownTo } from './journal.ts';
import { notes } from './notes.ts';
import type { ReadableTable } from './part.ts';

/** A sheet or a thing may have a summons' portrait, a trigger may change one, and a paused action holds a command. */
const NAMING_KINDS: readonly Kind[] = [
  'profile',
  'sheet',
  'stash',
  'pile',
  'note',
  'scene',
  'pack',
  'pending',
  'person',
  'trigger',
  'talk',
  'checkpoint',
];

/** Everywhere, a picture is named by a field `portrait`, a field `picture`, or a map's `picture.id`. */
export function picturesIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null) return found;
  for (const [key, inner] of value instanceof Map ? value : Object.entries(value)) {
    const id = isFields(inner) ? inner.id : inner;
    if ((key === 'portrait' || key === 'picture') && typeof id === 'string') found.add(id);
    picturesIn(inner, found);
  }
  return found;
}

/** Every picture that the table names as it stands. */
export function picturesNamed(records: Records): Set<string> {
  return picturesIn(NAMING_KINDS.map((kind) => [...records.all(kind).values()]));
}

/** A map's picture is seen only where it lies on the map and, under fog, only where that has been explored. */
export interface SeenMap extends SceneMap {
  picture: NonNullable<SceneMap['picture']>;
  explored?: CellSet;
}

/** What a player or a shared display may see of the picture of the scene that they are shown. */
export function mapSeenBy(records: Records, seat: string): SeenMap | undefined {
  const viewer = viewerOf(records, seat);
  const map = records.get('scene', viewer.scene ?? '')?.map;
  if (!map?.picture) return undefined;
  if (!fogOf(records, viewer.scene)) return { ...map, picture: map.picture };
  const explored = cellsOfSides(records, viewer, exploredBy);
  return { ...map, picture: map.picture, explored: explored ?? new CellSet(map.width, map.height) };
}

/** Less than a cell may hang over an edge, from lining up the grid. More may be another floor of the house. */
function isAllInSight({ width, height, picture, explored }: SeenMap): boolean {
  const overhang = [-picture.x, -picture.y, picture.x + picture.width - width, picture.y + picture.height - height];
  return !explored && Math.max(...overhang) < 1;
}

/** The pictures that a player or a shared display may see whole. */
export function picturesSeenBy(table: ReadableTable, seat: string): Set<string> {
  const { records } = table;
  const [situation, viewer] = [table.situation(), viewerOf(records, seat)];
  // Whoever may read a technique may copy it, with the portrait of what it summons.
  const seen = picturesIn(compendiumOf(table, seat).shelves);
  for (const [id, sheet] of records.all('sheet')) if (knows(records, viewer, id)) picturesIn(sheet, seen);
  for (const [id, profile] of records.all('profile')) {
    if (profile.portrait === undefined && !profile.disguise) continue;
    const acquaintance = characters.show(situation, viewer, id);
    const { portrait } = isOwnSide(acquaintance) ? profile : looksOf(profile);
    if (acquaintance && portrait !== undefined) seen.add(portrait);
  }
  picturesIn(peopleKnownTo(records, viewer), seen);
  // Players choose portraits, so a portrait is no way to a map. Only the GM reveals a handout, and means it to be seen.
  for (const { map } of records.all('scene').values()) if (map?.picture) seen.delete(map.picture.id);
  for (const [id, { picture }] of records.all('note')) {
    if (picture !== undefined && notes.show(situation, viewer, id)) seen.add(picture);
  }
  const map = mapSeenBy(records, seat);
  if (map && isAllInSight(map)) seen.add(map.picture.id);
  return seen;
}
