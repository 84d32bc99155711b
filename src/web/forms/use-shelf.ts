import type { Fields } from '../../engine/json.ts';
import { titleOf } from '../../engine/names.ts';
import { useQuery } from '../connection/use-query.ts';

export interface Shelved {
  value: string;
  label: string;
  fields: Fields;
}

/** The compendium's entries of one category, as options. */
export function useShelf(category: string | undefined): Shelved[] {
  const compendium = useQuery('compendium', category === undefined ? undefined : {});
  return Object.entries(compendium?.shelves[category ?? ''] ?? {}).map(([value, { fields }]) => ({
    value,
    label: `${fields.name ?? titleOf(value)}`,
    fields,
  }));
}
