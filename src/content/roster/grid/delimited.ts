// CSV, TSV, and cells pasted from a spreadsheet.
import Papa from 'papaparse';
import { ContentError, unreadable } from '../../files/fault.ts';
import type { Columns } from '../columns.ts';
import { headingCount, PREAMBLE } from '../header.ts';
import { DELIMITER_NAMES, type RosterAnswers } from '../rows.ts';
import { cleanCell } from '../text.ts';
import { type Grid, glimpseOf, gridBuilder, MOST_CELLS, MOST_CELLS_ACROSS, MOST_LINES, tooLarge } from './grid.ts';

const DELIMITERS = {
  comma: { delimiter: ',', label: 'Commas' },
  semicolon: { delimiter: ';', label: 'Semicolons' },
  tab: { delimiter: '\t', label: 'Tabs' },
  bar: { delimiter: '|', label: 'Bars' },
};
const LONGEST_HEADER = 2 ** 16;

/** With no `delimiter`, the library finds it. */
function split(line: string, delimiter?: string): { cells: string[]; delimiter: string } {
  const { data, meta } = Papa.parse<string[]>(line.slice(0, LONGEST_HEADER), { delimiter, newline: '\n' });
  return { cells: data[0]?.slice(0, MOST_CELLS_ACROSS) ?? [], delimiter: meta.delimiter };
}

/** The library is shown the header alone, since a title above it or a list in a cell below it would mislead it. */
function delimiterOf(file: string, text: string, columns: Columns): string {
  const lines = text.split('\n', MOST_LINES).filter((line) => /\p{L}/u.test(line));
  const readings = lines.slice(0, PREAMBLE).map((line) => ({ line, ...split(line) }));
  const scores = readings.map(({ cells }) => (cells.length > 1 ? headingCount(cells, columns) : 0));
  const header = readings[scores.indexOf(Math.max(1, ...scores))];
  const options = DELIMITER_NAMES.flatMap((value) => {
    const { delimiter, label } = DELIMITERS[value];
    const { cells } =
      (header ? [header] : readings)
        .map(({ line }) => split(line, delimiter))
        .find(({ cells }) => cells.length > 1 && headingCount(cells, columns) > 0) ?? {};
    return cells ? { value, label, sample: glimpseOf(cells) } : [];
  });
  if (options.length <= (header ? 1 : 0)) return header?.delimiter ?? ',';
  const question = { parameter: 'delimiter', prompt: 'Which parts the cells rightly?', options };
  throw new ContentError([{ file, message: 'The header has more than one kind of separator.', question }]);
}

/** The library holds every line, and an error for every stray quote, before it hands over the first row. */
function requireParsable(file: string, text: string): void {
  let [lines, quotes] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\n') lines++;
    else if (text[at] === '"' && text[at + 1] === '"') at++;
    else if (text[at] === '"') quotes++;
  }
  // A spreadsheet has this many rows, and some save them all.
  if (lines > 2 ** 20 || quotes > MOST_CELLS) throw tooLarge(file);
}

export function delimitedGrid(file: string, text: string, columns: Columns, answers: RosterAnswers): Grid {
  requireParsable(file, text);
  // Excel's own way for a file to name its separator.
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  const delimiter = answers.delimiter
    ? DELIMITERS[answers.delimiter].delimiter
    : (declared ?? delimiterOf(file, text, columns));
  const { lines, add } = gridBuilder(file);
  let [next, cursor] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const line = next;
      next += text.slice(cursor, meta.cursor).split('\n').length - 1;
      cursor = meta.cursor;
      if (errors.length) throw unreadable(file, 'A quotation mark is not closed, or has text after it.', line);
      if (!data.some(Boolean)) return;
      // A spreadsheet is 16,384 cells wide, and some save them all.
      if (data.length > 2 ** 14) throw tooLarge(file, line);
      // After "a, " the quotes of the next cell are left on it.
      add(data.map((cell) => ({ text: cleanCell(cell.replace(/^ +"([^"]*)" *$/, '$1')), line })));
    },
  });
  return { file, lines, isDelimited: true };
}
