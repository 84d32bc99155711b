import { expect, test } from 'vitest';
import { rowsOf, watchSummary, withRunsFolded } from './rows.ts';

const of = (row, text) => ({ row, text });
const roll = (text) => ({ text, roll: {} });
const told = (...lines) => rowsOf(lines).map((row) => row.map(({ text }) => text).join(', '));

test('each target keeps one row across a roll that they share', () => {
  expect(told(roll('attack'), of('a', 'fails'), of('b', 'saves'), roll('damage'), of('a', '6'), of('b', '3'))).toEqual([
    'attack',
    'damage',
    'fails, 6',
    'saves, 3',
  ]);
});

test('what follows a line of its own stays in the order that it happened', () => {
  const blast = [of('a', 'fails'), of('b', 'saves'), roll('damage'), of('a', '6')];
  const push = [{ text: 'push' }, of('a', 'crashes'), of('b', 'falls'), of('a', 'follows')];
  expect(told(...blast, ...push)).toEqual(['damage', 'fails, 6', 'saves', 'push', 'crashes', 'falls', 'follows']);
});

test('a roll against one target stays where it was made', () => {
  expect(told(of('a', 'dodges'), roll('damage'), of('a', '6'))).toEqual(['dodges', 'damage', '6']);
});

test("everyone's initiative is one list, but judged rolls and one character's repeats are not", () => {
  const rolls = (names, more) => [...names].map((who) => ({ roll: { who, label: 'Initiative', ...more } }));
  const round = { text: 'Round 1' };
  expect(withRunsFolded([round, ...rolls('abc'), round])).toEqual([round, rolls('abc'), round]);
  for (const lines of [rolls('ab'), rolls('aaa'), rolls('abc', { verdict: 'fails' })]) {
    expect(withRunsFolded(lines)).toEqual(lines);
  }
});

test("sums up several watchers' rolls, however many each makes", () => {
  const rolls = (who, noticed) =>
    ['Spot', 'Listen'].map((label) => ({ text: '', roll: { who, label, total: 1, verdict: 'x', noticed } }));
  const lines = [...rolls('Gon', true), ...rolls('Ume', false), ...rolls('Tora', true)];
  expect(withRunsFolded(lines)).toEqual([lines]);
  expect(watchSummary(lines)).toBe('3 watchers: Gon and Tora notice');
  expect(withRunsFolded(rolls('Gon', false))).toEqual(rolls('Gon', false));
});

test('a long run of book-keeping is folded, but not a short one, nor what the rules tell', () => {
  const lines = (count, more) => Array.from({ length: count }, () => ({ text: 'Written.', ...more }));
  const title = { text: 'The ferry', kind: 'title' };
  expect(withRunsFolded([...lines(10), title, ...lines(1)])).toEqual([lines(10), title, ...lines(1)]);
  for (const kept of [lines(9), lines(10, { rule: 'S-8' })]) expect(withRunsFolded(kept)).toEqual(kept);
});

test('a long walk and its patrols are folded, but not what came of them', () => {
  const walks = (count) => Array.from({ length: count }, () => ({ text: 'Aki moves.', rule: 'C-10', routine: true }));
  const news = { text: 'Aki stops short.' };
  expect(withRunsFolded([...walks(3), news, ...walks(2)])).toEqual([walks(3), news, ...walks(2)]);
});
