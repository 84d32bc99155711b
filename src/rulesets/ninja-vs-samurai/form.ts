import { type Category, type FormField, type FormSection, manualField, titleOf } from '../../engine/kit.ts';
import { ATTRIBUTES, type Attribute, item, LOCKS, technique, weapon } from './sheet.ts';

const QUICK: readonly Attribute[] = ['awareness', 'defense', 'strength'];

const weaponFields: FormField[] = [
  { path: 'damage', label: 'Damage', kind: 'dice', help: 'A number or dice, added to Strength' },
  {
    path: 'kind',
    label: 'Kind',
    kind: 'choice',
    options: ['melee', 'thrown', 'ranged'].map((value) => ({ value, label: titleOf(value) })),
  },
  { path: 'range', label: 'Range', kind: 'number', min: 0, help: 'In yards, for a ranged weapon' },
  manualField,
];

const techniqueFields: FormField[] = [
  { path: 'ki', label: 'Ki', kind: 'number', min: 0 },
  { path: 'damage', label: 'Damage', kind: 'dice', help: 'With any damage, it is an attack' },
  { path: 'heal', label: 'Healing', kind: 'dice' },
  { path: 'range', label: 'Range', kind: 'number', min: 0, help: 'In yards. With none, it reaches any distance' },
  { path: 'conditions', label: 'Conditions', kind: 'words', suggestions: ['hidden', 'blinded', 'burning', 'grabbed'] },
  { path: 'rounds', label: 'Rounds', kind: 'number', min: 0, help: 'How long the conditions last' },
  manualField,
];

export const objectFields: FormField[] = [
  { path: 'lock', label: 'Lock', kind: 'choice', options: LOCKS.map((value) => ({ value, label: titleOf(value) })) },
  { path: 'key', label: 'Key', kind: 'text', help: 'The name of the key that fits, such as iron' },
  { path: 'contents', label: 'Contents', kind: 'counts', help: 'Secret until it is opened' },
];

export const compendium: Record<string, Category> = {
  weapons: { label: 'Weapons', noun: 'weapon', schema: weapon, fields: weaponFields, sheetField: 'weapons' },
  techniques: {
    label: 'Techniques and Mystic Abilities',
    noun: 'technique',
    schema: technique,
    fields: techniqueFields,
    sheetField: 'techniques',
  },
  items: { label: 'Items', noun: 'item', schema: item, fields: [manualField] },
};

export const form: FormSection[] = [
  {
    title: 'Attributes',
    help: 'The game rolls these: a d8 for Carry and a d4 for each of the rest. You can also start from a ready set.',
    fields: ATTRIBUTES.map(({ id, label, help }) => ({
      path: `attributes.${id}`,
      label,
      help,
      kind: 'number',
      min: 0,
      quick: QUICK.includes(id),
    })),
    presets: [
      {
        label: 'Ninja',
        sheet: {
          attributes: {
            carry: 4,
            beauty: 2,
            movement: 4,
            awareness: 3,
            defense: 2,
            strength: 2,
            stamina: 3,
            stealth: 4,
          },
        },
      },
      {
        label: 'Samurai',
        sheet: {
          attributes: {
            carry: 6,
            beauty: 3,
            movement: 3,
            awareness: 2,
            defense: 4,
            strength: 4,
            stamina: 3,
            stealth: 1,
          },
        },
      },
    ],
  },
  {
    title: 'Weapons and armour',
    help: 'Anyone can fight bare-handed, for Strength alone.',
    fields: [
      { path: 'weapons', label: 'Weapons', kind: 'entries', noun: 'weapon', fields: weaponFields, category: 'weapons' },
      { path: 'armor', label: 'Armour', kind: 'number', min: 0, help: 'Taken off every hit', quick: true },
      { path: 'gear.attack', label: 'Attack bonus', kind: 'number', help: 'From gear, added to Action Rolls' },
      { path: 'gear.stealth', label: 'Stealth bonus', kind: 'number', help: 'From apparel, armour and weapons' },
    ],
    presets: [
      {
        label: 'Short blade and stars',
        sheet: { weapons: { tanto: { damage: '2d6' }, shuriken: { damage: '1d6', kind: 'thrown' } } },
      },
      {
        label: 'Sword and bow',
        sheet: { weapons: { katana: { damage: '3d6' }, bow: { damage: '2d6', kind: 'ranged', range: 40 } } },
      },
    ],
  },
  {
    title: 'Ki and techniques',
    help: 'Acquired Techniques and Mystic Abilities each cost their Ki and 1 Stamina.',
    fields: [
      { path: 'ki', label: 'Ki', kind: 'number', min: 0 },
      {
        path: 'techniques',
        label: 'Techniques',
        kind: 'entries',
        noun: 'technique',
        fields: techniqueFields,
        category: 'techniques',
      },
    ],
  },
  {
    title: 'Belongings',
    help: 'A pick breaks whenever it fails, so bring several.',
    fields: [
      { path: 'lockPicks', label: 'Lock picks', kind: 'number', min: 0 },
      { path: 'keys', label: 'Keys', kind: 'words' },
      { path: 'hansatsu', label: 'Hansatsu', kind: 'number', min: 0, help: 'Money' },
      { path: 'items', label: 'Items', kind: 'counts' },
    ],
  },
];
