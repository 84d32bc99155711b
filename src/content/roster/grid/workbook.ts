// An .xlsx file's sheets. read-excel-file reads them, but it sets no limits, knows nothing of merged cells, and gives
// a formula that failed as an empty cell. So each sheet's XML is looked over first.
import { zipSync } from 'fflate';
import { ContentError, unreadable } from '../../files/fault.ts';
import type { Source } from '../../files/source.ts';
import { zippedFiles } from '../../files/zip.ts';
import { cleanCell } from '../text.ts';
import { type Grid, type GridCell, gridBuilder, MOST_CELLS, MOST_LINES, tooLarge } from './grid.ts';

/** For all that it holds, pictures too. 2,000 characters of 50 columns come to a few megabytes. */
export const MAX_UNPACKED_BYTES = 32 * 2 ** 20;
const MOST_SHEETS = 100;
const SAVE_AS = 'Save it as .xlsx or CSV, or paste its cells.';
const OTHER_KINDS: Partial<Record<string, string>> = {
  cfb: 'an old Excel file (.xls), or one with a password',
  ods: 'an OpenDocument spreadsheet',
  numbers: 'a Numbers spreadsheet',
  docx: 'a Word document',
  pdf: 'a PDF',
};

type Address = [row: number, column: number];

/** By its contents, since a browser's or a person's name for it may be wrong. It throws for a kind that is not read. */
export async function isWorkbook({ name, bytes }: Source): Promise<boolean> {
  const { fileTypeFromBuffer } = await import('file-type');
  const { ext = '' } = (await fileTypeFromBuffer(bytes).catch(() => ({ ext: 'zip' }))) ?? {};
  const other = OTHER_KINDS[ext];
  if (other) throw unreadable(name, `This is ${other}. ${SAVE_AS}`);
  return ['xlsx', 'xlsm', 'xltx', 'xltm', 'zip'].includes(ext);
}

/** `B3` is [2, 1]. */
function addressOf(letters = '', digits = ''): Address {
  return [Number(digits) - 1, [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}

/** Without the empty cells and rows that only carry a look, and with each formula that has no value as text. */
function prepared(xml: string): string {
  return xml
    .replace(/(<\/?)\w+:(?=(c|f|v|row|mergeCell)\b)/g, '$1')
    .replace(/<c\b[^<>]*(\/>|><\/c>)/g, '')
    .replace(/<row\b[^<>]*(\/>|>\s*<\/row>)/g, '')
    .replace(/(<c\b[^<>]* t=["'])e(?=["'])/g, '$1str')
    .replace(
      /<c\b([^<>]*)>\s*<f\b[^<>]*(?:\/>|>([^<]*)<\/f>)\s*(?:<v ?\/>|<v><\/v>)?\s*<\/c>/g,
      (cell, attributes, formula) =>
        / t=["']str/.test(attributes)
          ? cell
          : `<c${attributes.replace(/ t=\S+/, '')} t="str"><v>=${formula ?? ''}</v></c>`,
    );
}

/** How many cells the library will make: it fills the whole rectangle, however far apart its corners are. */
function areaOf(file: string, xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, reference = ''] of xml.matchAll(/<(?:c|row)\b[^<>]*\sr\s*=\s*["']([^"'<>]*)/g)) {
    const [, letters, digits = 'Infinity'] = /^([A-Z]{0,3})(\d+)$/.exec(reference) ?? [];
    const [row, column] = addressOf(letters, digits);
    [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, column + 1)];
  }
  if (rows > MOST_LINES) throw tooLarge(file);
  return rows * columns;
}

/** Each sheet's XML, in the workbook's order. */
function sheetsIn(parts: Map<string, string>): string[] {
  const tags = (path: string, name: string): string[] =>
    parts.get(path)?.match(new RegExp(`<(\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? [];
  const attribute = (tag: string, name: string): string => new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';
  const links = tags('xl/_rels/workbook.xml.rels', 'Relationship').filter((tag) => /\/worksheet["']/.test(tag));
  const targets = new Map(links.map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target')]));
  return tags('xl/workbook.xml', 'sheet').flatMap((tag) => {
    const target = targets.get(attribute(tag, '\\w+:id'));
    return target ? (parts.get(target.startsWith('/') ? target.slice(1) : `xl/${target}`) ?? '') : [];
  });
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#NUM!';
  // A spreadsheet shows 15 digits, which hides what a formula's rounding leaves.
  return typeof value === 'number' ? `${Number(value.toPrecision(15))}` : cleanCell(`${value ?? ''}`);
}

/** Each cell of a merged range holds its first one's text. */
function fillMerged(file: string, lines: GridCell[][], xml: string): void {
  let filled = 0;
  for (const [, ...ends] of xml.matchAll(/<mergeCell ref=["']([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)/g)) {
    const [[top, left], [bottom, right]] = [addressOf(ends[0], ends[1]), addressOf(ends[2], ends[3])];
    const text = lines[top]?.[left]?.text;
    for (const [down, cells] of text ? lines.slice(top, bottom + 1).entries() : [])
      for (const [across, cell] of cells.slice(left, right + 1).entries()) {
        if (++filled > MOST_CELLS) throw tooLarge(file);
        Object.assign(cell, { text, spans: true, merged: down + across > 0 });
      }
  }
}

export async function workbookGrids(source: Source): Promise<Grid[]> {
  const { name } = source;
  const parts = new Map<string, string>();
  for (const { path, read } of await zippedFiles(source, MAX_UNPACKED_BYTES))
    if (/^xl\/.*\.(xml|rels)$/.test(path)) parts.set(path, prepared(`${await read()}`));
  if (!parts.has('xl/workbook.xml')) throw unreadable(name, `This is not an Excel workbook. ${SAVE_AS}`);
  const sheets = sheetsIn(parts);
  if (sheets.length > MOST_SHEETS) throw unreadable(name, `A workbook may have at most ${MOST_SHEETS} sheets.`);
  if (sheets.reduce((sum, xml) => sum + areaOf(name, xml), 0) > MOST_CELLS) throw tooLarge(name);
  const repacked = zipSync(Object.fromEntries([...parts].map(([path, xml]) => [path, Buffer.from(xml)])), { level: 0 });
  try {
    const { default: readExcelFile } = await import('read-excel-file/universal');
    return (await readExcelFile(repacked.buffer as ArrayBuffer)).map(({ sheet: title, data }, index) => {
      const file = sheets.length > 1 ? `${name}, sheet ${title}` : name;
      const cells = data.map((values, row) => values.map((value) => ({ text: textOf(value), line: row + 1 })));
      fillMerged(file, cells, sheets[index] ?? '');
      const { lines, add } = gridBuilder(file);
      for (const line of cells) add(line);
      return { file, title, lines };
    });
  } catch (error) {
    throw error instanceof ContentError
      ? error
      : unreadable(name, 'The workbook is damaged. Open it and save it again.');
  }
}
