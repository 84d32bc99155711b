import { expect, onTestFinished, test } from 'vitest';
import { seededFaces } from '../dice/internal.ts';
import { MIGRATIONS } from '../engine/state/migrations.ts';
import { brawl } from '../engine/testing/brawl.ts';
import { openStore } from './open.ts';
import { StoredTable } from './stored-table.ts';
import { scratchFolder } from './testing/locations.ts';

test('patches are replayed and undone across a change of their record format', async () => {
  const store = await openStore({ data: scratchFolder() });
  onTestFinished(() => store.close());
  const table = { id: 'a', ruleset: 'brawl', invite_hash: '' };
  await store.addTable({ table, tokens: [], commits: [] });
  let stored = await StoredTable.open(store, 'a', brawl);
  const context = () => ({ id: `c${stored.table.seq}`, at: 0, dice: seededFaces(1) });
  async function send(command: { type: string }) {
    const recalled = await Promise.all(stored.table.toRecall('gm', command.type).map((seq) => stored.recall(seq)));
    await stored.keep(await stored.write(stored.table.prepare('gm', command, { ...context(), recalled }).commit));
  }
  const notes = () => stored.table.records.get('profile', 'ren')?.notes.slice(-4);
  const write = (end: string) => send({ type: 'set', target: 'ren', sheet: { notes: 'a'.repeat(900) + end } });
  await stored.keep(await stored.write(stored.table.prepareOpening('Old', context())));
  await send({ type: 'add-character', character: 'ren' });
  for (const end of [' one', ' two']) await write(end);

  onTestFinished(() => void delete MIGRATIONS.profile);
  MIGRATIONS.profile = [(profile) => ({ ...profile, notes: profile.notes.toUpperCase() })];
  await (await StoredTable.open(store, 'a', brawl)).saveSnapshot();
  stored = await StoredTable.open(store, 'a', brawl);
  expect(notes()).toBe(' TWO');
  for (const end of [' six', ' ten']) await write(end);
  for (const expected of [' six', ' TWO', ' ONE', '']) {
    await send({ type: 'undo' });
    stored = await StoredTable.open(store, 'a', brawl);
    expect(notes()).toBe(expected);
  }
});
