import type { Fields } from '../base/json.ts';
import { GM } from '../state/kinds.ts';
import { isSecretEntry, packsOf, shelfOf, shelvesOf } from '../state/packs.ts';
import type { ReadableTable, Single } from './part.ts';

export interface CompendiumEntry {
  pack: string;
  fields: Fields;
}

export interface Compendium {
  /** The GM's alone: a pack's name may give a mission away. */
  packs: Record<string, { name: string; description: string }>;
  /** By category, then by id. `characters` and, for the GM, `enemies` are categories too. */
  shelves: Record<string, Record<string, CompendiumEntry>>;
}

export const edition: Single<string> = {
  kinds: ['pack'],
  show: ({ records }, { gm }) =>
    packsOf(records)
      .flatMap(([, pack]) => pack.edition?.[gm ? 'gm' : 'all'] ?? [])
      .join(' '),
};

/** What a seat may look up. Where packs share an id, it has the entry that the rules use. */
export function compendiumOf({ records, ruleset }: ReadableTable, seat: string): Compendium {
  const gm = seat === GM;
  const packs = packsOf(records);
  const shelves = shelvesOf(ruleset).map((category) => {
    const entries = packs.flatMap(([pack, contents]) =>
      Object.entries(shelfOf(contents, category))
        .filter(([, fields]) => gm || !isSecretEntry(category, fields))
        .map(([id, fields]) => [id, { pack, fields }]),
    );
    return [category, Object.fromEntries(entries)];
  });
  return {
    packs: Object.fromEntries(gm ? packs.map(([id, { name, description }]) => [id, { name, description }]) : []),
    shelves: Object.fromEntries(shelves),
  };
}
