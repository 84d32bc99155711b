import Papa from 'papaparse';
import { type Fields, isEqual, readPath } from '../../engine/base/json.ts';
import { commonSheet, savedSheet } from '../../engine/compendium/sheets.ts';
import { knows } from '../../engine/perception/sees.ts';
import { viewerOf } from '../../engine/perception/viewer.ts';
import { unsummoned } from '../../engine/rules/summons.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import { FORMAT_VERSION } from '../files/heading.ts';
import { yamlOf } from '../files/yaml.ts';
import { writeCell } from './cells.ts';
import type { Roster } from './read.ts';
import { FORMULA } from './text.ts';
import { type Lookups, Vocabulary } from './vocabulary.ts';

export const ROSTER_FORMATS = ['csv', 'tsv', 'json', 'yaml'] as const;
export type RosterFormat = (typeof ROSTER_FORMATS)[number];
type Characters = Roster['characters'];

/** The sheets that a seat may read, without their places and pictures, which mean nothing at another table. */
export function rosterFor(table: Situation, seat: string): Characters {
  const viewer = viewerOf(table.records, seat);
  const known = unsummoned(table).filter(({ id }) => knows(table.records, viewer, id));
  return known.map((character) => {
    const { id } = character;
    const { at: _at, patrol: _patrol, portrait: _portrait, ...sheet } = savedSheet(table, character);
    return { id, sheet: viewer.gm || table.playerOf(id) === seat ? sheet : { ...sheet, notes: '' } };
  });
}

function tableText(lookups: Lookups, characters: Characters, delimiter: string): string {
  const vocabulary = new Vocabulary(lookups);
  const blank = { ...commonSheet.parse({}), ...lookups.ruleset.sheet.parse({}) };
  const sheets: Fields[] = characters.map(({ id, sheet }) => ({ ...sheet, id }));
  const columns = vocabulary.columns.all.filter(({ path }) => path !== 'at' && path !== 'portrait');
  const data = sheets.map((sheet) =>
    columns.map((column) => {
      const value = readPath(sheet, column.path);
      const isEmpty = typeof value === 'object' && Object.keys(value ?? {}).length === 0;
      const goesWithoutSaying = value === undefined || (isEmpty && isEqual(value, readPath(blank, column.path)));
      return goesWithoutSaying ? '' : writeCell(column, value, vocabulary);
    }),
  );
  const text = Papa.unparse({ fields: columns.map(({ path }) => path), data }, { delimiter, escapeFormulae: FORMULA });
  // Without the byte order mark, a spreadsheet takes UTF-8 for a Windows code page.
  return `\ufeff${text}\r\n`;
}

/** A script's `characters` as JSON, in order. An object would put an id such as "2" first. */
export function charactersJson(characters: Characters, between = ''): string {
  const pairs = characters.map(({ id, sheet }) => `${between}${JSON.stringify(id)}:${JSON.stringify(sheet)}`);
  return `{${pairs.join(',')}}`;
}

/** As JSON or YAML, a roster is also a script with no steps. */
export function rosterText(lookups: Lookups, characters: Characters, format: RosterFormat): string {
  const { ruleset } = lookups;
  if (format === 'csv' || format === 'tsv') return tableText(lookups, characters, format === 'csv' ? ',' : '\t');
  if (format === 'json')
    return `{"version":${FORMAT_VERSION},"ruleset":"${ruleset.id}","characters":${charactersJson(characters, '\n')}}\n`;
  const sheets = new Map(characters.map(({ id, sheet }) => [id, sheet]));
  return yamlOf({ version: FORMAT_VERSION, ruleset: ruleset.id, characters: sheets });
}
