// A pack has a shelf for each of the game's categories, and two for sheets.
import { type Fields, lookup } from '../base/json.ts';
import type { Pack } from './kinds.ts';

/** The pack that every new table has. */
export const STARTER = 'starter';
/** The pack that the GM's own entries go into. */
export const HOMEBREW = 'homebrew';

export function holdsSheets(category: string): category is 'characters' | 'enemies' {
  return category === 'characters' || category === 'enemies';
}

export function shelvesOf(ruleset: { compendium: object }): string[] {
  return [...Object.keys(ruleset.compendium), 'characters', 'enemies'];
}

export function shelfOf(pack: Pack, category: string): Record<string, Fields> {
  return holdsSheets(category) ? pack[category] : (lookup(pack.entries, category) ?? {});
}

export function withShelf(pack: Pack, category: string, shelf: Record<string, Fields>): Pack {
  if (holdsSheets(category)) return { ...pack, [category]: shelf };
  return { ...pack, entries: { ...pack.entries, [category]: shelf } };
}

export function isSecretEntry(category: string, fields: Fields): boolean {
  return category === 'enemies' || fields.gmOnly === true;
}

/** Later ones rewrite earlier ones: the starter pack comes first, and the table's own homebrew last. */
export function packsOf(records: { all(kind: 'pack'): ReadonlyMap<string, Pack> }): [string, Pack][] {
  const rank = (id: string): string => (id === STARTER ? '0' : id === HOMEBREW ? '2' : `1${id}`);
  return [...records.all('pack')].sort(([a], [b]) => (rank(a) < rank(b) ? -1 : 1));
}

/** The sheet of an enemy in the packs. Where they share its id, the later one wins. */
export function enemyCalled(records: Parameters<typeof packsOf>[0], id: string): Fields | undefined {
  return packsOf(records)
    .map(([, pack]) => lookup(pack.enemies, id))
    .findLast(Boolean);
}
