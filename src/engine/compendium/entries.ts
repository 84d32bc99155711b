import { type Fields, lookup, readPath, withPath } from '../base/json.ts';
import { faultsOf } from '../base/parse-fields.ts';
import type { FieldFault } from '../base/refusal.ts';
import type { Category } from '../ruleset/contract.ts';
import { formFieldAt, formFieldsOf } from '../ruleset/forms/sheet-form.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import { holdsSheets } from '../state/packs.ts';
import { newPlaceOnShelf } from './free-id.ts';
import { copyFor } from './pockets.ts';
import { sheetFaults, techniqueFaults } from './sheets.ts';

interface Gift {
  category: string;
  id: string;
  entry: Fields;
  over?: boolean;
}

/** An entry as a pack keeps it, with its defaults filled in, or what is wrong with it. */
export function checkEntry(ruleset: Ruleset, category: string, fields: Fields): { kept: Fields; faults: FieldFault[] } {
  if (holdsSheets(category)) return { kept: fields, faults: sheetFaults(ruleset, fields) };
  const result = lookup(ruleset.compendium, category)?.schema.safeParse(fields);
  if (result?.success) return { kept: result.data as Fields, faults: techniqueFaults(ruleset, result.data) };
  const unknown = { path: [], message: `${ruleset.name} has no category "${category}".` };
  return { kept: fields, faults: result ? faultsOf(result.error) : [unknown] };
}

/** Where a sheet keeps a category's entries, if it does. */
export function sheetFieldOf(ruleset: Ruleset, category: string): string | undefined {
  const fields = formFieldsOf(ruleset);
  const holder = fields.find((one) => one.path === category || ('category' in one && one.category === category));
  return lookup(ruleset.compendium, category)?.sheetField ?? holder?.path;
}

/** The patch that adds a copy to those on a sheet. One that the sheet has under the same id is never written over. */
function besideOwn(category: Category | undefined, held: Record<string, Fields>, id: string, copy: Fields): Fields {
  const own = lookup(held, id);
  const counted = category?.countField;
  if (own && counted) return { [id]: { [counted]: Number(own[counted] ?? 1) + Number(copy[counted] ?? 1) } };
  const placed = newPlaceOnShelf(held, id, copy);
  return placed ? Object.fromEntries([placed]) : {};
}

/**
 * The patch that gives an entry to a written sheet; undefined if sheets have no place for its category. With `over`,
 * it is laid over the sheet's own copy, unless that is counted.
 */
export function patchToGive(ruleset: Ruleset, sheet: Fields, { category, id, entry, over }: Gift): Fields | undefined {
  const path = sheetFieldOf(ruleset, category);
  if (path === undefined) return undefined;
  const held = readPath(sheet, path) ?? readPath(ruleset.sheet.parse({}), path);
  switch (formFieldAt(ruleset, path)?.kind) {
    case 'choice':
    case 'text':
      return withPath({}, path, id);
    case 'words':
      return withPath({}, path, [...new Set([...(Array.isArray(held) ? held : []), id])]);
    case 'counts':
      return withPath({}, path, { [id]: Number(lookup(held as Fields | undefined, id) ?? 0) + 1 });
    default: {
      const kind = lookup(ruleset.compendium, category);
      const own = over && !kind?.countField ? {} : ((held ?? {}) as Record<string, Fields>);
      return withPath({}, path, besideOwn(kind, own, id, copyFor(ruleset, path, id, entry)));
    }
  }
}
