// A table keeps its own copy of the starter pack, which may be older than the enemies and prizes that a mission names.
import { type Library, libraryOf } from '../../content/pack/library.ts';
import { type Fields, isFields, lookup } from '../../engine/base/json.ts';
import type { Company } from './order.ts';

type Shelf = Library['enemies'];

/** What the mission names, at first hand or through what it names, that the table's packs lack. */
export function carried(mission: Fields, library: Library, packs: Company['packs']): Partial<Library> {
  const named = new Set<string>();
  const shelves = [library.enemies, ...Object.values(library.entries)];
  const read = (value: unknown): void => {
    if (Array.isArray(value)) value.forEach(read);
    else if (isFields(value)) Object.values(value).forEach(read);
    else if (typeof value === 'string' && !named.has(value)) {
      named.add(value);
      for (const shelf of shelves) read(lookup(shelf, value));
    }
  };
  read(mission);
  const held = libraryOf(packs);
  const lacking = (all: Shelf, own: Shelf | undefined): Shelf =>
    Object.fromEntries(Object.entries(all).filter(([id]) => named.has(id) && !lookup(own, id)));
  const entries = Object.entries(library.entries)
    .map(([category, shelf]) => [category, lacking(shelf, lookup(held.entries, category))] as const)
    .filter(([, shelf]) => Object.keys(shelf).length > 0);
  return { enemies: lacking(library.enemies, held.enemies), entries: Object.fromEntries(entries) };
}
