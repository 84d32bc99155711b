// C-1: the fields of every sheet, which a ruleset's form leaves to the client.

import { FACINGS, LARGEST_BODY } from '../../board/index.ts';
import { capitalised, titleOf } from '../../engine/base/names.ts';
import type { FormField, RulesetDescription } from '../../engine/ruleset/description.ts';
import type { Temper } from '../../engine/state/schemas/automatic.ts';
import type { View } from '../../engine/view/types.ts';
import { whereIn } from '../../engine/view/where.ts';
import { optionsByName, optionsFrom } from '../ui/inputs/options.ts';
import { presentIn } from './cast.ts';

export const NAME: FormField = { path: 'name', label: 'Name', kind: 'text', required: true };
export const VILLAGE: FormField = { path: 'village', label: 'Village', kind: 'text' };
export const WAY: FormField = { path: 'way', label: 'Way of fighting', kind: 'text' };
export const NOTES: FormField = { path: 'notes', label: 'Notes', kind: 'long-text' };

export const SIZE: FormField = {
  path: 'size',
  label: 'Size',
  help: 'How many cells wide and deep it is on the map, from 1 to 4.',
  kind: 'number',
  min: 1,
  max: LARGEST_BODY,
};

export const LIGHT: FormField = {
  path: 'light',
  label: 'Carried light',
  help: 'Its radius, in cells.',
  kind: 'number',
  min: 0,
};

export const FACING: FormField = {
  path: 'facing',
  label: 'Facing',
  help: 'A guard sees only the half in front. North is up.',
  kind: 'choice',
  options: [...FACINGS.slice(-2), ...FACINGS.slice(0, -2)].map((value) => ({
    value,
    label: capitalised(value),
  })),
  optional: true,
};

export function maxHpField({ terms }: RulesetDescription): FormField {
  return { path: 'maxHp', label: `Maximum ${terms.hp}`, kind: 'number' };
}

export function hpField({ terms }: RulesetDescription): FormField {
  return { path: 'hp', label: titleOf(terms.hp), kind: 'number' };
}

const TEMPERS: Record<Temper, string> = {
  charges: 'Charges',
  'keeps-distance': 'Keeps its distance',
  guards: 'Guards someone',
  flees: 'Flees when beaten',
  yields: 'Yields when beaten',
};

/** `of` is the character, or where one is to be made. */
export function gmFields(view: View, of: { scene?: string; ward?: string } = {}): FormField[] {
  const { characters } = view;
  const wards = new Set([...presentIn(view, whereIn(view, of)), ...(of.ward ? [of.ward] : [])]);
  const sides = new Set(['party', 'foes', ...Object.values(characters).map(({ side }) => side)]);
  const options = [...sides].map((side) => ({ value: side, label: titleOf(side) }));
  return [
    { path: 'side', label: 'Side', kind: 'choice', options, open: true },
    SIZE,
    { path: 'gmOnly', label: 'Hidden from players', kind: 'toggle' },
    { path: 'bystander', label: 'Bystander', help: 'Neither fights nor keeps watch.', kind: 'toggle' },
    { path: 'auto', label: 'Plays itself', help: 'The table takes its turns and makes its decisions.', kind: 'toggle' },
    {
      path: 'temper',
      label: 'Temper',
      help: 'How it fights when the table plays it.',
      kind: 'choice',
      options: optionsFrom(TEMPERS),
    },
    {
      path: 'ward',
      label: 'Whom it guards',
      help: 'For one that guards someone. If empty, its toughest ally.',
      kind: 'choice',
      options: optionsByName(characters, [...wards]),
    },
  ];
}
