import { useEffect } from 'react';
import { type Fields, lookup } from '../../engine/base/json.ts';
import { nameOf } from '../../engine/base/names.ts';
import type { Compendium } from '../../engine/view/compendium.ts';
import type { View } from '../../engine/view/types.ts';
import type { Connection } from '../connection/connection.ts';
import { retrying } from '../connection/retrying.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { Store, useStore } from '../ui/state/store.ts';

export interface Listed {
  category: string;
  id: string;
  pack: string;
  name: string;
  fields: Fields;
}

/** One copy serves every form and dialog. */
const held = new Store<{ token: string; compendium: Compendium } | undefined>(undefined);
/** A question is lost with its connection, so the next one asks for itself. */
let asked: { connection: Connection; edition: View['edition']; wanted: AbortController } | undefined;

/** Asks the server only when the packs have changed. */
export function useCompendium(wanted = true): Compendium | undefined {
  const connection = useConnection();
  const { edition } = useTable().view;
  const { token, query } = connection;
  useEffect(() => {
    if (!wanted || (asked?.connection === connection && asked.edition === edition)) return;
    asked?.wanted.abort();
    asked = { connection, edition, wanted: new AbortController() };
    const { signal } = asked.wanted;
    void retrying(() => query('compendium', {}), signal).then((compendium) => {
      if (compendium && !signal.aborted) held.set({ token, compendium });
    });
  }, [wanted, connection, edition, token, query]);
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
