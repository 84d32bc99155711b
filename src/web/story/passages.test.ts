import { expect, test } from 'vitest';
import type { Entry } from '../../engine/state/log.ts';
import { lastRead, pagesOf } from './passages.ts';

const title = (text: string) => ({ text, kind: 'title' as const });
const story = (text: string) => ({ text, kind: 'story' as const });
const roll = { text: 'Bluff: 22', roll: { who: 'Aki', label: 'Bluff', total: 22, success: true } };
const told = (...args: Parameters<typeof pagesOf>) => pagesOf(...args).map((page) => page.map(({ text }) => text));

test('the answer that ends a talk is told, after the roll that earned it', () => {
  const lines = [
    title('Aki: We sell salt.'),
    title('Aki: Bluff'),
    roll,
    story('Iwa: In you go.'),
    { text: 'Tide: 1.' },
  ];
  expect(told([{ lines }])).toEqual([['Bluff: 22', 'Iwa: In you go.']]);
  expect(told([{ lines, undone: true }])).toEqual([]);
});

test('a scene is told under its name, without the blow that led to it, and a long passage turns the page', () => {
  const long = 'Salt. '.repeat(80);
  const lines = [
    title('Aki attacks Iwa: Kunai'),
    roll,
    title('The gate'),
    story('Night falls.'),
    title('A letter'),
    story(long),
  ];
  expect(told([{ lines }])).toEqual([
    ['The gate', 'Night falls.'],
    ['A letter', long],
  ]);
});

test('a second device is told the story from the last roll that was made on the first', () => {
  const entries = [
    [story('Noon.')],
    [{ text: 'Ann now plays Aki.' }],
    [roll, story('In you go.')],
    [story('Dusk.')],
  ].map((lines, id) => ({ id: `${id}`, seat: 'ann', kind: 'action', lines }) as Entry);
  expect([undefined, '0', '3'].map((bookmark) => lastRead(entries, 'ann', bookmark))).toEqual(['1', '1', '3']);
  expect(lastRead(entries.slice(0, 2), 'ann', undefined)).toBeUndefined();
  expect(lastRead(entries, 'ben', undefined)).toBeUndefined();
});
