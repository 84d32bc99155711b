import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rulesets } from '../rulesets/index.ts';
import { importTable, makeTable } from '../server/testing/client.ts';
import { serve } from '../server/testing/serve.ts';
import { scratchFolder } from '../store/testing/locations.ts';
import { backup, restore } from './hosting-tasks.ts';

const SOLO = { ruleset: 'naruto-wars', mission: 'borrowed-names', solo: true };

test('a sealed save opens where its backups are restored, beside that server’s own saves', async () => {
  const [first, second] = [
    await serve({ rulesets, data: scratchFolder() }),
    await serve({ rulesets, data: scratchFolder() }),
  ];
  const saves = [];
  for (const { url } of [first, second]) saves.push((await (await makeTable(url, SOLO)).call('GET', '/export')).bytes);
  const quiet = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  await backup({ data: first.data });
  const [file] = await first.api.lobby.host.backups.list();
  await restore(file, { data: second.data, port: 1 });
  for (const bytes of saves) expect((await (await importTable(second.url, bytes)).view()).solo).toBeDefined();
});

test('a sealed save is restored by the server that holds its key, and any other says why it cannot be', async () => {
  const { url, data, api } = await serve({ rulesets });
  const file = join(scratchFolder(), 'save.makimono');
  writeFileSync(file, (await (await makeTable(url, SOLO)).call('GET', '/export')).bytes);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  await restore(file, { data, port: 1 });
  expect(printed).toHaveBeenCalledWith(expect.stringContaining("The opener's link"));
  expect(await api.lobby.host.store.countTables()).toBe(2);

  const elsewhere = scratchFolder();
  await expect(restore(file, { data: elsewhere, port: 1 })).rejects.toThrow('only the server that saved it');
  expect(readdirSync(elsewhere)).toEqual([]);
});
