import { zipSync } from 'fflate';
import { rulesetFor } from '../../rulesets/index.ts';
import { ContentError, type Fault } from '../files/fault.ts';
import { startersOf } from '../mission/shipped.ts';
import { libraryOf } from '../pack/library.ts';
import type { Lookups } from '../roster/vocabulary.ts';

/** A game that ships, with its starter pack. */
export function lookupsOf(id: string): Lookups {
  const ruleset = rulesetFor(id);
  return { ruleset, library: libraryOf(startersOf(ruleset)) };
}

export async function faultsIn(reading: Promise<unknown>): Promise<Fault[]> {
  try {
    await reading;
  } catch (error) {
    if (error instanceof ContentError) return error.faults;
    throw error;
  }
  throw new Error('The file was accepted.');
}

/** The faults, each as "line field". */
export async function placesIn(reading: Promise<unknown>): Promise<string[]> {
  return (await faultsIn(reading)).map(({ line, field }) => [line, field].filter(Boolean).join(' '));
}

/** An object is a cell's own XML. Its style 1 is a date. */
type WorkbookCell = string | number | boolean | null | { attributes?: string; xml: string };

export interface Worksheet {
  rows: WorkbookCell[][];
  /** Such as `A1:C1`. */
  merged?: string[];
}

function cellXml(cell: WorkbookCell, address: string): string {
  if (cell === null) return `<c r="${address}" s="0"/>`;
  if (typeof cell === 'object') return `<c r="${address}" ${cell.attributes ?? ''}>${cell.xml}</c>`;
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${address}" t="${typeof cell === 'number' ? 'n' : 'b'}"><v>${Number(cell)}</v></c>`;
}

function sheetXml({ rows, merged = [] }: Worksheet): string {
  const lines = rows.map((cells, row) => {
    const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`));
    return `<row r="${row + 1}">${xml.join('')}</row>`;
  });
  const ranges = merged.map((range) => `<mergeCell ref="${range}"/>`);
  return `<worksheet><sheetData>${lines.join('')}</sheetData><mergeCells>${ranges.join('')}</mergeCells></worksheet>`;
}

/** A small .xlsx file of up to 26 columns. `parts` adds to its files, or replaces them. */
export function workbook(sheets: Record<string, Worksheet>, parts: Record<string, string> = {}): Buffer {
  const schema = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const link = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="${schema}/${type}" Target="${target}"/>`;
  const each = (xml: (name: string, at: number) => string): string => Object.keys(sheets).map(xml).join('');
  const links = each((_, at) => link(`r${at}`, 'worksheet', `worksheets/sheet${at}.xml`));
  const names = each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${schema}"><sheets>${names}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}${link('s', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...Object.fromEntries(Object.values(sheets).map((sheet, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(sheet)])),
    ...parts,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, Buffer.from(xml)]))));
}
