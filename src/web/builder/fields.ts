// A game's form, made fit for the builder: whatever an entry holds as an id is picked by name.

import { type Fields, isFields, readPath, withPath } from '../../engine/base/json.ts';
import { titleOf } from '../../engine/base/names.ts';
import type { FormField, RulesetDescription } from '../../engine/ruleset/description.ts';
import type { Choice } from '../../engine/state/kinds.ts';
import type { Compendium } from '../../engine/view/compendium.ts';
import { SIZE } from '../characters/identity-fields.ts';
import { listed } from '../compendium/use-compendium.ts';
import { sheetFields } from '../forms/sheet-fields.ts';
import { optionsByName } from '../ui/inputs/options.ts';
import { isFilled } from './groups.ts';

type Option = Choice<string>;

const ENDINGS: Record<string, string> = {
  damage: 'Being hurt',
  attack: 'Attacking',
  move: 'Moving',
  save: 'A save',
};

/** E-4: a creature is written as quickly as the GM's three guards are. None for an entry that cannot summon. */
export function summonedFields({ form, terms }: RulesetDescription, fields: readonly FormField[]): FormField[] {
  if (!fields.some(({ path }) => path === 'summon.count')) return [];
  const quick = sheetFields(form).filter((field) => field.quick || field.kind === 'dice' || field.path === 'weapons');
  const sheet: FormField[] = [
    { path: 'name', label: 'Its name', kind: 'text' },
    { path: 'hp', label: `Its ${terms.hp}`, kind: 'number', min: 1 },
    { ...SIZE, label: 'Its size', help: 'In cells a side, 1 to 4.' },
    ...quick.map((field) => ({ ...field, label: `${field.label} of the summons`, required: undefined })),
  ];
  return sheet.map((field) => ({ ...field, path: `summon.sheet.${field.path}` }));
}

function once(options: Option[]): Option[] {
  return [...new Map(options.map((option) => [option.value, option])).values()];
}

export function pickedByName(field: FormField, ruleset: RulesetDescription, compendium?: Compendium): FormField {
  const shelf = (category: string): Option[] =>
    listed(compendium, category).map(({ id, name }) => ({ value: id, label: name }));
  const key = field.path.split('.').at(-1);
  if (key === 'damageType' && (field.kind === 'choice' || field.kind === 'text'))
    return { options: [], ...field, kind: 'choice', category: 'elements', open: true };
  if (field.kind === 'counts' && key === 'bonus') return { ...field, sparse: true };
  if (field.kind === 'counts' && key === 'resistances')
    return { ...field, sparse: true, suggestions: once([...(field.suggestions ?? []), ...shelf('elements')]) };
  const builtIn = optionsByName(ruleset.conditions);
  const conditions = once([...builtIn, ...shelf('conditions')]);
  if (field.kind === 'entries' && key === 'conditions')
    return { ...field, suggestions: conditions.map(({ label }) => label) };
  if (field.kind !== 'words') return field;
  const suggested = (field.suggestions ?? []).map((value) => ({ value, label: titleOf(value) }));
  if (key === 'conditions' || key === 'cures') {
    const options = once([...suggested, ...conditions]);
    return { ...field, open: true, options: options.sort((a, b) => a.label.localeCompare(b.label)) };
  }
  if (key === 'endsOn')
    return { ...field, options: suggested.map(({ value, label }) => ({ value, label: ENDINGS[value] ?? label })) };
  return suggested.length ? { ...field, options: suggested, open: key !== 'prevents' } : field;
}

/** A file may give one word for a list, or one bonus for several rolls. A form edits the long way of writing each. */
export function inLonghand(entry: Fields, fields: readonly FormField[]): Fields {
  const kindOf = (path: string) => fields.find((field) => field.path === path)?.kind;
  const { prevents, bonus, bonusTo, conditions } = entry;
  const long = { ...entry };
  if (typeof prevents === 'string' && kindOf('prevents') === 'words') long.prevents = [prevents];
  if (Array.isArray(conditions) && kindOf('conditions') === 'entries')
    long.conditions = Object.fromEntries(conditions.map((name) => [name, {}]));
  if (typeof bonus === 'number' && Array.isArray(bonusTo) && kindOf('bonus') === 'counts')
    return { ...long, bonus: Object.fromEntries(bonusTo.map((to) => [to, bonus])), bonusTo: undefined };
  return long;
}

/**
 * `stored` after one change to its longhand. What was not touched stays as it was written, since a game may read the
 * short way differently. A part with nothing left in it is gone, and a creature that is picked comes as it is.
 */
export function withChange(stored: Fields, before: Fields, after: Fields): Fields {
  const changed = Object.fromEntries(Object.entries(after).filter(([key, value]) => value !== before[key]));
  let next = { ...stored, ...changed };
  if ('bonus' in changed) next.bonusTo = after.bonusTo;
  if (readPath(after, 'summon.from') && !readPath(before, 'summon.from'))
    next = withPath(next, 'summon.sheet', undefined);
  for (const part of ['summon', 'zone']) {
    const held = next[part];
    if (isFields(held) && !Object.values(held).some((value) => value === 0 || isFilled(value))) next[part] = undefined;
  }
  return next;
}
