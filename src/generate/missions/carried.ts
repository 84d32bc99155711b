// A table keeps its own copy of the starter pack, which may be older than the enemies and prizes that a mission names.
import { type Library, libraryOf, libraryWhere } from '../../content/pack/library.ts';
import { type Fields, isFields, lookup } from '../../engine/base/json.ts';
import type { Company } from './order.ts';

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
  const { enemies, entries } = libraryWhere(library, libraryOf(packs), (id, _, held) => named.has(id) && !held);
  return { enemies, entries };
}
