import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roll } from './index.ts';
import { diceOf, explainRoll, parseDice, rollParsed, seededFaces, totalOf } from './internal.ts';
import { finiteExpressions, variables } from './testing/expressions.ts';

// Each row: the spellings that mean the same, the faces drawn, and the total.
test.each<[string[], number[], number]>([
  [['d%', '1d100', '1D%'], [73], 73],
  [['4dF', '4df', '4 dF'], [-1, 0, 1, 1], 1],
  [['4dF>=0', '4dF>-1'], [-1, 0, 1, 1], 3],
  [['0d6', '0d6kh', '0d6!'], [], 0],
  [['(4-2)d10', '(5/2)d10', '2d(5*2)', '2 d 10', 'abs(@x)d10'], [7, 3], 10],
  [['(1d4)d8'], [2, 8, 5], 13],
  [['1d6+2*3', '1d6 − −6', '1d6–-6', '１ｄ６＋２×３', '+1d6\u3000+\t6', '1d6+4*1.5'], [4], 10],
  [['1d6/3*3', '1d6//3*3', '1d6/10*10', '1d6*0.1*10', '1d6/2+1d1/2+2'], [5, 1], 5],
  [['-1d4/2', 'floor(-1d4/2)'], [3], -2],
  [['ceil(-1d4/2)', 'round(-1d4/2)', 'max(-1d4, -1, -2)', 'MIN(1d4, -1)'], [3], -1],
  [['round(1d4/2)', 'ceil(1d4/2)', 'abs(1-1d4)'], [3], 2],
  [['-0', '0*-1d4', '0/-1d4', 'ceil(-1d4/4)'], [3], 0],
  [['99999999999999999999*1d6/99999999999999999999'], [5], 5],
  [['4d6kh3', '4d6k3', '4d6dl1', '4d6d1', '4d6pl1', '4d6dl', '4d6 kh 3', '4d6KH3'], [2, 5, 3, 6], 14],
  [['4d6kl3', '4d6dh1', '4d6ph1'], [2, 5, 3, 6], 10],
  [['4d6kh', '4d6k', '4d6 kh', '4d6 kh to hit', '4d6 k + 0'], [2, 5, 3, 6], 6],
  [['4d6dl1dh1', '4d6kh3kl2'], [2, 5, 3, 6], 8],
  [['4d6kh9', '4d6s', '4d6sa', '4d6sd', '4d6dl0'], [2, 5, 3, 6], 16],
  [['4d6kh0', '4d6dl9'], [2, 5, 3, 6], 0],
  [['2d6r', '2d6r1', '2d6rr1', '2d6r=1', '2d6r<2'], [1, 1, 4, 2], 6],
  [['1d6r<3', '1d6r1r2', '1d6r<=2', '1d6 r < 3'], [2, 1, 2, 3], 3],
  [['2d6ro', '2d6ro1', '2d6ro<3'], [1, 1, 4], 5],
  [['1d6r1ro2'], [1, 2, 1, 2], 2],
  [['2d6!', '2d6e6', '2d6x6', '2d6x', '2d6!>5', '2d6!>=6', '2d6!!', '2d6 !'], [6, 6, 1, 2], 15],
  [['1d6xo', '1d6xo>=5'], [6, 6], 12],
  [['1d1xo'], [1, 1], 2],
  [['2d6!kh1', '2d6kh1!'], [6, 2, 5], 6],
  [['2d6!pl1'], [6, 2, 5], 11],
  [['2d6!!kh1'], [6, 2, 5], 8],
  [['1d6!p'], [6, 6, 1], 11],
  [['1d6r!'], [6, 1, 3], 9],
  [['3d6min2', '3d6mi2'], [1, 2, 6], 10],
  [['3d6max5', '3d6ma5'], [1, 2, 6], 8],
  [['3d6>4', '3d6cs>4', '3d6>=5', '3d6 >= 5', '3d6<4+1', '3d6cs5cs6'], [6, 5, 1], 2],
  [['4d6>4f<3', '4d6>4f<=2'], [5, 1, 2, 3], -1],
  [['2d10!cs>=8', '2d10!10>=8'], [10, 8, 3], 2],
  [['{1d8+1, 2d4}kh1', '{1d8+1,2d4}dl1'], [3, 4, 2], 6],
  [['{1d8, 1d8, 1d8}>=4'], [3, 4, 5], 2],
  [['{1d4/2, 1d4/2}', '{1d4/2, 1d4/2, 0}kh2'], [3, 3], 3],
  [['1d6-@x', '1d6-@X', '1d6[a # b] + 2[str]', '/r 1d6+2', '/ROLL 1d6+2', '!r 1d6+2'], [4], 6],
])('%j', (spellings, faces, total) => {
  for (const text of spellings) expect([text, roll(text, { faces, variables }).total]).toEqual([text, total]);
});

test.each<[string, number[], string]>([
  ['4d6kh3+2', [5, 3, 6, 2], '4d6kh3 [5, 3, 6, (2)] + 2'],
  ['D20 R - @x', [1, 7], '1d20r [(1r), 7] - @x [-2]'],
  ['3d6!sd', [2, 6, 1, 4], '3d6!sd [6!, 4, 2, 1]'],
  ['2d6!!kl', [6, 2, 3], '2d6!!kl [(6!+2), 3]'],
  ['1d6!p', [6, 3], '1d6!p [6!, 3→2]'],
  ['3d6>4f1', [5, 1, 3], '3d6>4f1 [5✓, 1✗, 3]'],
  ['{1d8, 3}kh[Fire]', [2], '{(1d8 [2]), 3}kh [Fire]'],
  ['-max((1d2)d4, 1)', [1, 3], '-max((1d2 [1])→1d4 [3], 1)'],
])('%s is explained', (text, faces, breakdown) => {
  expect(explainRoll(roll(text, { faces, variables }))).toBe(breakdown);
});

test('every die drawn is listed in order, with whether it counted', () => {
  const faces = [2, 6, 1, 3, 1, 2, 4, 1];
  const dice = diceOf(roll('(1d2)d6!!kl + {1d4r, 1d8}kh + 1dF', { faces }));
  expect(dice.map(({ face }) => face)).toEqual(faces);
  expect(dice.map(({ sides }) => sides)).toEqual([2, 6, 6, 6, 4, 4, 8, 3]);
  expect(dice.map(({ kept }) => kept)).toEqual([true, false, false, true, false, false, true, true]);
});

test('a roll is plain JSON, replays from its dice, and has the total that totalOf gives', () => {
  const property = fc.property(finiteExpressions, fc.integer(), (text, seed) => {
    const result = roll(text, { seed, variables });
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    expect(roll(text, { faces: diceOf(result).map(({ face }) => face), variables })).toEqual(result);
    expect(totalOf(parseDice(text), seededFaces(seed), variables)).toBe(result.total);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['1/(1d1-1)', 'divide by zero'],
  ['(0-1)d6', 'Cannot roll -1 dice'],
  ['1d(1)!', 'never stop'],
  ['(10001)d6', '10,000 dice'],
  ['10000d2!', '10,000 dice'],
  ['1d1000000r<1000000', '10,000 dice'],
  ['9007199254740991+1', 'The total is past'],
  ['@constructor', '@constructor has no value'],
  ['@nan', 'not a usable number'],
])('%s fails as it is rolled', (text, message) => {
  expect(() => roll(text, { seed: 1, variables: { nan: Number.NaN } })).toThrow(message);
});

test('a missing variable is refused before any die is drawn', () => {
  expect(() => roll('1d20+@nope', { faces: [] })).toThrow('@nope has no value (at character 6)');
});

test('a fractional variable is the decimal that was typed', () => {
  expect(roll('@part*100', { variables: { part: 0.29 } }).total).toBe(29);
});

test('an error from the source passes through', () => {
  const error = new RangeError('no face');
  const source = () => {
    throw error;
  };
  expect(() => rollParsed(parseDice('1d6'), source)).toThrow(error);
});
