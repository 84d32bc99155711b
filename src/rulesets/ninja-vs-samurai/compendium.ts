import { type Category, type FormField, manualField, titled } from '../../engine/kit.ts';
import { itemSchema, techniqueSchema, weaponSchema } from './sheet.ts';

export const weaponFields: FormField[] = [
  { path: 'damage', label: 'Damage', kind: 'dice', help: 'A number or dice, added to Strength' },
  {
    path: 'kind',
    label: 'Kind',
    kind: 'choice',
    options: titled(['melee', 'thrown', 'ranged']),
  },
  { path: 'range', label: 'Range', kind: 'number', min: 0, help: 'In yards, for a ranged weapon' },
  manualField,
];

export const techniqueFields: FormField[] = [
  { path: 'ki', label: 'Ki', kind: 'number', min: 0 },
  { path: 'damage', label: 'Damage', kind: 'dice', help: 'With any damage, it is an attack' },
  { path: 'heal', label: 'Healing', kind: 'dice' },
  { path: 'range', label: 'Range', kind: 'number', min: 0, help: 'In yards. With none, it reaches any distance' },
  { path: 'conditions', label: 'Conditions', kind: 'words', suggestions: ['hidden', 'blinded', 'burning', 'grabbed'] },
  { path: 'rounds', label: 'Rounds', kind: 'number', min: 0, help: 'How long the conditions last' },
  manualField,
];

export const compendium: Record<string, Category> = {
  weapons: { label: 'Weapons', noun: 'weapon', schema: weaponSchema, fields: weaponFields, sheetField: 'weapons' },
  techniques: {
    label: 'Techniques and Mystic Abilities',
    noun: 'technique',
    schema: techniqueSchema,
    fields: techniqueFields,
    sheetField: 'techniques',
  },
  items: { label: 'Items', noun: 'item', schema: itemSchema, fields: [manualField] },
};
