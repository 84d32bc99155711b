// Cells that list things: skills, tools, weapons, conditions.

import { type Fields, lookup } from '../../engine/base/json.ts';
import { slugOf } from '../../engine/base/names.ts';
import { copyFor } from '../../engine/compendium/pockets.ts';
import type { Column } from './columns.ts';
import { fail, quoted } from './findings.ts';
import { type Counted, countedOf, isPlainName, itemsOf } from './lists.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface CellReader {
  vocabulary: Vocabulary;
  warn(message: string): void;
}

/** Where a name that this column does not know belongs, such as a kunai listed under Items. */
function elsewhere(name: string, { vocabulary }: CellReader): string | undefined {
  const home = vocabulary.columns.all.find((one) => one.kind === 'entries' && vocabulary.namesIn(one).find(name));
  return home && `belongs under ${home.label}`;
}

export function warnUnknown(name: string, column: Column, reader: CellReader): void {
  const unknown = `is not in ${reader.vocabulary.ruleset.name} or in any pack`;
  const why = (column.path !== 'conditions' && elsewhere(name, reader)) || unknown;
  reader.warn(`${quoted(name)} ${why}, so here it is only a name on the sheet.`);
}

/** A thing with no rules is kept under its own name, unless that holds something that was not understood. */
function idOfUnknown(name: string, column: Column, reader: CellReader): string {
  if (!isPlainName(name)) fail(name, 'is not a name and a number. Write a list such as: rope 1, hide 4');
  warnUnknown(name, column, reader);
  return slugOf(name);
}

/** `kunai, kunai` is two, but `hide 4, hide 2` could mean anything. */
function countedIn(text: string, column: Column, { vocabulary }: CellReader): Counted[] {
  const names = vocabulary.namesIn(column);
  const counted = new Map<string, Counted & { listed: number }>();
  // A name may hold a comma.
  for (const item of names.find(text) === undefined ? itemsOf(text) : [text]) {
    const one = countedOf(item, names);
    const key = one.id ?? slugOf(one.name);
    const earlier = counted.get(key);
    if (earlier && (earlier.count ?? one.count) !== undefined) fail(one.name, 'is listed twice.');
    counted.set(key, { ...one, listed: (earlier?.listed ?? 0) + 1 });
  }
  return [...counted.values()].map(({ listed, ...one }) => (listed > 1 ? { ...one, count: listed } : one));
}

export function countsOf(text: string, column: Column, reader: CellReader): Fields {
  const counts = countedIn(text, column, reader).map(({ name, id, count = 1 }) => {
    if (id !== undefined) return [id, count];
    if (column.kind === 'group') fail(name, `is not one of ${column.members.map(({ label }) => label).join(', ')}.`);
    return [idOfUnknown(name, column, reader), count];
  });
  return Object.fromEntries(counts);
}

export function entriesOf(text: string, column: Column & { kind: 'entries' }, reader: CellReader): Fields {
  const { ruleset, library } = reader.vocabulary;
  const isCounted = column.fields.some(({ path }) => path === 'count');
  // Gear can be a name and a number, but a weapon is nothing without its damage.
  const isPlain = lookup(ruleset.compendium, column.category ?? '')?.countField !== undefined;
  const copies = countedIn(text, column, reader).map(({ name, id, count }) => {
    if (id === undefined && isPlain) return [idOfUnknown(name, column, reader), { name, count: count ?? 1 }];
    if (id === undefined) {
      const unknown = `is not in the compendium. Add the ${column.noun} there first, or leave it out`;
      return fail(name, `${elsewhere(name, reader) ?? unknown}.`);
    }
    const copy = copyFor(ruleset, column.path, id, lookup(library.entries[column.category ?? ''], id) ?? {});
    if (isCounted && count !== undefined) return [id, { ...copy, count }];
    if ((count ?? 1) !== 1) reader.warn(`The number beside ${quoted(name)} is left out: a sheet does not count these.`);
    return [id, copy];
  });
  return Object.fromEntries(copies);
}

export function wordsOf(words: string[], column: Column, reader: CellReader): string[] {
  const names = reader.vocabulary.namesIn(column);
  return words.map((word) => {
    const id = names.find(word);
    if (id !== undefined || column.path !== 'conditions') return id ?? word;
    if (!isPlainName(word)) fail(word, 'is more than the name of a condition. Set how long it lasts at the table.');
    warnUnknown(word, column, reader);
    return word.toLowerCase();
  });
}
