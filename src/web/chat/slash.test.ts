import { expect, test } from 'vitest';
import { isAction, readLine } from './slash.ts';

const seats = {
  gm: { name: 'Ninja Master', role: 'gm' },
  a: { name: 'Ana', role: 'player' },
  b: { name: 'Ana Two', role: 'player' },
} as const;
const read = (line: string) => readLine(line, seats, 'aki');

test('a line with no slash is said', () => {
  expect(read(' 1/2 of us go ')).toEqual({ type: 'say', text: '1/2 of us go' });
});

test("a roll is the character's only when it reads the sheet", () => {
  expect(read('/r 2d6')).toEqual({ type: 'roll', expression: '2d6' });
  expect(read('/SR d20+@dex')).toEqual({ type: 'roll', expression: 'd20+@dex', actor: 'aki', secret: true });
});

test('a whisper goes to the longest name that fits', () => {
  expect(read('/w ana two hello')).toEqual({ type: 'say', to: ['b'], text: 'hello' });
  expect(read('/w gm hello')).toEqual({ type: 'say', to: ['gm'], text: 'hello' });
});

test('a whisper to nobody, or an unknown command, is never said aloud', () => {
  expect(read('/w bob my secret')).toMatch(/name of someone/);
  expect(isAction('/x my secret')).toBe(true);
});
