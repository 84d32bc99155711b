import { type Fields, type FormSection, formField } from '../../../engine/kit.ts';
import { ATTRIBUTES, type Attribute, sheetSchema } from '../sheet.ts';

const QUICK: readonly Attribute[] = ['awareness', 'defense', 'strength'];

/** The scores are in the order of `ATTRIBUTES`. */
function readySet(label: string, scores: number[]): { label: string; sheet: Fields } {
  return { label, sheet: { attributes: Object.fromEntries(ATTRIBUTES.map(({ id }, index) => [id, scores[index]])) } };
}

export const form: FormSection[] = [
  {
    title: 'Attributes',
    help: 'The game rolls these: a d8 for Carry and a d4 for each of the rest. You can also start from a ready set.',
    fields: ATTRIBUTES.map(({ id, label, help }) =>
      formField(sheetSchema, `attributes.${id}`, label, { help, quick: QUICK.includes(id), min: 0 }),
    ),
    presets: [readySet('Ninja', [4, 2, 4, 3, 2, 2, 3, 4]), readySet('Samurai', [6, 3, 3, 2, 4, 4, 3, 1])],
  },
  {
    title: 'Weapons and armour',
    help: 'Anyone can fight bare-handed, for Strength alone.',
    fields: [
      formField(sheetSchema, 'weapons', 'Weapons', { noun: 'weapon', category: 'weapons' }),
      formField(sheetSchema, 'armor', 'Armour', { help: 'Taken off every hit', quick: true }),
      formField(sheetSchema, 'resistances', 'Resistances'),
      formField(sheetSchema, 'gear.attack', 'Attack bonus', { help: 'From gear, added to Action Rolls' }),
      formField(sheetSchema, 'gear.stealth', 'Stealth bonus', { help: 'From apparel, armour and weapons' }),
    ],
    presets: [
      {
        label: 'Short blade and stars',
        sheet: { weapons: { tanto: { damage: '2d6' }, shuriken: { damage: '1d6', kind: 'thrown', count: 6 } } },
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
      formField(sheetSchema, 'level', 'Level', { help: '1 if left empty' }),
      formField(sheetSchema, 'ki', 'Ki'),
      formField(sheetSchema, 'maxKi', 'Most Ki', { help: 'Leave empty for the Ki above' }),
      formField(sheetSchema, 'element', 'Element', { category: 'elements' }),
      formField(sheetSchema, 'techniques', 'Techniques', { noun: 'technique', category: 'techniques' }),
    ],
  },
  {
    title: 'Belongings',
    help: 'A pick breaks whenever it fails, so bring several.',
    fields: [
      formField(sheetSchema, 'lockPicks', 'Lock picks'),
      formField(sheetSchema, 'keys', 'Keys'),
      formField(sheetSchema, 'hansatsu', 'Hansatsu', { help: 'Money' }),
      formField(sheetSchema, 'items', 'Items'),
    ],
  },
];
