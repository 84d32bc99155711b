import { expect, test } from 'vitest';
import { z } from 'zod';
import { charactersNamed, field } from '../../base/fields.ts';
import { formField, formOf, labelled } from './form-of.ts';
import { wording } from './wording.ts';

test.each<[z.ZodType, object]>([
  [field.count.max(9), { kind: 'number', min: 0, max: 9, required: true }],
  [field.integer.default(0), { kind: 'number' }],
  [z.union([field.count, z.literal('touch')]).optional(), { kind: 'number', min: 0, or: 'touch' }],
  [field.amount.optional(), { kind: 'dice' }],
  [field.name.optional(), { kind: 'text' }],
  [z.boolean(), { kind: 'toggle' }],
  [z.enum(['cone']).optional(), { kind: 'choice', options: [{ value: 'cone', label: 'Cone' }], optional: true }],
  [z.array(field.id).default([]), { kind: 'words' }],
  [field.byId(field.count).default({}), { kind: 'counts' }],
])('kind and limits come from the schema: %#', (schema, expected) => {
  expect(formOf(z.object({ a: labelled(schema, 'A') }))).toEqual([{ path: 'a', label: 'A', ...expected }]);
});

test('shapes compose, and an optional group gives fields that may be left empty', () => {
  const shared = { ...wording, barrier: z.object({ hp: labelled(field.count, 'HP') }).optional() };
  expect(formOf(z.object({ ...shared, bare: field.count, heal: labelled(field.amount, 'Heal').optional() }))).toEqual([
    { path: 'barrier.hp', label: 'HP', kind: 'number', min: 0 },
    { path: 'heal', label: 'Heal', kind: 'dice' },
    expect.objectContaining({ path: 'manual', kind: 'long-text' }),
  ]);
});

test('a record of entries holds their form', () => {
  const weapon = z.object({ damage: labelled(field.amount, 'Damage'), price: labelled(field.count, 'Price') });
  const sheet = z.object({ weapons: field.byId(weapon) });
  expect(formField(sheet, 'weapons', 'Weapons', { omit: ['price'] })).toMatchObject({ fields: [{ path: 'damage' }] });
});

test('a field that is missing, or that no control can edit, is named', () => {
  expect(() => formField(z.object({}), 'a.b', 'B')).toThrow('"a.b"');
  expect(() => formOf(z.object({ when: labelled(z.date(), 'When') }))).toThrow('"when"');
});

test('a labelled character is still checked as one', () => {
  expect(charactersNamed(z.object({ who: labelled(field.character, 'Who') }), { who: 'aki' })).toEqual(['aki']);
});
