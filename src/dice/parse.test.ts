import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DiceError, odds, roll } from './index.ts';
import { firstDieSides, parseDice } from './internal.ts';

test.each(['dodge', 'dex save', 'keep watch', 'red dragon', 'max damage', 'x marks it', 'Sneak Attack!', '火遁', '🔥'])(
  '"%s" after a roll is a comment',
  (comment) => {
    for (const text of [`1d20 ${comment}`, `1d20+0 ${comment}`, `1d20#${comment}`, `{1d20}[a] ${comment} `]) {
      expect(roll(text, { faces: [9] })).toMatchObject({ total: 9, comment });
    }
  },
);

test.each([
  ['', 0],
  ['1Q12', 1],
  ['1d20+', 5],
  ['1d20 + dodge', 8],
  ['1d20 5', 5],
  ['1d20+5dodge', 7],
  ['2d6 x 10', 4],
  ['2+1d0', 2],
  ['1d', 2],
  ['1.5d6', 0],
  ['1d6/0', 3],
  ['(1d6', 4],
  ['1d6)', 3],
  ['1d6[fire', 3],
  ['{}', 1],
  ['{1d6}!', 5],
  ['floor(1,2)', 0],
  ['1d6r<', 5],
  ['4d6f1', 3],
  ['1d6min5max2', 3],
  ['1d1!', 0],
  ['1d6r<7', 0],
  ['1d2r1r2', 0],
  ['1d6r<6!', 0],
  ['1d6!!>0', 0],
  ['1dF!p<2', 0],
])('"%s" is an error at index %i', (text, position) => {
  expect(() => parseDice(text)).toThrow(expect.objectContaining({ name: 'DiceError', code: 'notation', position }));
});

test.each<[string, (size: number) => string, number]>([
  ['1,000 characters', (size) => '1 #'.padEnd(size, 'a'), 1000],
  ['1,000 characters', (size) => `${'-'.repeat(size - 1)}1`, 1000],
  ['50 levels', (size) => `${'('.repeat(size)}1${')'.repeat(size)}`, 50],
  ['50 levels', (size) => `${'abs({'.repeat(25)}${size > 50 ? '(1)' : '1'}${'})'.repeat(25)}`, 50],
  ['10,000 dice', (size) => `1d4+${size - 1}d6`, 10_000],
  ['1,000,000 sides', (size) => `1d${size}`, 1_000_000],
])('the limit of %s is allowed, and one more is not', (message, text, limit) => {
  expect(roll(text(limit)).total).toBeTypeOf('number');
  expect(() => parseDice(text(limit + 1))).toThrow(message);
});

test('any text gives a whole total or a DiceError', () => {
  const pieces = '1 2 6 0 d d6 2d4 dF % ( ) { } , + - * / . ! p r o k h l x f s < = > min @a [ ] # １'.split(' ');
  const property = fc.property(fc.string({ unit: fc.constantFrom(' ', ...pieces), maxLength: 6 }), (text) => {
    try {
      const { total } = roll(text, { seed: 1 });
      expect(Number.isSafeInteger(total)).toBe(true);
      if (!/\d{3}|%/.test(text)) expect(odds(text).weights.has(total)).toBe(true);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('an expression tells its first die without being rolled', () => {
  const expression = parseDice('0d4 + @Dex + (1+1)d20kh + {1d6, @b, @Dex}');
  expect(firstDieSides(expression)).toBe(20);
  expect(firstDieSides(parseDice('3'))).toBeUndefined();
});
