// What people type for other rollers is read as they meant it, or refused with the way to write it.
import { expect, test } from 'vitest';
import { odds, roll } from './index.ts';
import { beginsAsDice, explainRoll } from './internal.ts';

test.each([
  ['1d8 cut + 2d6 fire', '1d8+2d6'],
  ['1d8 cut+2d6 fire-d4 two-handed # note', '1d8+2d6-1d4'],
  ['(1d8 cut + 2 str) * 2', '(1d8+2)*2'],
  ['1d20+5 Perception -2', '1d20+3'],
  ['1d8 斬撃 ＋ ２ｄ６ 🔥', '1d8+2d6'],
  ['1d20+5 adv', '2d20kh1+5'],
  ['1d20 ADV + 5', '2d20kh1+5'],
  ['1d4 + d20 + d20 dis stealth', '1d4+2d20kl1+1d20'],
  ['1d20+5 stealth with advantage', '2d20kh1+5'],
  ['1d20ro1+5 stealth dis', '2d20ro1kl1+5'],
  ['2d20kh1+5 advantage', '2d20kh1+5'],
  ['2d20kh1 adv + 2d20dl1 adv', '2d20kh1+2d20dl1'],
  ['4d6 drop lowest', '4d6dl1'],
  ['4d6 drop the lowest two + 1', '4d6dl2+1'],
  ['4d6 keep 3 best for strength', '4d6kh3'],
  ['4d6 r1 keep 3', '4d6r1kh3'],
  ['2d20 keep lowest', '2d20kl1'],
  ['5d10 t7', '5d10>=7'],
  ['5d10tl3', '5d10<=3'],
  ['5d10 t8 f2', '5d10>=8f<=2'],
  ['3d10 f2 ie10 t8', '3d10!cs>=8f<=2'],
  ['3d6 ie5', '3d6!>=5'],
  ['1d6 ie + 2', '1d6!+2'],
  ['4d6 ir2', '4d6r<=2'],
  ['{4d6}kh3', '4d6kh3'],
  ['{4d6[str]+2}kh3*2', '(4d6kh3+2)*2'],
  ['{3d6!}kh2', '3d6!kh2'],
  ['{2d6!!}>8', '2d6!!cs>8'],
  ['{2d6+1d8-1}kh2', '{1d6,1d6,1d8}kh2-1'],
  ['{2d6+1d8}>=5', '2d6>=5 + 1d8>=5'],
  ['{3d20+5}>=21', '3d20>=16'],
  ['(1d20+5)>=15', '1d20>=10'],
  ['{1d20}>=15 adv', '2d20kh1>=15'],
  ['(1d6+1d4) >= 10', 'floor((1d6+1d4)/10)'],
])('%s means %s, in rolls and in odds', (typed, meant) => {
  for (let seed = 0; seed < 20; seed++) expect(roll(typed, { seed }).total).toBe(roll(meant, { seed }).total);
  const chances = (text: string) => {
    const { weights, denominator } = odds(text);
    return [...weights].map(([total, weight]) => [total, (weight * 10n ** 9n) / denominator]);
  };
  expect(chances(typed)).toEqual(chances(meant));
});

test.each<[string, number[], string, string?]>([
  ['1d8 Cut + 2d6 fire', [3, 4, 5], '1d8 [3] [Cut] + 2d6 [4, 5] [fire]'],
  ['1d20+5 Stealth adv', [3, 14], '2d20kh1 [(3), 14] + 5', 'Stealth'],
  ['3d10 t7 to hit', [7, 6, 10], '3d10cs>=7 [7✓, 6, 10✓]', 'to hit'],
  ['{3d6}kh2', [1, 2, 3], '3d6kh2 [(1), 2, 3]'],
])('the breakdown of %s shows how it was read', (text, faces, breakdown, comment) => {
  const result = roll(text, { faces });
  expect([explainRoll(result), result.comment]).toEqual([breakdown, comment]);
});

test.each([
  ['3d6x10', '3d6*10'],
  ['3d6 e7', 'never shows 7'],
  ['2d6r<1', '<=1 includes 1'],
  ['3d6>6', '>=6 includes 6'],
  ['2d6>=7', 'in brackets'],
  ['3d6max10', 'min(3d6, 10)'],
  ['1d20 + 1d4 >= 15', '(1d20+1d4)>=15'],
  ['1d20+1d6>=4', 'last dice or the total'],
  ['5+1d20>=15', 'last dice or the total'],
  ['2d6+1d8kh2', '{1d8+2d6}kh2'],
  ['1d8+2d6 drop lowest', 'last dice or all'],
  ['{1d20+1d4}>=15', 'in brackets'],
  ['{2d6*2}kh1', 'not simply added'],
  ['2d20+5 d1', 'drop dice or add'],
  ['2d6 x2', 'Write * to multiply'],
  ['1d20 drop lowest', 'the only die'],
  ['1d20 hit/1d8 damage', '"1d8"'],
  ['1d20 minus dex', '+ - * and /'],
  ['1d20 bonus 2', '+ - * and /'],
  ['6d10 tn7', '5d10>=8'],
  ['1d20 d4', '+ d4'],
  ['4d6k>3', 'take a count'],
  ['4d6cs>4df<2', 'Write f'],
  ['5d10x5=10', 'no cap'],
  ['1d20cs>19+5', 'criticals'],
  ['4d6 ! Hello', 'put #'],
  ['1d20 max 2 targets', 'put #'],
  ['2d6 adv', 'one plain d20'],
  ['1d20 adv + 1d20 adv', 'one plain d20'],
  ['2d20kl1 + 1d20 dis', 'one plain d20'],
  ['1d20 adv dis', 'adv or dis'],
  ['1d20 no adv', 'adv or dis'],
  ['1d8 and 2d6', '"2d6"'],
  ['1d20 attack, d8 damage', '"d8"'],
  ['1d20+5 attack with +1 sword', '"+1"'],
  ['1d20 dex-2', '"-2"'],
  ['1d8 cut + str', '"+ str"'],
  ['1d8 cut + 1d0', 'at least one side'],
  ['1d20 ー2', 'the sum first'],
  ['2d6 plus 3', '+ - * and /'],
  ['2d6 fire x2', '+ - * and /'],
  ['1d20 attack >= 15', '(1d20+5)>=15'],
  ['2d20+5 kh1', '4d6kh3+2'],
  ['2d20+5 kh', '4d6kh3+2'],
  ['4d6+2 drop lowest', '4d6dl1+2'],
  ['2d6[fire] ro<3', 'looks like part'],
  ['2d6 reroll 1s', '2d6r1'],
  ['2d6 exploding', '2d6!'],
  ['1d6-1 minimum 1', 'max(1d6-1, 1)'],
  ['5d10 t7 b1', '"b1"'],
  ['4d6 ra6', '"ra6"'],
  ['4d6 u', '"u"'],
  ['3d6 even', '"even"'],
])('%s is refused with %s, though a stored sheet may hold it', (text, advice) => {
  const error = expect.objectContaining({ message: expect.stringContaining(advice), position: expect.any(Number) });
  expect(() => roll(text, { faces: [] })).toThrow(error);
  expect(() => odds(text)).toThrow(error);
  expect(beginsAsDice(text)).toBe(true);
});

test.each([
  'vs DC 15',
  'to hit goblin 2',
  'half-elf lore',
  'drop the rope',
  'keep low',
  'disarm',
  'advance',
  'take advantage of the dark',
  'exploding tag',
  'reroll',
  'save for 1/2 damage',
  'search rooms 2-3',
  'attack - 2nd try',
  'fix R2D2',
  'to hit #2',
])('"%s" is only a comment', (comment) => {
  for (const text of ['1d20', '1d20+0'])
    expect(roll(`${text} ${comment}`, { faces: [9] })).toMatchObject({ total: 9, comment });
});

test('anything may follow #', () => {
  expect(roll('1d20 # adv + 2d6 t7', { faces: [9] })).toMatchObject({ total: 9, comment: 'adv + 2d6 t7' });
});

test.each(['', 'sword', '1d20+', '3d6x10 + (', '1d0 fire'])('"%s" is no roll at all', (text) => {
  expect(beginsAsDice(text)).toBe(false);
});
