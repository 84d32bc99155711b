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
 * The id under which an entry can join a shelf, and the entry as it is then: numbered, if it has the name of the one
 * that it makes way for. If the shelf has it already, that is its place.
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
