import { expect, test } from 'vitest';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { eighteenRules } from '../index.ts';

test('a panel has no meter or badge for what a character lacks', () => {
  const hero = { chakra: 4, inspiration: 1, weapons: { sword: {} }, holding: ['sword'] };
  const table = new Scripted(eighteenRules, { characters: { hound: {}, hero } });
  const labels = (id: string) => [...table.panel(id).meters, ...table.panel(id).badges].map(({ label }) => label);
  expect(labels('hound')).toEqual(['Hit points', 'Ryo']);
  expect(labels('hero')).toEqual(['Hit points', 'Chakra', 'Inspiration', 'Ryo', 'Sword in one hand']);
});
