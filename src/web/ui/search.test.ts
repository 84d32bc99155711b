import { expect, test } from 'vitest';
import { search } from './search.ts';

const items = [
  ['Falling', 'C-12 You take damage.'],
  ['Massive damage', 'C-2'],
  ['Damage', 'C-1'],
  ['Ryū', 'Party'],
];

test.each([
  ['damage', ['Damage', 'Massive damage', 'Falling']],
  ['dam mass', ['Massive damage']],
  ['c-12', ['Falling']],
  ['RYU', ['Ryū']],
  ['mage', []],
  [' ', ['Falling', 'Massive damage', 'Damage', 'Ryū']],
])('searching for "%s"', (typed, titles) => {
  expect(search(items, typed, (item) => item).map(([title]) => title)).toEqual(titles);
});
