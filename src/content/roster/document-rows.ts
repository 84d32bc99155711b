import { type Fields, isFields } from '../../engine/json.ts';
import { fold } from '../../engine/names.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { SourceDocument } from '../document.ts';
import type { Fault } from '../fault.ts';
import { gameOf, requireKnownVersion } from '../heading.ts';
import type { Columns } from './columns.ts';
import type { Row } from './rows.ts';

const LISTS = ['characters', 'enemies', 'roster'];

function rowAt(document: SourceDocument, columns: Columns, path: PropertyKey[], fields: Fields, id?: string): Row {
  const cellsOf = (inner: Fields, keys: string[]): Row['cells'] =>
    Object.entries(inner).flatMap(([key, value]) => {
      const heading = [...keys, key].join('.');
      if (isFields(value) && heading !== 'take' && columns.named(heading).length === 0)
        return cellsOf(value, [...keys, key]);
      const line = document.lineOf([...path, ...keys, key]);
      return { heading, value, line, headingLine: line };
    });
  return { line: document.lineOf(path), id, cells: cellsOf(fields, []) };
}

/** The rows of a JSON or YAML file: a list, sheets by id, one sheet, or a script or pack that holds some. */
export function documentRows(
  document: SourceDocument,
  ruleset: Ruleset,
  columns: Columns,
  most: number,
  faults: Fault[],
): Row[] {
  const { value } = document;
  const rowsAt = (path: string[], list: unknown): Row[] => {
    const items = Array.isArray(list) ? [...list.entries()] : isFields(list) ? document.inOrder(path, list) : [];
    return items.slice(0, most + 1).flatMap(([key, item]: [string | number, unknown]) => {
      const id = typeof key === 'string' ? key : undefined;
      if (item === null && id === undefined) return [];
      if (isFields(item) || item === null) return rowAt(document, columns, [...path, key], item ?? {}, id);
      faults.push(
        ...document.locate([{ path: [...path, key], message: 'A character is a mapping, such as { name: Ren }.' }]),
      );
      return [];
    });
  };
  if (!isFields(value)) return rowsAt([], value);
  requireKnownVersion(document);
  if (value.ruleset !== undefined) gameOf(document, [ruleset]);
  const lists = Object.keys(value).filter((key) => LISTS.includes(fold(key)));
  if (lists.length) return lists.flatMap((key) => rowsAt([key], value[key]));
  const isOne = Object.entries(value).some(([key, name]) => fold(key) === 'name' && typeof name === 'string');
  return isOne ? [rowAt(document, columns, [], value)] : rowsAt([], value);
}
