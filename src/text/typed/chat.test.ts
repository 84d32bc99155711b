import { expect, test } from 'vitest';
import { finish } from '../../engine/base/work.ts';
import { brawl } from '../../engine/testing/brawl.ts';
import { Scripted } from '../../engine/testing/scripted.ts';
import { isAction, readChat } from './chat.ts';
import { interpret } from './interpret.ts';

const names = { a: 'Ann', b: 'Ann Two', s1: 'Sam', s2: 'Sam', i: 'Sami', o: "O'Brien", j: 'José', k: '太郎' };
const more = { f: '🦊', n: 'Bjørn Lee', m: 'Anne-Marie', c: 'Lee, Jr' };
const players = Object.entries({ ...names, ...more }).map(([id, name]) => [id, { name, role: 'player' }]);
const company = {
  seats: { gm: { name: 'Ninja Master', role: 'gm' }, ...Object.fromEntries(players) },
  characters: { aki: { name: 'Aki', player: 's2' } },
};
const read = (line: string) => readChat(line, company, 'aki');

test.each([' 1/2 of us go ', '\\o/', '・りんご', '...right', '!!!', '.5 of it', 'w/ Ann'])('%s is said', (line) => {
  expect(isAction(line)).toBe(false);
  expect(read(line).command).toEqual({ type: 'say', text: line.trim() });
  new Scripted(brawl).do(read(line).command);
});

const WHISPERS = [
  ' /w',
  '／ｗ',
  '\u3000／Ｗ',
  '\u200f/w',
  '\ufeff\u00a0/whisper',
  '/ w',
  '//w',
  '・ｗ',
  '、w',
  '\\w',
  '!w',
  '?W',
];

test.each(WHISPERS)('%j whispers', (opening) => {
  for (const space of [' ', '\u3000', '\u00a0 ']) {
    const line = [opening, 'Ann', 'ｉｔ is  me'].join(space);
    expect(isAction(line)).toBe(false);
    expect(read(line).command).toEqual({ type: 'say', to: ['a'], text: 'ｉｔ is  me' });
  }
});

test.each([' /x my secret', '／ｘ my secret', '.ц Аня тайна', '/wAnn my secret'])('%s is never talk', (line) => {
  expect(isAction(line)).toBe(true);
});

test('the table refuses to say a command aloud, unless that is asked for', () => {
  const table = new Scripted(brawl);
  for (const text of [...WHISPERS.map((opening) => `${opening} Ann psst`), ' /sr d20', '\n/swing guard']) {
    expect(table.refused({ type: 'say', text }).message).toContain('looks like a command');
  }
  expect(table.text()).toBe('');
  table.do(read('/say /w is how to whisper').command);
  expect(table.text()).toBe('GM: /w is how to whisper');
});

test('nobody whispers to a shared display', () => {
  const table = new Scripted(brawl);
  table.table.records.put('seat', 'tv', { name: 'TV', role: 'display' });
  expect(table.refused({ type: 'say', to: ['tv'], text: 'psst' }).message).toContain('read by everyone');
  expect(readChat('/w tv psst', table.view(), undefined).kind).toBe('error');
});

test('a program can have a whisper read for it', () => {
  const table = new Scripted(brawl);
  const seat = table.player('Mio');
  expect(finish(interpret(table.table, table.view(), ' ／ｗ mio psst')).command).toEqual({
    type: 'say',
    to: [seat],
    text: 'psst',
  });
});

test.each([
  ['/r 2d6', { expression: '2d6' }],
  ['!r 2d6', { expression: '2d6' }],
  ['/r2d6', { expression: '2d6' }],
  ['/roll', { expression: 'd20' }],
  [' /sr d20', { expression: 'd20', secret: true }],
  ['/gmroll d20', { expression: 'd20', secret: true }],
  ['／ＳＲ　ｄ２０＋＠ｄｅｘ', { expression: 'ｄ２０＋＠ｄｅｘ', actor: 'aki', secret: true }],
])('%s rolls', (line, fields) => {
  expect(read(line).command).toEqual({ type: 'roll', ...fields });
});

test.each([
  ['ann two hello', 'b', 'hello'],
  ['Ann, two guards', 'a', 'two guards'],
  ['"Ann" two guards', 'a', 'two guards'],
  ['@Ann :) well, well', 'a', ':) well, well'],
  ['gm hello', 'gm', 'hello'],
  ['O’Brien hello', 'o', 'hello'],
  ['Oʼbrien hello', 'o', 'hello'],
  ['jose: hello', 'j', 'hello'],
  ['bjorn lee hello', 'n', 'hello'],
  ['anne marie hello', 'm', 'hello'],
  ['Lee, Jr hello', 'c', 'hello'],
  ['太郎、こんにちは', 'k', 'こんにちは'],
  ['🦊 hello', 'f', 'hello'],
  ['sam #2 hello', 's2', 'hello'],
])('/w %s', (rest, seat, text) => {
  expect(read(`/w ${rest}`).command).toEqual({ type: 'say', to: [seat], text });
});

test.each([
  ['Sam I know', ['s1', 's2'], 'I know'],
  ['bjorn hello', ['n'], 'hello'],
  ['aki hello', ['s2'], 'hello'],
])('/w %s gets a question, whose answers reach each seat', (rest, seats, text) => {
  const { kind, options } = read(`/w ${rest}`);
  expect(kind).toBe('question');
  expect(options.map((one) => read(one.text).command)).toEqual(seats.map((id) => ({ type: 'say', to: [id], text })));
});

test('namesakes are told apart by whom they play', () => {
  expect(read('/w sam hi').options.map(({ hint }) => hint)).toEqual(['plays nobody', 'plays Aki']);
});

test.each(['/w bob my secret', '/w', '/w Ann', '/w Ann Two'])('%s sends nothing', (line) => {
  expect(read(line)).toEqual({ kind: 'error', message: expect.stringContaining('name of someone') });
});
