import { checkNesting, field, LIMITS } from '../../engine/fields.ts';
import { type Fields, withPath } from '../../engine/json.ts';
import { fold, slugOf } from '../../engine/names.ts';
import { Refusal } from '../../engine/refusal.ts';
import { sheetFaults } from '../../engine/sheets.ts';
import { SourceDocument } from '../document.ts';
import { ContentError, type Fault, MAX_FAULTS, unreadable } from '../fault.ts';
import { borrow, borrowing } from '../library.ts';
import { type Source, sourceText } from '../source.ts';
import { CellError, type Lookups, readCell } from './cells.ts';
import { type Column, Columns } from './columns.ts';
import { documentRows } from './document-rows.ts';
import type { Row } from './rows.ts';
import { tableRows } from './table-rows.ts';

export interface Roster {
  /** In the order of the file, as `add-character` takes them. */
  characters: { id: string; sheet: Fields }[];
  /** What was left out: columns that the game does not have. */
  warnings: Fault[];
}

interface Desk extends Lookups {
  file: string;
  columns: Columns;
  faults: Fault[];
  /** What is wrong with a heading is said once, not for every row. */
  warnings: Map<string, Fault>;
  headingFaults: Map<string, Fault>;
}

type Cell = Row['cells'][number];

function columnOf(
  desk: Desk,
  { heading, value, headingLine: line }: Cell,
  filled: Map<string, Cell>,
): Column | undefined {
  if (Object.hasOwn(borrowing.shape, heading)) return { path: heading, label: heading, kind: 'other' };
  const [column, rival] = desk.columns.named(heading);
  const note = (notes: Map<string, Fault>, message: string): undefined => {
    if (!notes.has(heading)) notes.set(heading, { file: desk.file, line, field: heading.slice(0, 80), message });
  };
  if (!heading) return value === '' ? undefined : note(desk.warnings, 'A column has no heading, so it is left out.');
  if (!column) return note(desk.warnings, `${desk.ruleset.name} has no such field, so it is left out.`);
  if (rival) return note(desk.headingFaults, `This could be ${column.path} or ${rival.path}. Write one of those.`);
  const earlier = filled.get(column.path);
  return earlier ? note(desk.headingFaults, `This is the same field as "${earlier.heading}". Remove one.`) : column;
}

function valueIn(desk: Desk, column: Column, { value }: Cell): unknown {
  if (typeof value === 'number' && column.kind.endsWith('text')) return `${value}`;
  if (typeof value !== 'string') return value ?? undefined;
  const read = value.trim() === '' ? undefined : readCell(column, value.trim().normalize(), desk);
  checkNesting(read, 0, 'cell');
  return read;
}

function characterOf(desk: Desk, row: Row): { id: unknown; sheet: Fields } {
  const { file, faults, ruleset, library } = desk;
  const filled = new Map<string, Cell>();
  let written: Fields = {};
  for (const cell of row.cells) {
    const column = columnOf(desk, cell, filled);
    if (!column) continue;
    filled.set(column.path, cell);
    try {
      const value = valueIn(desk, column, cell);
      if (value !== undefined) written = withPath(written, column.path, value);
    } catch (error) {
      if (!(error instanceof CellError || error instanceof Refusal)) throw error;
      const message = error instanceof Refusal ? error.reason.message : error.message;
      faults.push({ file, line: cell.line, field: cell.heading, message });
    }
  }
  const { id = row.id, ...own } = written;
  const { sheet, faults: missing } = borrow(ruleset, library, own);
  for (const { path, message } of [...missing, ...sheetFaults(ruleset, sheet)]) {
    const name = path.join('.');
    const [, cell] = [...filled].find(([key]) => `${name}.`.startsWith(`${key}.`)) ?? [];
    faults.push({ file, line: cell?.line ?? row.line, field: filled.get(name)?.heading ?? name, message });
  }
  return { id, sheet };
}

/** Given ids must differ. Those made from names are numbered, since three rows may all be called Guard. */
function identify({ file, faults }: Desk, rows: Row[], read: { id: unknown; sheet: Fields }[]): Roster['characters'] {
  const taken = new Set(read.map(({ id }) => id));
  const given = new Set<unknown>();
  return read.map(({ id, sheet }, index) => {
    const fault = (field: string, message: string): number =>
      faults.push({ file, line: rows[index]?.line, field, message });
    if (id !== undefined) {
      if (!field.id.safeParse(id).success) fault('id', 'An id is one line of up to 80 characters.');
      if (given.has(id)) fault('id', `"${id}" is used twice.`);
      given.add(id);
      return { id: `${id}`, sheet };
    }
    if (sheet.name === undefined) fault('name', 'This character has no name.');
    const stem = slugOf(`${sheet.name}`);
    let made = stem;
    for (let copy = 2; taken.has(made); copy++) made = `${stem}-${copy}`;
    taken.add(made);
    return { id: made, sheet };
  });
}

/** A spreadsheet's last row often adds up the others. */
function isTotal({ cells }: Row): boolean {
  const first = cells.find(({ value }) => value !== '')?.value;
  return typeof first === 'string' && ['total', 'totals', 'sum', 'grandtotal'].includes(fold(first));
}

/** Whether a roster is JSON or YAML, rather than a spreadsheet's rows. */
export function isDocument(source: Source): boolean {
  if (/\.(csv|tsv|tab)$/i.test(source.name)) return false;
  return /\.(json|ya?ml)$/i.test(source.name) || /^\s*([[{]|-[- ]|[\w-]+:\s)/.test(sourceText(source));
}

/** Reads CSV, TSV, JSON or YAML. It throws every fault at once, so that nothing is half imported. */
export function readRoster(given: Source | SourceDocument, lookups: Lookups): Roster {
  const source = 'bytes' in given && isDocument(given) ? new SourceDocument(given) : given;
  const file = 'bytes' in source ? source.name : source.file;
  const { ruleset } = lookups;
  const columns = new Columns(ruleset);
  const desk: Desk = { ...lookups, file, columns, faults: [], warnings: new Map(), headingFaults: new Map() };
  const most = LIMITS.characters;
  const rows =
    'bytes' in source
      ? tableRows(source, columns, most, desk.faults)
      : documentRows(source, ruleset, columns, most, desk.faults);
  if (rows.length > most) throw unreadable(file, `A roster holds at most ${most} characters.`);
  const last = rows.at(-1);
  if (last && rows.length > 1 && isTotal(last)) {
    desk.warnings.set('\ntotal', { file, line: last.line, message: 'This row is a total, so it is left out.' });
    rows.pop();
  }
  const characters = identify(
    desk,
    rows,
    rows.map((row) => characterOf(desk, row)),
  );
  const warnings = [...desk.warnings.values()].slice(0, MAX_FAULTS);
  const faults = [...desk.headingFaults.values(), ...desk.faults].slice(0, MAX_FAULTS);
  if (faults.length) throw new ContentError([...warnings, ...faults].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  if (characters.length === 0) throw unreadable(file, 'There are no characters in this file.');
  return { characters, warnings };
}
