// From the text of a cell to a field's value, and back.

import { copyFor } from '../../engine/entries.ts';
import { type Fields, isEqual, isFields, lookup } from '../../engine/json.ts';
import { type Choice, PARTY } from '../../engine/kinds.ts';
import { fold, nameOf, slugOf } from '../../engine/names.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { FOES, type Library } from '../library.ts';
import type { Column } from './columns.ts';

/** A cell that cannot be read. */
export class CellError extends Error {}

/** What names in cells are looked up in. */
export interface Lookups {
  ruleset: Ruleset;
  library: Library;
}

const YES = ['true', 'yes', 'y', 'x', '1', 'on'];
const NO = ['false', 'no', 'n', '0', 'off'];

function fail(text: string, message: string): never {
  throw new CellError(`"${text.slice(0, 40)}" ${message}`);
}

function numberOf(text: string): number {
  const plain = text
    .normalize('NFKC')
    .replace(/^[−–]/, '-')
    .replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '');
  if (/^[-+]?[1-9]\d{0,2}([.,]\d{3})+$/.test(plain))
    fail(text, 'may be thousands or a fraction. Write the number with no separator.');
  return /^[-+]?\d+([.,]\d+)?(e[-+]?\d+)?$/i.test(plain)
    ? Number(plain.replace(',', '.'))
    : fail(text, 'is not a number.');
}

function listOf(text: string): string[] {
  return text
    .split(/[,;\n]/)
    .map((word) => word.trim())
    .filter(Boolean);
}

function chosen<Value>(options: readonly Choice<Value>[], text: string): Value | undefined {
  const named = (pick: (option: Choice<Value>) => string): Choice<Value> | undefined =>
    options.find((option) => pick(option) === text) ?? options.find((option) => fold(pick(option)) === fold(text));
  return (named(({ value }) => `${value}`) ?? named(({ label }) => label))?.value;
}

function shelfOptions({ library }: Lookups, category: string | undefined): Choice<string>[] {
  const shelf = category === undefined ? undefined : lookup(library.entries, category);
  return Object.entries(shelf ?? {}).map(([value, entry]) => ({ value, label: nameOf(value, entry) }));
}

/** "kunai 3, smoke bomb: 1, rope". */
function countsOf(text: string, options: readonly Choice<string>[]): Fields {
  const counts = listOf(text).map((item) => {
    const last = /^(.*[^\s:=])(?:\s*[:=]\s*|\s+[x×]?)([-+]?\d+)$/.exec(item.slice(0, 200));
    const first = /^(\d+)\s*[x×]?\s+(.+)$/.exec(item.slice(0, 200));
    const [name = item, count = 1] = last ? [last[1], last[2]] : [first?.[2], first?.[1]];
    return [chosen(options, name) ?? slugOf(name), Number(count)];
  });
  return Object.fromEntries(counts);
}

function entriesOf(text: string, { path, category = '' }: Column & { kind: 'entries' }, lookups: Lookups): Fields {
  const copies = listOf(text).map((name) => {
    const id = chosen(shelfOptions(lookups, category), name) ?? fail(name, 'is not in the compendium.');
    return [id, copyFor(lookups.ruleset, path, id, lookups.library.entries[category]?.[id] ?? {})];
  });
  return Object.fromEntries(copies);
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return fail(text, 'begins as JSON but is not valid JSON.');
  }
}

/** `text` is trimmed and not empty. Whatever is not text may also be written as JSON. */
export function readCell(column: Column, text: string, lookups: Lookups): unknown {
  // "Party" would otherwise be a side of its own, at war with the party.
  if (column.path === 'side') return [PARTY, FOES].find((side) => side === fold(text)) ?? text;
  if (column.kind === 'text' || column.kind === 'long-text') return text;
  if (/^[[{"]/.test(text)) return jsonOf(text);
  switch (column.kind) {
    case 'number':
      return column.or !== undefined && fold(text) === fold(column.or) ? column.or : numberOf(text);
    case 'numbers':
      return text.split(/[\s,;]+/).map(numberOf);
    case 'toggle':
      return YES.includes(fold(text)) || (NO.includes(fold(text)) ? false : fail(text, 'is not yes or no.'));
    case 'choice':
      return chosen([...column.options, ...shelfOptions(lookups, column.category)], text) ?? text;
    case 'words':
      return listOf(text).map((word) => (column.path === 'conditions' ? word.toLowerCase() : word));
    case 'counts':
      return countsOf(text, [...(column.suggestions ?? []), ...shelfOptions(lookups, column.path)]);
    case 'entries':
      return entriesOf(text, column, lookups);
    case 'dice':
      return text;
    default:
      return /^(true|false|-?\d+(\.\d+)?)$/i.test(text) ? jsonOf(text.toLowerCase()) : text;
  }
}

function plainly(value: unknown): string {
  if (Array.isArray(value)) return value.join(', ');
  if (!isFields(value)) return `${value}`;
  return Object.entries(value)
    .map(([id, count]) => `${id} ${count}`)
    .join(', ');
}

/** Plain words where they read back as the same value, and otherwise JSON. */
export function writeCell(column: Column, value: unknown, lookups: Lookups): string | number {
  if (typeof value === 'number') return value;
  const text = plainly(value);
  if (column.kind === 'text' || column.kind === 'long-text') return text;
  try {
    if (text !== '' && isEqual(readCell(column, text, lookups), value)) return text;
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
  }
  return JSON.stringify(value);
}
