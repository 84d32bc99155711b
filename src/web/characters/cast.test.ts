import { expect, test } from 'vitest';
import type { View } from '../../engine/view/types.ts';
import { othersWith } from './cast.ts';
import { gmFields } from './identity-fields.ts';

const view = {
  table: { scene: 'yard' },
  characters: {
    aki: { name: 'Aki', side: 'party' },
    guard: { name: 'Guard', side: 'foes', scene: 'yard' },
    lord: { name: 'Lord', side: 'foes', scene: 'keep' },
    page: { name: 'Page', side: 'foes', scene: 'keep' },
  },
} as unknown as View;

test("the others are those of the same scene, and one with no scene is in the party's", () => {
  expect(othersWith(view, ['guard'])).toEqual(['aki']);
  expect(othersWith(view, ['lord'])).toEqual(['page']);
  expect(othersWith(view, ['lord', 'aki'])).toEqual(['page', 'guard']);
});

test('a guard is offered the wards of one scene, and keeps one who is elsewhere', () => {
  const wards = (scene: string, ward?: string) => gmFields(view, { scene, ward }).find(({ path }) => path === 'ward');
  expect(wards('keep')).toMatchObject({ options: [{ value: 'lord' }, { value: 'page' }] });
  expect(wards('yard', 'lord')).toMatchObject({ options: [{ value: 'aki' }, { value: 'guard' }, { value: 'lord' }] });
});
