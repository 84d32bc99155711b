import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ratio } from '../exact.ts';
import { odds } from '../index.ts';
import { chancesOf, DiceError, estimateOdds, parseDice } from '../internal.ts';
import { everyRoll } from '../testing/brute-force.ts';
import { finiteExpressions, openExpressions, variables } from '../testing/expressions.ts';

const sum = (weights: Iterable<bigint>) => [...weights].reduce((a, b) => a + b, 0n);

function stops(text: string) {
  try {
    return Boolean(parseDice(text));
  } catch (error) {
    if (error instanceof DiceError && error.message.includes('never stop')) return false;
    throw error;
  }
}

describe('properties', () => {
  test('the odds equal a count of every way in which the dice can fall', () => {
    const property = fc.property(finiteExpressions, (text) => {
      const { weights, denominator, cutOff } = odds(text, { variables });
      const scale = 12n ** 20n;
      const counted = new Map<number, bigint>();
      for (const { total, oneIn } of everyRoll(parseDice(text), variables)) {
        counted.set(total, (counted.get(total) ?? 0n) + (scale / BigInt(oneIn)) * denominator);
      }
      expect(new Map([...weights].map(([total, weight]) => [total, weight * scale]))).toEqual(counted);
      expect(cutOff).toBe(0n);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('with endless rerolls and explosions, no total is less likely than the rolls that were tried show', () => {
    const property = fc.property(openExpressions.filter(stops), (text) => {
      const exact = odds(text);
      const chances = new Map(chancesOf(exact).map(({ total, exactly }) => [total, exactly]));
      for (const { total, oneIn } of everyRoll(parseDice(text), {}, 3000)) {
        chances.set(total, (chances.get(total) ?? 0) - 1 / oneIn);
      }
      const cutOff = ratio(exact.cutOff, exact.denominator);
      expect(Math.min(...chances.values())).toBeGreaterThan(-cutOff - 1e-12);
      expect(sum(exact.weights.values()) + exact.cutOff).toBe(exact.denominator);
      if (exact.explosionDepth !== 100) expect(cutOff).toBeLessThan(1e-8);
    });
    fc.assert(property, { seed: 2, numRuns: 80 });
  });

  test('the roller agrees with the odds', () => {
    const large = fc.constantFrom('12d6r1dl3dh2', '6d6!kh3', '9d10!!>8kl4', '(2d4)d8!p', '{3d6,2d10,1d20}dl1');
    const property = fc.property(fc.oneof(openExpressions.filter(stops), large), (text) => {
      const sampled = chancesOf(estimateOdds(text, { samples: 4000, seed: text }));
      const exact = new Map(chancesOf(odds(text)).map(({ total, atMost }) => [total, atMost]));
      // Kolmogorov-Smirnov: a true match is this far out less than once in 100,000 times.
      for (const { total, atMost } of sampled) expect(Math.abs(atMost - (exact.get(total) ?? 9))).toBeLessThan(0.04);
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });
});

test.each([
  ['2d3', 9n, { 2: 1n, 3: 2n, 4: 3n, 5: 2n, 6: 1n }],
  ['1d3/3*3', 3n, { 1: 1n, 2: 1n, 3: 1n }],
  ['(1d4-3)/2', 4n, { '-1': 2n, 0: 2n }],
  ['2d3r1kh', 4n, { 2: 1n, 3: 3n }],
  ['1d3ro1', 9n, { 1: 1n, 2: 4n, 3: 4n }],
  ['(1d2)d2', 8n, { 1: 2n, 2: 3n, 3: 2n, 4: 1n }],
  ['0d6+2', 1n, { 2: 1n }],
  ['10000d1', 1n, { 10000: 1n }],
  ['1d2*4000000000000000', 2n, { 4000000000000000: 1n, 8000000000000000: 1n }],
])('%s', (text, denominator, weights) => {
  const result = odds(text);
  expect([result.denominator, Object.fromEntries(result.weights)]).toEqual([denominator, weights]);
});

test('explosions report their depth and the exact weight cut off', () => {
  const { weights, denominator, cutOff, explosionDepth, mean } = odds('1d6!');
  expect([explosionDepth, denominator, cutOff]).toEqual([11, 6n ** 12n, 1n]);
  expect([5, 6, 7].map((total) => weights.get(total))).toEqual([6n ** 11n, undefined, 6n ** 10n]);
  expect(mean).toBeCloseTo(4.2, 6);
});

test('weights too large for a float still give a mean and chances', () => {
  const result = odds('1000d6');
  expect([result.denominator, sum(result.weights.values())]).toEqual([6n ** 1000n, 6n ** 1000n]);
  expect(result.mean).toBe(3500);
  const middle = chancesOf(result).find(({ total }) => total === 3500);
  expect(middle?.exactly).toBeCloseTo(1 / Math.sqrt((2 * Math.PI * 35000) / 12), 5);
  expect(odds('-1000d6').mean).toBe(-3500);
});

test('totals come lowest first', () => {
  expect([...odds('-1d3*1d2').weights.keys()]).toEqual([-6, -4, -3, -2, -1]);
});

test.each(['10000d1000000', '1000d1000', '5000d20kh2500', '(1d1000)d1000', '1d9999*1d9999*1d9999', '99d20!kh50'])(
  '%s is too costly',
  (text) => expect(() => odds(text)).toThrow(expect.objectContaining({ name: 'DiceError', code: 'too-costly' })),
);

test('cost is refused before any of the work, which here would divide by zero', () => {
  expect(() => odds('1/(1d2-1) + 1000d1000')).toThrow('too long');
});

test.each([
  ['1/(1d2-1)', 'divide by zero'],
  ['(1d4-2)d6', 'Cannot roll -1 dice'],
  ['1d(1d2-1)', 'at least one side'],
  ['1d(1d2)!', 'never stop'],
  ['(1d2*6000)d1', '10,000 dice'],
  ['1d2*9000000000000000', 'The total is past'],
  ['1d6+@nope', '@nope'],
])('%s is an error if any roll of it would be', (text, message) => expect(() => odds(text)).toThrow(message));

test('an estimate repeats with its seed, and takes fewer samples of a huge roll', () => {
  const options = { samples: 500, seed: 1, variables };
  expect(estimateOdds('3d6+@x', options)).toEqual(estimateOdds('3d6+@x', options));
  const huge = estimateOdds('10000d1000', { seed: 1 });
  expect([huge.samples, huge.denominator, sum(huge.weights.values())]).toEqual([1000, 1000n, 1000n]);
  expect(huge.mean / 5_005_000).toBeCloseTo(1, 2);
});
