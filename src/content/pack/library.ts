import { z } from 'zod';
import { field } from '../../engine/base/fields.ts';
import { applyPatch, type Fields, isEqual, lookup } from '../../engine/base/json.ts';
import { faultsOf } from '../../engine/base/parse-fields.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { patchToGive } from '../../engine/compendium/entries.ts';
import { countIn, holding } from '../../engine/compendium/pockets.ts';
import { HIDDEN } from '../../engine/perception/sees.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Pack } from '../../engine/state/kinds.ts';
import { withRevisedEntries } from '../../engine/state/revisions.ts';

/** What packs hold, and sheets in a file can borrow from. */
export type Library = Pick<Pack, 'characters' | 'enemies' | 'entries' | 'missionParts'>;
export type Shelf = Record<string, Fields>;

export const FOES = 'foes';

/** What a sheet in a file may have beside a sheet's own fields. */
export const borrowing = z.looseObject({
  from: field.id.optional().describe('The enemy or character that this one starts as a copy of'),
  take: z.record(field.id, z.array(field.id)).optional().describe('Compendium entries to copy in, by category'),
  hidden: z.boolean().optional().describe('Starts with the hidden condition'),
});

/** Where they share an id, the later one wins. */
export function libraryOf(packs: readonly Library[]): Library {
  const library: Library = { characters: {}, enemies: {}, entries: {} };
  for (const { characters, enemies, entries, missionParts } of packs) {
    if (missionParts) library.missionParts = { ...library.missionParts, ...missionParts };
    Object.assign(library.characters, characters);
    Object.assign(library.enemies, enemies);
    for (const [category, shelf] of Object.entries(entries))
      library.entries[category] = { ...lookup(library.entries, category), ...shelf };
  }
  return library;
}

/** The part of `library` that is wanted. Each entry is judged beside the one that `known` has under its id. */
export function libraryWhere(
  library: Library,
  known: Library,
  isWanted: (id: string, entry: Fields, rival: Fields | undefined) => boolean,
): Library {
  const wanted = (shelf: Shelf, rivals: Shelf | undefined): Shelf =>
    Object.fromEntries(Object.entries(shelf).filter(([id, entry]) => isWanted(id, entry, lookup(rivals, id))));
  const entries = Object.entries(library.entries)
    .map(([category, shelf]) => [category, wanted(shelf, lookup(known.entries, category))] as const)
    .filter(([, shelf]) => Object.keys(shelf).length > 0);
  return {
    characters: wanted(library.characters, known.characters),
    enemies: wanted(library.enemies, known.enemies),
    entries: Object.fromEntries(entries),
    ...(library.missionParts && { missionParts: wanted(library.missionParts, known.missionParts) }),
  };
}

/** What `library` holds that `known` lacks, or has otherwise. */
export function beyond(known: Library, library: Library): Library {
  return libraryWhere(library, known, (_, entry, rival) => !isEqual(entry, rival));
}

/** E-13: the patch that adds one to a weapon or the like which the sheet has just taken. */
function oneMore(ruleset: Ruleset, sheet: Fields, category: string, id: string): Fields | undefined {
  const pocket = ruleset.belongings?.pockets.find((one) => one.kind === 'entries' && one.category === category);
  // Counted gear is counted by `gift`, which knows how many come at once.
  if (!pocket || lookup(ruleset.compendium, category)?.countField) return undefined;
  return holding(sheet, pocket, { id, count: countIn(sheet, pocket, id) + 1 });
}

/** A whole sheet: the one named by `from`, then the entries in `take`, then its own fields on top. */
export function borrow(ruleset: Ruleset, library: Library, written: Fields): { sheet: Fields; faults: FieldFault[] } {
  const { from: _from, take: _take, hidden: _hidden, ...own } = written;
  const { data, error } = borrowing.safeParse(written);
  if (error) return { sheet: own, faults: faultsOf(error) };
  const { from, take = {}, hidden } = data;
  const faults: FieldFault[] = [];
  const model = from === undefined ? {} : (lookup(library.enemies, from) ?? lookup(library.characters, from));
  if (!model) faults.push({ path: ['from'], message: `There is no enemy or character "${from}" to copy.` });
  let sheet = model ?? {};
  for (const [category, ids] of Object.entries(take)) {
    for (const [index, id] of ids.entries()) {
      const entry = lookup(lookup(library.entries, category), id);
      const again = entry && ids.indexOf(id) < index ? oneMore(ruleset, sheet, category, id) : undefined;
      const patch = again ?? (entry && patchToGive(ruleset, sheet, { category, id, entry, over: true }));
      const message = entry ? `A sheet has no place for ${category}.` : `There is no "${id}" among the ${category}.`;
      if (patch) sheet = applyPatch(sheet, patch);
      else faults.push({ path: ['take', category, index], message });
    }
  }
  sheet = applyPatch(sheet, withRevisedEntries(ruleset.revisions, own));
  const { conditions = [] } = sheet;
  if (hidden && Array.isArray(conditions)) sheet = { ...sheet, conditions: [...conditions, HIDDEN] };
  return { sheet, faults };
}
