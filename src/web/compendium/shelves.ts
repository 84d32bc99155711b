import { type Fields, isEqual, isFields, readPath } from '../../engine/base/json.ts';
import { nameOf, titleOf } from '../../engine/base/names.ts';
import type { FormField, FormSection, RulesetDescription } from '../../engine/ruleset/description.ts';
import { hpField, NAME, NOTES } from '../characters/identity-fields.ts';
import { sheetFields } from '../forms/sheet-fields.ts';

/** A category as the compendium shows it. Enemies and ready characters are whole sheets. */
export interface Shelf {
  category: string;
  label: string;
  noun: string;
  holdsSheets: boolean;
  sections: FormSection[];
}

export const DESCRIPTION: FormField = { path: 'description', label: 'Description', kind: 'long-text' };
const PROSE = ['name', 'description', 'notes'];

export function shelvesOf(ruleset: RulesetDescription, gm: boolean): Shelf[] {
  const own = Object.entries(ruleset.compendium).map(([category, { label, noun, fields }]) => ({
    category,
    label,
    noun,
    holdsSheets: false,
    sections: [{ title: label, fields: [NAME, DESCRIPTION, ...fields.filter(({ path }) => !PROSE.includes(path))] }],
  }));
  const sections = [{ title: 'Who', fields: [NAME, hpField(ruleset), NOTES] }, ...ruleset.form];
  const sheets = { holdsSheets: true, sections };
  return [
    ...(gm ? [{ category: 'enemies', label: 'Enemies', noun: 'enemy', ...sheets }] : []),
    ...own,
    { category: 'characters', label: 'Ready characters', noun: 'character', ...sheets },
  ];
}

function wordsFor(field: FormField, value: unknown): string {
  if (field.kind === 'toggle') return value ? 'yes' : '';
  if (field.kind === 'choice')
    return field.options.find((option) => isEqual(option.value, value))?.label ?? titleOf(`${value}`);
  if (Array.isArray(value)) return value.map((word) => titleOf(`${word}`)).join(', ');
  if (!isFields(value)) return `${value}`;
  const named = ([id, inner]: [string, unknown]): string =>
    isFields(inner) ? nameOf(id, inner) : `${titleOf(id)} ${inner}`;
  return Object.entries(value).map(named).join(', ');
}

/** What an entry's fields come to, in words. Those that are empty, or 0, say nothing. */
export function factsOf(fields: readonly FormField[], entry: Fields): { label: string; text: string }[] {
  return fields.flatMap((field) => {
    const value = readPath(entry, field.path);
    const text = value && !PROSE.includes(field.path) ? wordsFor(field, value) : '';
    return text ? { label: field.label, text } : [];
  });
}

/** With nobody's numbers to put in, `2d8+@str` reads "2d8+Strength", by the label of the sheet's field. */
export function formulasInWords(text: string, form: readonly FormSection[]): string {
  const fields = sheetFields(form);
  const labelOf = (name: string): string | undefined =>
    fields.find(({ path }) => path.split('.').at(-1) === name)?.label;
  return text.replace(/@(\w+)/g, (written, name) => labelOf(name) ?? written);
}
