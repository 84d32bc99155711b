// Tables and saved files hold their own copies of what a game ships, and the first starter packs said in words alone
// what many things do. A game lists what those entries have gained, and the copies gain it as they are opened.
import { type Fields, isEqual, isFields, lookup } from '../base/json.ts';
import type { Pack } from './kinds.ts';

interface Revision {
  /** The fields by which a copy is known, as they were shipped. */
  was: Fields;
  /** What it gains. Null removes a field. */
  now: Fields;
}

export interface Revisions {
  /** By category, then id. A sheet's copies are found under the field that is named like the category. */
  entries?: Record<string, Record<string, Revision>>;
  /** For a starter pack from before packs had conditions. */
  conditions?: Record<string, Fields>;
  /** By category, for one from before packs had it. These are read in its place, and not written into it. */
  shelves?: Record<string, Record<string, Fields>>;
}

/** For an entry that is known by the `manual` which the GM had to apply, and that it now loses. */
export function byHand(manual: string, now: Fields, was: Fields = {}): Revision {
  return { was: { ...was, manual }, now: { ...now, manual: null } };
}

/** For an entry that is known by its description. */
export function described(description: string, now: Fields): Revision {
  return { was: { description }, now };
}

function isUnset(value: unknown): boolean {
  return value === undefined || isEqual(value, []) || isEqual(value, {});
}

/** A copy stays as it is if its GM has changed a field that it is known by, or has set one that it would gain. */
function revised(entry: Fields, revision: Revision | undefined): Fields {
  if (!revision) return entry;
  const { was, now } = revision;
  const asShipped = (key: string): boolean => (key in was ? isEqual(entry[key], was[key]) : isUnset(entry[key]));
  if (!Object.keys({ ...was, ...now }).every(asShipped)) return entry;
  return Object.fromEntries(Object.entries({ ...entry, ...now }).filter(([, value]) => value !== null));
}

export function revisedEntry(revisions: Revisions | undefined, category: string, id: string, entry: Fields): Fields {
  return revised(entry, lookup(lookup(revisions?.entries, category), id));
}

function mapValues<T>(record: Record<string, T>, change: (value: T, key: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** Of a sheet, or of a pack's `entries`: both keep entries by category and id. */
export function withRevisedEntries<T extends Fields>(revisions: Revisions | undefined, holder: T): T {
  const revisedShelf = (shelf: unknown, category: string): unknown =>
    isFields(shelf) && lookup(revisions?.entries, category)
      ? mapValues(shelf, (entry, id) => (isFields(entry) ? revisedEntry(revisions, category, id, entry) : entry))
      : shelf;
  return mapValues(holder, revisedShelf) as T;
}

/** The entries of a starter pack, with the conditions that it lacks if it is older than they are. */
export function withStarterConditions<T extends Fields>(revisions: Revisions | undefined, entries: T): T {
  return revisions?.conditions && !('conditions' in entries)
    ? { ...entries, conditions: revisions.conditions }
    : entries;
}

export function revisedPack(revisions: Revisions | undefined, pack: Pack, isStarter: boolean): Pack {
  const sheets = (shelf: Pack['enemies']): Pack['enemies'] =>
    mapValues(shelf, (sheet) => withRevisedEntries(revisions, sheet));
  const entries = withRevisedEntries(revisions, pack.entries);
  return {
    ...pack,
    characters: sheets(pack.characters),
    enemies: sheets(pack.enemies),
    entries: isStarter ? withStarterConditions(revisions, entries) : entries,
  };
}
