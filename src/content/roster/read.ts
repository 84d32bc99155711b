import { field } from '../../engine/base/fields.ts';
import type { Fields } from '../../engine/base/json.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import { slugOf } from '../../engine/base/names.ts';
import { Refusal } from '../../engine/base/refusal.ts';
import { freeId } from '../../engine/compendium/free-id.ts';
import { sheetFaults } from '../../engine/compendium/sheets.ts';
import { SourceDocument } from '../files/document.ts';
import { type Fault, unreadable } from '../files/fault.ts';
import { requireSize, type Source, sourceText } from '../files/source.ts';
import { borrow } from '../pack/library.ts';
import { documentRows } from './document-rows.ts';
import { Findings } from './findings.ts';
import { delimitedGrid } from './grid/delimited.ts';
import { isWorkbook, workbookGrids } from './grid/workbook.ts';
import { chosenSheets } from './grid/worksheets.ts';
import type { RosterAnswers, Row } from './rows.ts';
import { tableRows } from './table-rows.ts';
import { Trial } from './trial.ts';
import { type Lookups, Vocabulary } from './vocabulary.ts';
import { writtenIn } from './written-sheet.ts';

export interface Roster {
  /** In the order of the file, as `add-character` takes them. */
  characters: { id: string; sheet: Fields }[];
  /** What was left out, or may not be what was meant. */
  warnings: Fault[];
}

interface ReadCharacter {
  row: Row;
  id: unknown;
  sheet: Fields;
}

const MOST = LIMITS.characters;
/** Of the file, and also of its sheets: a short row can copy large things from the compendium. */
export const MAX_ROSTER_BYTES = 16 * 2 ** 20;

function characterOf(row: Row, vocabulary: Vocabulary, trial: Trial, findings: Findings): ReadCharacter {
  const { ruleset, library } = vocabulary;
  const { file } = row;
  const { fields, cells } = writtenIn(row, vocabulary, findings);
  const { id = row.id, ...written } = fields;
  // The program's own files spell out every field, and mean their sides to the letter.
  const isSaved = id !== undefined && 'gmOnly' in written && 'maxHp' in written;
  if (typeof written.side === 'string' && !isSaved) written.side = vocabulary.spellSide(written.side);
  const { from: _from, take: _take, hidden: _hidden, conditions: _conditions, ...own } = written;
  const { sheet, faults: missing } = borrow(
    ruleset,
    library,
    row.side ? { ...written, side: written.side ?? row.side } : written,
  );

  const faults = [...missing, ...sheetFaults(ruleset, sheet)];
  for (const { path, message } of faults) {
    const name = path.join('.');
    const [, cell] = [...cells].find(([key]) => `${name}.`.startsWith(`${key}.`)) ?? [];
    findings.fault({ file, line: cell?.line ?? row.line, field: cells.get(name)?.heading ?? name, message });
  }
  try {
    if (faults.length) return { row, id, sheet };
    const settled = trial.settled(sheet, own);
    trial.added('trial', settled);
    return { row, id, sheet: settled };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const sentences = error.faults.map(({ path, message }) => {
      const name = (path[0] === 'sheet' && path.length > 1 ? path.slice(1) : path).join('.');
      return name ? `${name}: ${message}` : message;
    });
    findings.fault({ file, line: row.line, message: sentences.join('; ') });
    return { row, id, sheet };
  }
}

/** For a character whom the file gives no id. */
type IdMaker = (name: string) => string;

/** Given ids must differ. Those made from names are numbered, since three rows may all be called Guard. */
function identify(read: ReadCharacter[], findings: Findings, idFor: IdMaker): Roster['characters'] {
  const taken = new Set(read.map(({ id }) => id));
  const given = new Set<unknown>();
  return read.map(({ row: { file, line }, id, sheet }) => {
    const fault = (field: string, message: string): void => findings.fault({ file, line, field, message });
    if (id !== undefined) {
      if (!field.id.safeParse(id).success) fault('id', 'An id is one line of up to 80 characters.');
      if (given.has(id)) fault('id', `"${id}" is used twice.`);
      given.add(id);
      return { id: `${id}`, sheet };
    }
    if (sheet.name === undefined) fault('name', 'This character has no name.');
    const made = freeId(idFor(`${sheet.name}`), (other) => taken.has(other));
    taken.add(made);
    return { id: made, sheet };
  });
}

/** Whether text is JSON or YAML, rather than a spreadsheet's cells. Pasted cells have tabs between them. */
function isDocument(name: string, text: string): boolean {
  if (/\.(csv|tsv|tab)$/i.test(name)) return false;
  if (/\.(json|ya?ml)$/i.test(name)) return true;
  const start = text.slice(0, 4_096);
  return !/\S\t/.test(start) && /^([[{]|-[- ]|[\w-]+:\s)/.test(start.replace(/^#.*/gm, '').trimStart());
}

async function rowsOf(
  source: Source,
  vocabulary: Vocabulary,
  answers: RosterAnswers,
  findings: Findings,
): Promise<Row[]> {
  const { ruleset, columns } = vocabulary;
  requireSize(source.name, source.bytes.length, MAX_ROSTER_BYTES);
  if (await isWorkbook(source)) {
    const sheets = chosenSheets(source.name, await workbookGrids(source), columns, answers, findings);
    return sheets.flatMap((grid) => tableRows(grid, columns, answers, MOST, findings));
  }
  const text = sourceText(source, MAX_ROSTER_BYTES);
  if (isDocument(source.name, text)) {
    // No string in JSON runs over two lines, so there such a line can only be a comment.
    const bare = /\.json$/i.test(source.name) ? text.replace(/^[ \t]*\/\/.*/gm, '') : text;
    const document = new SourceDocument({ name: source.name, bytes: Buffer.from(bare) });
    return documentRows(document, ruleset, columns, MOST, findings);
  }
  return tableRows(delimitedGrid(source.name, text, columns, answers), columns, answers, MOST, findings);
}

/** Reads .xlsx, CSV, TSV, JSON or YAML. It throws every fault at once, so that nothing is half imported. */
export async function readRoster(
  source: Source,
  lookups: Lookups,
  answers: RosterAnswers = {},
  idFor: IdMaker = slugOf,
): Promise<Roster> {
  const vocabulary = new Vocabulary(lookups);
  const findings = new Findings();
  const rows = await rowsOf(source, vocabulary, answers, findings);
  if (rows.length > MOST) throw unreadable(source.name, `A roster holds at most ${MOST} characters.`);
  const trial = new Trial(vocabulary);
  const read: ReadCharacter[] = [];
  let size = 0;
  for (const row of rows) {
    if (findings.isFull) break;
    const character = characterOf(row, vocabulary, trial, findings);
    size += JSON.stringify(character.sheet).length;
    if (size > MAX_ROSTER_BYTES)
      throw unreadable(source.name, `The sheets come to more than ${MAX_ROSTER_BYTES / 2 ** 20} MB. Split the roster.`);
    read.push(character);
  }
  const characters = identify(read, findings, idFor);
  const warnings = findings.conclude();
  if (characters.length === 0) throw unreadable(source.name, 'There are no characters in this file.');
  return { characters, warnings };
}
