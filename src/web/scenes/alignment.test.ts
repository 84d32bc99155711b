import { expect, test } from 'vitest';
import { alignedMap, alignmentOf, guessAlignment } from './alignment.ts';

const picture = { id: 'p', width: 2100, height: 1400 };

test.each([
  ['Dojo 60x40.png', 60],
  ['Dojo 2100x1400.png', 15],
  ['Dojo 10x10.png', 15],
])('%s is guessed to be %i cells across', (name, across) => {
  expect(guessAlignment(picture, name).across).toBe(across);
});

test('a shifted grid still holds the whole picture, and can be read back', () => {
  const alignment = { across: 30, right: 0.25, down: 0 };
  const map = alignedMap(picture, alignment);
  expect(map).toEqual({ width: 31, height: 20, picture: { id: 'p', x: 0.75, y: 0, width: 30, height: 20 } });
  expect(alignmentOf(map.picture)).toEqual(alignment);
});
