import { createReadStream } from 'node:fs';
import { expect, test } from 'vitest';
import { brawl } from '../engine/testing/brawl.ts';
import { outdated } from './backups.ts';
import { SERVER_LIMITS } from './limits.ts';
import { readTableFile } from './table-file/read.ts';
import { makeTable } from './testing/client.ts';
import { servedTable } from './testing/serve.ts';

const patiently = { timeout: 20_000 };
const DAY = 24 * 3_600_000;

async function backedUp() {
  const { server, gm } = await servedTable();
  const { backups, store } = server.api.lobby.host;
  async function round() {
    const results = [];
    for await (const result of backups.takeAll(store, [brawl])) results.push(result);
    return results;
  }
  return { server, gm, backups, store, round };
}

test('keeps the newest four, and the last of each of seven days of play', () => {
  const names = ['29', '22', '15', '08', '07', '06', '05', '04'].flatMap((day) =>
    ['22', '21', '20'].map((hour) => `2030-01-${day}T${hour}`),
  );
  const kept = names.filter((name) => !outdated(names).includes(name)).map((name) => name.slice(8));
  expect(kept).toEqual(['29T22', '29T21', '29T20', '22T22', '15T22', '08T22', '07T22', '06T22', '05T22']);
});

test('a running server backs a table up by itself', async () => {
  const { server, gm } = await servedTable({ backupMinutes: 0.002 });
  await gm.send({ type: 'set', target: 'ren', sheet: { hp: 3 } });
  async function newestHp() {
    const [file = ''] = await server.api.lobby.host.backups.list();
    const { table } = await readTableFile(createReadStream(file), [brawl], SERVER_LIMITS);
    return table.records.get('vitals', 'ren')?.hp;
  }
  await expect.poll(newestHp, patiently).toBe(3);
});

test('backups roll, an unchanged table is passed over, and a broken one keeps what it had', async () => {
  const { server, gm, backups, store, round } = await backedUp();
  for (let n = 0; n < 7; n++) {
    await gm.send({ type: 'say', text: `${n}` });
    await round();
  }
  const files = await backups.list();
  // Five, if midnight fell among them.
  expect([4, 5]).toContain(files.length);
  expect(await round()).toEqual([{ table: gm.table }]);

  await gm.send({ type: 'say', text: 'more' });
  await store.database.sql.deleteFrom('commits').where('seq', '=', 2).execute();
  const other = await makeTable(server.url);
  const results = await round();
  expect(results).toContainEqual({ table: gm.table, error: expect.any(Error) });
  expect(results).toContainEqual({ table: other.table, file: expect.any(String) });
  expect(await backups.list()).toEqual(expect.arrayContaining(files));
});

test("a deleted table's backups go after 30 days, and those of one that is merely missing never do", async () => {
  const { server, gm, backups, store, round } = await backedUp();
  const lost = await makeTable(server.url);
  await round();
  await gm.call('DELETE', '');
  await store.deleteTable(lost.table);
  await backups.forgetDeleted(Date.now() + 29 * DAY);
  expect(await backups.list()).toHaveLength(2);
  const afterAMonth = () => backups.forgetDeleted(Date.now() + 31 * DAY).then(() => backups.list());
  await expect.poll(afterAMonth, patiently).toEqual([expect.stringContaining(lost.table)]);
});
