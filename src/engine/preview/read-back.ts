// An entry that is being written, read back in plain words.
import { type Fields, lookup, readPath, withPath } from '../base/json.ts';
import { nameOf } from '../base/names.ts';
import { withoutUnknown } from '../base/parse-fields.ts';
import { type FieldFault, invalidField } from '../base/refusal.ts';
import { checkEntry } from '../compendium/entries.ts';
import { describeTraits } from '../effects/describe.ts';
import { termsOf } from '../effects/vocabulary.ts';
import type { Category } from '../ruleset/contract.ts';
import { Situation } from '../ruleset/situation.ts';
import { type Condition, findCondition } from '../ruleset/traits.ts';
import { GM } from '../state/kinds.ts';
import { enemyCalled } from '../state/packs.ts';
import type { ReadableTable } from '../view/part.ts';

export interface ReadBack {
  /** None while it has faults. */
  sentences: string[];
  faults: FieldFault[];
}

const CONDITION_LISTS = ['conditions', 'zone.conditions', 'cures'];

function categoryOf({ compendium }: Situation['ruleset'], shelf: string): Category {
  return lookup(compendium, shelf) ?? invalidField('category', `there is no category "${shelf}".`);
}

/** Names take the place of ids, and the conditions that it gives are explained, as far as the seat may know them. */
function sentencesOf(table: Situation, gm: boolean, category: Category, entry: Fields): string[] {
  if (!category.describe) return [];
  const given = new Set<Condition>();
  let named = entry;
  for (const path of CONDITION_LISTS) {
    const ids = readPath(entry, path);
    if (!Array.isArray(ids)) continue;
    const names = ids.map((id: string) => {
      const condition = findCondition(table, id);
      if (!condition || (condition.gmOnly && !gm)) return id;
      if (path !== 'cures') given.add(condition);
      return condition.name;
    });
    named = withPath(named, path, names);
  }
  const from = readPath(entry, 'summon.from');
  if (gm && typeof from === 'string')
    named = withPath(named, 'summon.from', nameOf(from, enemyCalled(table.records, from)));
  const explained = [...given].flatMap(({ name, traits }) => {
    const does = describeTraits(traits, termsOf(table.ruleset)).join(' ');
    return does ? `${name}: ${does}` : [];
  });
  return [...category.describe(named), ...explained];
}

export function readBackEntry(table: Situation, gm: boolean, shelf: string, fields: Fields): ReadBack {
  const category = categoryOf(table.ruleset, shelf);
  // A sheet's copy may hold more than the compendium's, such as how many are carried.
  const { kept, faults } = checkEntry(table.ruleset, shelf, withoutUnknown(category.schema, fields));
  return { faults, sentences: faults.length ? [] : sentencesOf(table, gm, category, kept) };
}

export function readBackEntries(
  { ruleset, records }: ReadableTable,
  seat: string,
  shelf: string,
  all: Fields[],
): ReadBack[] {
  categoryOf(ruleset, shelf);
  const table = new Situation(ruleset, records, undefined);
  return all.map((fields) => readBackEntry(table, seat === GM, shelf, fields));
}
