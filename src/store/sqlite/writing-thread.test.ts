import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../open.ts';
import { scratchFolder } from '../testing/locations.ts';
import { SQLITE_FILE } from './sqlite.ts';
import { WritingThread } from './writing-thread.ts';

const SQLITE_CONSTRAINT_NOTNULL = 1299;
const row = { table_id: 'a', seq: 1, id: 'c', undoes: null, command: null, reply: null, account: '{}', changes: '[]' };

async function addTable(data: string) {
  const store = await openStore({ data });
  onTestFinished(() => store.close());
  const table = { id: 'a', ruleset: 'brawl', invite_hash: 'invite' };
  await store.addTable({ table, tokens: [], commits: [] });
  return store;
}

function threadIn(data: string) {
  const thread = new WritingThread(join(data, SQLITE_FILE));
  onTestFinished(() => thread.close());
  return thread;
}

test("a failed write keeps SQLite's code, and stores none of its rows", async () => {
  const data = scratchFolder();
  const store = await addTable(data);
  const failing = threadIn(data).append([row, { ...row, seq: 2, account: null }]);
  await expect(failing).rejects.toMatchObject({ errcode: SQLITE_CONSTRAINT_NOTNULL });
  expect(await store.commits.head('a')).toBeUndefined();
});

test('a thread that cannot start fails one write, and the next starts another', async () => {
  const data = join(scratchFolder(), 'later');
  const thread = threadIn(data);
  await expect(thread.append([row])).rejects.toThrow();
  const store = await addTable(data);
  expect(await thread.append([row])).toEqual([true]);
  expect(await store.commits.head('a')).toBe(1);
});
