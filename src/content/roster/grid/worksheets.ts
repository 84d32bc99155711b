import { ContentError, unreadable } from '../../files/fault.ts';
import type { Columns } from '../columns.ts';
import type { Findings } from '../findings.ts';
import { findHeader } from '../header.ts';
import { EVERY_SHEET, type RosterAnswers } from '../rows.ts';
import { type Grid, glimpseFrom } from './grid.ts';

/** A workbook's list of weapons or prices has names too, so of several sheets with headings the person picks. */
export function chosenSheets(
  file: string,
  all: Grid[],
  columns: Columns,
  { sheet }: RosterAnswers,
  findings: Findings,
): Grid[] {
  const named = all.filter(({ title }) => title === sheet);
  if (named.length) return named;
  const filled = all.filter(({ lines }) => lines.length);
  const likely = filled.filter(({ lines }) => findHeader(lines, columns) >= 0);
  if (!likely.length) throw unreadable(file, 'No sheet has a header row. A roster begins with one, such as: name, hp');
  if (sheet === EVERY_SHEET || (sheet === undefined && likely.length === 1)) {
    for (const grid of filled)
      if (!likely.includes(grid))
        findings.warn({ file: grid.file, message: 'It has no header row, so it is left out.' });
    return likely;
  }
  const options = likely.map(({ title = '', lines }) => ({
    value: title,
    label: glimpseFrom(lines, findHeader(lines, columns)),
    sample: title,
  }));
  const every = { value: EVERY_SHEET, label: options.map(({ value }) => value).join(', '), sample: 'All of them' };
  const message = sheet === undefined ? 'This workbook has several sheets.' : `There is no sheet "${sheet}".`;
  const question = { parameter: 'sheet', prompt: 'Which holds the characters?', options: [...options, every] };
  throw new ContentError([{ file, message, question }]);
}
