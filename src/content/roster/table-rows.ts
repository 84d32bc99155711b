import Papa from 'papaparse';
import { fold } from '../../engine/names.ts';
import type { Fault } from '../fault.ts';
import { unreadable } from '../fault.ts';
import { type Source, sourceText } from '../source.ts';
import type { Columns } from './columns.ts';
import { FORMULA, type Row } from './rows.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header is looked for. */
const PREAMBLE = 50;
const MOST_COLUMNS = 250;

function clean(cell: string): string {
  const text = cell.replace(/[\u200b\ufeff]/g, '').trim();
  return text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text;
}

/** The header is the row that names the most fields, under whichever delimiter makes it so. */
function findHeader(text: string, columns: Columns): { delimiter: string; index: number } | undefined {
  let best: { delimiter: string; index: number; score: number } | undefined;
  for (const delimiter of DELIMITERS) {
    for (const [index, cells] of Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      preview: PREAMBLE,
    }).data.entries()) {
      // With the wrong delimiter, "max,hp" would pass for one heading.
      const headings = cells.slice(0, MOST_COLUMNS).filter((cell) => cell.length < 200 && !/[,;|]/.test(cell));
      const score = headings.filter((cell) => columns.named(cell).length > 0).length;
      if (score > (best?.score ?? 0)) best = { delimiter, index, score };
    }
  }
  return best;
}

/** The rows of a CSV or TSV file, without its title, its empty rows and any repeats of its header. */
export function tableRows(source: Source, columns: Columns, most: number, faults: Fault[]): Row[] {
  const text = sourceText(source);
  const found = findHeader(text, columns);
  if (!found) throw unreadable(source.name, 'There is no header row. A roster begins with one, such as: name, hp');
  const rows: Row[] = [];
  let header: { line: number; headings: string[] } | undefined;
  let [index, next, cursor] = [0, 1, 0];
  Papa.parse<string[]>(text, {
    delimiter: found.delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const line = next;
      next += text.slice(cursor, meta.cursor).split('\n').length - 1;
      cursor = meta.cursor;
      if (index > found.index && !data.some(Boolean)) return;
      // After "a, " the quotes of the next cell are left on it.
      const cells = data.map((cell) => clean(cell.replace(/^ +"([^"]*)" *$/, '$1')));
      if (index++ === found.index) header = { line, headings: cells.slice(0, MOST_COLUMNS) };
      if (!header || !cells.some(Boolean)) return;
      const { headings, line: headingLine } = header;
      if (cells.slice(MOST_COLUMNS).some(Boolean))
        throw unreadable(source.name, `A roster has at most ${MOST_COLUMNS} columns.`, line);
      if (cells.every((cell, at) => fold(cell) === fold(headings[at] ?? ''))) return;
      const fault = (message: string): number => faults.push({ file: source.name, line, message });
      if (errors.length) fault('A quotation mark is not closed, or has text after it.');
      else if (cells.slice(headings.length).some(Boolean))
        fault('This row has more cells than the header. Put quotes round a cell that holds the separator.');
      else
        rows.push({
          line,
          cells: headings.map((heading, at) => ({ heading, value: cells[at] ?? '', line, headingLine })),
        });
      if (rows.length + faults.length > most) parser.abort();
    },
  });
  return rows;
}
