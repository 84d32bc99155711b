import { useEffect } from 'react';
import { type Fields, lookup } from '../../engine/json.ts';
import { nameOf } from '../../engine/names.ts';
import type { Compendium } from '../../engine/view/compendium.ts';
import { useTable } from '../connection/use-table.ts';
import { Store, useStore } from '../ui/store.ts';

export interface Listed {
  category: string;
  id: string;
  pack: string;
  name: string;
  fields: Fields;
}

/** One copy serves every form and dialog. */
const held = new Store<{ token: string; compendium: Compendium } | undefined>(undefined);
let asked: string | undefined;

/** Asks the server only when the packs have changed. */
export function useCompendium(wanted = true): Compendium | undefined {
  const { token, view, query } = useTable();
  const edition = `${token} ${view.edition}`;
  useEffect(() => {
    if (!wanted || asked === edition) return;
    asked = edition;
    query('compendium', {}).then(
      (compendium) => asked === edition && held.set({ token, compendium }),
      () => {
        asked = undefined;
      },
    );
  }, [wanted, edition, token, query]);
  const answer = useStore(held);
  return answer?.token === token ? answer.compendium : undefined;
}

/** A category's entries, by name. */
export function listed(compendium: Compendium | undefined, category: string): Listed[] {
  return Object.entries(lookup(compendium?.shelves, category) ?? {})
    .map(([id, { pack, fields }]) => ({ category, id, pack, fields, name: nameOf(id, fields) }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function useShelf(category: string | undefined): Listed[] {
  const compendium = useCompendium(category !== undefined);
  return category === undefined ? [] : listed(compendium, category);
}
