import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as makimono from './index.ts';

const { createTable, narutoWars } = makimono;

it('exports just what the manual lists', () => {
  const [, section] = /## What is exported(.*?)\n## /s.exec(readFileSync('docs/library.md', 'utf8'));
  const rows = section.split('\n').filter((line) => line.startsWith('|') && !line.startsWith('| Types'));
  const listed = [...rows.join().matchAll(/`(\w+)`/g)].map(([, name]) => name);
  expect(Object.keys(makimono).sort()).toEqual(listed.sort());
});

it('is not changed by what a caller does to a view, a log or a command that has been sent', () => {
  const table = createTable(narutoWars, { seed: 1 });
  table.send({ type: 'add-character', character: 'aki' });
  const called = { type: 'check', skill: 'hide', against: { actor: 'aki', skill: 'spot' } };
  table.send({ type: 'add-character', character: 'ben' });
  table.send({ type: 'call', actors: ['ben'], command: called });
  const before = JSON.stringify([table.view(), table.log()]);
  table.view().characters.aki.abilities.str = 99;
  table.log()[0].lines.length = 0;
  called.against.actor = 'nobody';
  expect(JSON.stringify([table.view(), table.log()])).toBe(before);
  expect(table.send({ type: 'answer', pending: Object.keys(table.view().pending)[0] })).toHaveProperty('total');
});

it('throws errors for a bad name and an unknown seat', () => {
  expect(() => createTable(narutoWars, { name: '' })).toThrow(Error);
  const table = createTable(narutoWars);
  expect(() => table.sit(' ')).toThrow(Error);
  expect(() => table.view('nobody')).toThrow('no seat');
});

it('refuses a command that is not plain data', () => {
  expect(createTable(narutoWars).send({ type: 'say', text: () => 'hi' })).toMatchObject({ error: { code: 'invalid' } });
});
