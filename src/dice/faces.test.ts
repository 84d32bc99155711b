import { afterEach, expect, test, vi } from 'vitest';
import { roll } from './index.ts';
import { cryptoFaces, seededFaces } from './internal.ts';

afterEach(() => {
  vi.restoreAllMocks();
});

function chiSquared(faces: number[], sides: number) {
  const expected = faces.length / sides;
  const counts = Array.from({ length: sides }, (_, index) => faces.filter((face) => face === index + 1).length);
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// With 19 degrees of freedom, fair dice pass 85 less than once in a billion times.
test.each([
  ['cryptographic dice', () => cryptoFaces(20)],
  ['the first dice of neighbouring seeds', (seed: number) => seededFaces(seed)(20)],
])('%s are fair', (_name, draw) => {
  const faces = Array.from({ length: 20_000 }, (_, index) => draw(index));
  expect(chiSquared(faces, 20)).toBeLessThan(85);
});

test('cryptographic dice are read in blocks, and skip the numbers that would bias them', async () => {
  vi.resetModules();
  const fresh = await import('./faces.ts');
  const read = vi.spyOn(crypto, 'getRandomValues').mockImplementation((block) => {
    if (block instanceof Int32Array) block.set([-1, 7, 8]);
    return block;
  });
  expect([fresh.cryptoFaces(6), fresh.cryptoFaces(6)]).toEqual([2, 3]);
  expect(read).toHaveBeenCalledOnce();
});

test('a seed gives the same dice in every release', () => {
  const source = seededFaces(7);
  expect([source(20), source(20), source(1000)]).toMatchInlineSnapshot(`
    [
      11,
      14,
      45,
    ]
  `);
  expect(roll('9d20', { seed: '7' })).toEqual(roll('9d20', { seed: 7 }));
  expect(roll('9d20', { seed: 0 })).toEqual(roll('9d20', { seed: 0 }));
  expect(roll('9d20', { seed: 8 })).not.toEqual(roll('9d20', { seed: 7 }));
});

test.each([
  ['2d6', [3], 'ran out'],
  ['1d6', [7], 'cannot show 7'],
  ['1d6', [0], 'cannot show 0'],
  ['1d6', [1.5], 'cannot show 1.5'],
  ['1dF', [2], 'cannot show 2'],
])('%s refuses the faces %j', (text, faces, message) => {
  expect(() => roll(text, { faces })).toThrow(message);
});
