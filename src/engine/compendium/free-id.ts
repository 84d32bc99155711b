// Adding something next to what is already there, rather than over it.
import { type Fields, isEqual, lookup } from '../base/json.ts';
import { nameOf } from '../base/names.ts';

/** Leaves room for a number within the 80 characters of an id or a name. */
const STEM = 72;

/** `id`, or else the first of `id-2`, `id-3` and so on that is not taken. */
export function freeId(id: string, isTaken: (id: string) => boolean): string {
  let free = id;
  for (let number = 2; isTaken(free); number++) free = `${id.slice(0, STEM)}-${number}`;
  return free;
}

/**
 * A free id for an entry on a shelf, and the entry to store there. Its name is numbered too if it clashes with that
 * of the entry which has its id. If the shelf already holds an equal entry, that one's id is returned.
 */
export function placeOnShelf(shelf: Record<string, Fields>, id: string, entry: Fields): [string, Fields] {
  const name = nameOf(id, entry);
  let placed: [string, Fields] = [id, entry];
  for (let number = 2; ; number++) {
    const held = lookup(shelf, placed[0]);
    if (!held || isEqual(held, placed[1])) return placed;
    const alike = nameOf(placed[0], held) === nameOf(...placed);
    const told = alike ? `${name.slice(0, STEM)} ${number}` : nameOf(...placed);
    placed = [`${id.slice(0, STEM)}-${number}`, { ...entry, name: told }];
  }
}

/** As `placeOnShelf`, but undefined if the shelf has it already. */
export function newPlaceOnShelf(
  shelf: Record<string, Fields>,
  id: string,
  entry: Fields,
): [string, Fields] | undefined {
  const placed = placeOnShelf(shelf, id, entry);
  return Object.hasOwn(shelf, placed[0]) ? undefined : placed;
}
