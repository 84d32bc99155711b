// Where a spreadsheet's headings are: along a row or down a column, under a title, or on two levels.
import { ContentError } from '../files/fault.ts';
import type { Columns } from './columns.ts';
import { type Grid, type GridCell, glimpseFrom, textsOf, transposed } from './grid/grid.ts';
import type { RosterAnswers } from './rows.ts';

/** How far down a header is looked for. */
export const PREAMBLE = 50;
const NUMERIC = /^[-+]?\d[\d.,/]*$/;

function pathOf(text: string, columns: Columns): string | undefined {
  // Headings are blind to punctuation, so under the wrong separator "max;hp" would pass for one.
  return /[,;|\t]/.test(text) ? undefined : columns.named(text)[0]?.path;
}

/** How many different fields these cells name. */
export function headingCount(texts: readonly string[], columns: Columns): number {
  return new Set(texts.flatMap((text) => pathOf(text, columns) ?? [])).size;
}

export function namesCharacter(text: string, columns: Columns): boolean {
  return ['name', 'id'].includes(pathOf(text, columns) ?? '');
}

/** Beyond doubt: it has a heading for names and another, and no number. A sheet may hold several such tables. */
export function isHeader(cells: readonly GridCell[], columns: Columns): boolean {
  const texts = textsOf(cells);
  return (
    !texts.some((text) => NUMERIC.test(text)) &&
    texts.some((text) => namesCharacter(text, columns)) &&
    headingCount(texts, columns) > 1
  );
}

/** The index of the first header, or -1. */
export function findHeader(lines: readonly GridCell[][], columns: Columns): number {
  const top = lines.slice(0, PREAMBLE);
  const sure = top.findIndex((cells) => isHeader(cells, columns));
  if (sure >= 0) return sure;
  // Of lines that name as many fields, a lone word is likelier a title.
  const scores = top.map(textsOf).map((texts) => {
    const count = headingCount(texts, columns);
    const hasName = texts.some((text) => namesCharacter(text, columns));
    return count && 4 * count + (hasName ? 2 : 0) + (texts.filter(Boolean).length > 1 ? 1 : 0);
  });
  return scores.indexOf(Math.max(1, ...scores));
}

/** Joins two levels of headings, such as HP over Current and Max. One that spans several cells is written in its first. */
export function joinedHeadings(upper: readonly GridCell[], lower: readonly GridCell[], columns: Columns): GridCell[] {
  let over = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const [top, cell] = [upper[at], lower[at]];
    over = top?.text || over;
    if (!cell?.text) return top ?? cell ?? { text: '', line: lower[0]?.line ?? 0 };
    const readings = [cell.text, `${over} ${cell.text}`, `${cell.text} ${over}`];
    const isNow = /^(current|cur|now|left)\.?$/i.test(cell.text);
    return { ...cell, text: [...readings, isNow ? over : ''].find((text) => pathOf(text, columns)) ?? cell.text };
  });
}

/** Whether the line under a header is its second level, rather than a character. */
export function isSubheader(header: readonly GridCell[], cells: readonly GridCell[], columns: Columns): boolean {
  const own = cells.filter(({ text, merged }) => text && !merged);
  const isNamed = header.some(({ text }, at) => namesCharacter(text, columns) && own.includes(cells[at] as GridCell));
  if (isNamed || own.some(({ text }) => NUMERIC.test(text))) return false;
  return (
    headingCount(textsOf(joinedHeadings(header, cells, columns)), columns) > headingCount(textsOf(header), columns)
  );
}

/** Turned so that headings run along a row. Lines that only title a part, such as "ABILITIES", are dropped. */
function turned(lines: readonly GridCell[][]): GridCell[][] {
  const margin = Math.min(...lines.map((cells) => cells.findIndex(({ text }) => text)));
  return transposed(lines.filter((cells) => cells.some(({ text, merged }, at) => text && !merged && at > margin)));
}

/** The best header that these lines have, and how good it is. */
interface Candidate {
  known: number;
  /** Every heading is known, and none is repeated. */
  isWhole: boolean;
  hasName: boolean;
  /** A number or a repeated word is likelier a character's than a heading. */
  isDoubtful: boolean;
  sample: string;
}

function candidateIn(lines: readonly GridCell[][], columns: Columns): Candidate {
  const from = Math.max(0, findHeader(lines, columns));
  const texts = textsOf(lines[from] ?? []).filter(Boolean);
  const known = headingCount(texts, columns);
  return {
    known,
    isWhole: known === texts.length,
    hasName: texts.some((text) => namesCharacter(text, columns)),
    isDoubtful: texts.some((text) => NUMERIC.test(text)) || new Set(texts).size < texts.length,
    sample: glimpseFrom(lines, from),
  };
}

/** Undefined if the headings could run either way. */
function layoutOf(across: Candidate, down: Candidate): RosterAnswers['layout'] {
  if (across.hasName !== down.hasName) return across.hasName || down.known < 2 ? 'rows' : 'columns';
  if (!across.hasName && across.isDoubtful && down.known > 0 && !down.isDoubtful) return 'columns';
  if (down.known < 2 || (down.known === 2 && down.isDoubtful)) return 'rows';
  if (across.known < 2) return 'columns';
  // Characters may be called Will or Spot, so a narrow lead counts only if every heading is known.
  const leads = (one: Candidate, other: Candidate): boolean => one.known > other.known + (one.isWhole ? 0 : 1);
  if (leads(across, down) || (across.isWhole && !down.isWhole)) return 'rows';
  return !across.isWhole && leads(down, across) ? 'columns' : undefined;
}

/** The lines with one character each: the grid's rows, or its columns. */
export function characterLines({ file, lines }: Grid, columns: Columns, answers: RosterAnswers): GridCell[][] {
  const sideways = turned(lines);
  const [across, down] = [candidateIn(lines, columns), candidateIn(sideways, columns)];
  const layout = answers.layout ?? layoutOf(across, down);
  if (layout === 'rows') return lines;
  // Headings may stand to the right of the characters.
  if (layout)
    return findHeader(sideways, columns) === sideways.length - 1
      ? [...sideways.slice(-1), ...sideways.slice(0, -1)]
      : sideways;
  const options = [
    { value: 'rows', label: 'One character a row', sample: across.sample },
    { value: 'columns', label: 'One character a column', sample: down.sample },
  ];
  const question = { parameter: 'layout', prompt: 'Which shows headings over a character?', options };
  throw new ContentError([{ file, message: 'The headings could run across or down.', question }]);
}
