import { expect, test } from 'vitest';
import { passagesOf } from './passages.ts';

const title = (text: string) => ({ text, kind: 'title' as const });
const story = (text: string) => ({ text, kind: 'story' as const });
const roll = { text: 'Bluff: 22', roll: { label: 'Bluff', total: 22, success: true } };
const told = (...args: Parameters<typeof passagesOf>) => passagesOf(...args).map(({ text }) => text);

test('the answer that ends a talk is told, after the roll that earned it', () => {
  const lines = [
    title('Aki: We sell salt.'),
    title('Aki: Bluff'),
    roll,
    story('Iwa: In you go.'),
    { text: 'Tide: 1.' },
  ];
  expect(told([{ lines }])).toEqual(['Bluff: 22', 'Iwa: In you go.']);
  expect(told([{ lines, undone: true }])).toEqual([]);
});

test('a scene is told under its name, without the walk to it or the talk that is on the card', () => {
  const lines = [{ text: 'Aki moves.' }, roll, title('The gate'), story('Night falls.'), story('Iwa: Halt: names!')];
  expect(told([{ lines }], 'Halt: names!')).toEqual(['The gate', 'Night falls.']);
  expect(told([{ lines: [title('Aki: Hello'), story('Iwa: No.'), story('Iwa: Well?')] }], 'No.\n\nWell?')).toEqual([]);
});
