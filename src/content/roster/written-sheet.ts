// From a row's cells to the fields that it gives.

import { type Fields, isEqual, isFields, lookup, readPath, withPath } from '../../engine/base/json.ts';
import { checkNesting } from '../../engine/base/parse-fields.ts';
import { Refusal } from '../../engine/base/refusal.ts';
import { borrowing } from '../pack/library.ts';
import { isText, Pair, readCell } from './cells.ts';
import { type Column, isList } from './columns.ts';
import { CellError, type Findings } from './findings.ts';
import { type CellReader, warnUnknown, wordsOf } from './list-cells.ts';
import type { Cell, Row } from './rows.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Written {
  fields: Fields;
  /** The cell of each column, by its path. */
  cells: Map<string, Cell>;
}

function columnOf({ file }: Row, cell: Cell, { columns, ruleset }: Vocabulary, findings: Findings): Column | undefined {
  const { heading, value, headingLine: line } = cell;
  if (Object.hasOwn(borrowing.shape, heading))
    return { path: heading, label: heading, kind: heading === 'hidden' ? 'toggle' : 'other' };
  const [column, rival] = columns.named(heading);
  const place = { file, line, field: heading.slice(0, 80) };
  if (rival)
    findings.fault({ ...place, message: `This could be ${column?.path} or ${rival.path}. Write one of those.` });
  else if (column) return column;
  else if (heading) findings.warn({ ...place, message: `${ruleset.name} has no such field, so it is left out.` });
  else if (value !== '') findings.warn({ ...place, message: 'A column has no heading, so it is left out.' });
  return undefined;
}

/** `{ Hide: 4 }` in YAML or JSON names a skill as loosely as a cell does. */
function byIds(counts: Fields, column: Column, reader: CellReader): Fields {
  const byId = new Map<string, unknown>();
  for (const [name, count] of Object.entries(counts)) {
    const id = reader.vocabulary.namesIn(column).find(name);
    if (id === undefined) warnUnknown(name, column, reader);
    if (byId.has(id ?? name)) throw new CellError(`"${name}" is listed twice.`);
    const number = { path: `${column.path}.${id}`, label: name, kind: 'number' } as const;
    byId.set(id ?? name, valueIn(number, count, reader));
  }
  return Object.fromEntries(byId);
}

function valueIn(column: Column, value: unknown, reader: CellReader): unknown {
  if (typeof value === 'string') return value.trim() === '' ? undefined : readCell(column, value.trim(), reader);
  if (isText(column) && (typeof value === 'number' || typeof value === 'boolean')) return `${value}`;
  if (column.kind === 'toggle' && typeof value === 'number') return readCell(column, `${value}`, reader);
  if (column.kind === 'counts' && isFields(value)) return byIds(value, column, reader);
  if (!isList(column) || !Array.isArray(value) || !value.every((item) => typeof item === 'string'))
    return value ?? undefined;
  if (column.kind !== 'words') return readCell(column, value.join('\n') || '-', reader);
  return wordsOf(value, column, reader);
}

/** What two cells say of one field, such as Skills and Hide, or `12/20` and Max HP. They must agree. */
function joined(earlier: unknown, later: unknown, overrides: boolean): unknown {
  if (earlier === undefined || overrides) return later;
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (isFields(earlier) && isFields(later)) {
    const both = Object.keys(later).map((key) => [key, joined(lookup(earlier, key), later[key], false)]);
    return { ...earlier, ...Object.fromEntries(both) };
  }
  if (isEqual(earlier, later)) return later;
  throw new CellError(`This gives ${later}, but another cell gives ${earlier} for the same thing.`);
}

export function writtenIn(row: Row, vocabulary: Vocabulary, findings: Findings): Written {
  const { file } = row;
  const written: Written = { fields: {}, cells: new Map() };
  const placed = row.cells.flatMap((cell) => {
    const column = columnOf(row, cell, vocabulary, findings);
    return column ? { cell, column, depth: column.path.split('.').length } : [];
  });
  // A weapon is copied from the compendium before its own columns change it.
  for (const { cell, column, depth } of [...placed].sort((a, b) => Number(a.depth > 2) - Number(b.depth > 2))) {
    const { heading: field, line, headingLine } = cell;
    const earlier = written.cells.get(column.path);
    if (earlier && !isList(column)) {
      const message = `This is the same field as "${earlier.heading}". Remove one.`;
      findings.fault({ file, line: headingLine, field, message });
      continue;
    }
    written.cells.set(column.path, cell);
    try {
      const reader = { vocabulary, warn: (message: string) => findings.warn({ file, line, field, message }) };
      // A whole sheet may since have been edited by hand, so only what could be meant to the letter is taken so.
      const isExact =
        row.exact && (typeof cell.value !== 'string' || isText(column) || ['choice', 'dice'].includes(column.kind));
      const value = isExact ? (cell.value ?? undefined) : valueIn(column, cell.value, reader);
      checkNesting(value, 0, 'cell');
      for (const [path, part] of value instanceof Pair ? value.values : [[column.path, value] as const])
        if (part !== undefined)
          written.fields = withPath(written.fields, path, joined(readPath(written.fields, path), part, depth > 2));
    } catch (error) {
      if (!(error instanceof CellError || error instanceof Refusal)) throw error;
      findings.fault({ file, line, field, message: error instanceof Refusal ? error.reason.message : error.message });
    }
  }
  return written;
}
