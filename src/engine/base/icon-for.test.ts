import { expect, test } from 'vitest';
import { elementOf, iconFor } from './icon-for.ts';

test.each([
  ['weapon', 'Iron fan', {}, 'fan'],
  ['weapon', 'Short sword', {}, 'blade'],
  ['weapon', 'Throwing stars', {}, 'shuriken'],
  ['weapon', '飛苦無', { kind: 'thrown' }, 'kunai'],
  ['technique', 'Empty Coat', { negate: true }, 'counter'],
  ['technique', 'Dragon', { damage: '2d6', damageType: 'fire', area: { shape: 'cone' } }, 'fire-breath'],
  ['technique', 'Dragon', { damage: '2d6', damageType: 'frost' }, 'ice'],
  ['technique', 'Dragon', { damage: '2d6', damageType: 'fire', icon: 'bell' }, 'bell'],
  ['technique', 'Lull', { conditions: ['asleep'] }, 'asleep'],
  ['item', 'Grandmother’s own', { heal: 4 }, 'salve'],
  ['condition', 'Rooted', { prevents: 'moving' }, 'snared'],
  ['condition', 'constructor', {}, 'condition'],
])('a %s called %s, with %o, is drawn as %s', (sort, name, entry, icon) => {
  expect(iconFor(sort, name, entry)).toBe(icon);
});

test('a zone has the element of its damage', () => {
  expect(elementOf({ zone: { damageType: 'Flame' } })).toBe('fire');
  expect(elementOf({ damageType: 'slashing' })).toBeUndefined();
});
