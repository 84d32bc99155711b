import { createReadStream, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { brawl } from '../../engine/testing/brawl.ts';
import { rulesets } from '../../rulesets/index.ts';
import { SERVER_LIMITS } from '../base/limits.ts';
import { readTableFile } from '../table-file/read.ts';
import { importTable, makeTable } from '../testing/client.ts';
import { FIXTURES } from '../testing/fixtures.ts';
import { serve, servedTable } from '../testing/serve.ts';
import { outdated } from './backups.ts';

const patiently = { timeout: 20_000 };
const DAY = 24 * 3_600_000;

async function backedUp() {
  const { server, gm } = await servedTable();
  const { backups, store } = server.api.lobby.host;
  async function round(games = [brawl]) {
    const results = [];
    for await (const result of backups.takeAll(store, games, (id) => server.api.lobby.snapshotOf(id)))
      results.push(result);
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

test('a backup keeps a player’s private page', async () => {
  const { gm, backups, round } = await backedUp();
  const bo = await gm.seatAnother('Bo');
  await bo.send({ type: 'put-note', fields: { kind: 'journal', title: 'Diary', text: 'I took the jade.' } });
  await round();
  const [file = ''] = await backups.list();
  const { table } = await readTableFile(createReadStream(file), [brawl], SERVER_LIMITS);
  expect([...table.records.all('page').values()]).toMatchObject([{ text: 'I took the jade.', author: bo.seat }]);
});

test('backups roll, an unchanged table is passed over, and a broken one keeps what it had', async () => {
  const { server, gm, backups, round } = await backedUp();
  for (let n = 0; n < 7; n++) {
    await gm.send({ type: 'say', text: `${n}` });
    await round();
  }
  const files = await backups.list();
  // Five, if midnight fell among them.
  expect([4, 5]).toContain(files.length);
  expect(await round()).toEqual([{ table: gm.table }]);

  await gm.send({ type: 'say', text: 'more' });
  // What is written cannot be read back, as if this release had a fault.
  const picky = { ...brawl, sheet: brawl.sheet.refine(() => JSON.parse('')), derive: () => JSON.parse('') };
  const other = await makeTable(server.url);
  const results = await round([picky]);
  expect(results).toContainEqual({ table: gm.table, error: expect.any(Error) });
  expect(results).toContainEqual({ table: other.table, file: expect.any(String) });
  expect((await backups.list()).filter((file) => file.includes(gm.table))).toEqual(files);
});

test.each([
  ['its changes', sql`update commits set changes = 'Z' || substr(changes, 2) where seq = 6`],
  ['what it told', sql`update commits set account = replace(account, '"told"', '"tolf"') where seq = 6`],
  ['its number', sql`update commits set seq = 262 + seq * -100 where seq = 6`],
])('with a bit flipped in an old commit (%s), every backup restores, and a whole one is kept', async (_, flip) => {
  const { server, gm, backups, store, round } = await backedUp();
  await gm.send({ type: 'set', target: 'ren', sheet: { hp: 9 } });
  const [{ file: whole }] = await round();
  await flip.execute(store.database.sql);
  for (let hp = 8; hp > 2; hp--) {
    await gm.send({ type: 'set', target: 'ren', sheet: { hp } });
    const [{ file, flaws }] = await round();
    expect(flaws).toEqual(['Commit 6 is damaged.']);
    const copy = await importTable(server.url, readFileSync(file));
    expect(await copy.view()).toEqual(await gm.view());
    await copy.send({ type: 'undo' });
    expect((await copy.view()).characters.ren?.hp).toBe(hp + 1);
    await copy.call('DELETE', '');
  }
  expect(await backups.list()).toContain(whole);
});

test('a backup that has rotted on the disk is taken again', async () => {
  const { server, round } = await backedUp();
  const [{ file }] = await round();
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.fill(~bytes[500], 500, 501));
  await server.close();
  const { backups, store } = (await serve({ data: server.data })).api.lobby.host;
  expect((await backups.takeAll(store, [brawl]).next()).value.file).toEqual(expect.any(String));
});

test("the first release's backups restore, with a flipped bit or a number past its limit", async () => {
  const text = `${gunzipSync(readFileSync(join(FIXTURES, 'v2', 'naruto-wars.makimono')))}`;
  async function restored(edited: string) {
    expect(edited).not.toBe(text);
    const flaws: string[] = [];
    const onFlaw = (flaw: string) => flaws.push(flaw);
    const { table } = await readTableFile(Readable.from([gzipSync(edited)]), rulesets, SERVER_LIMITS, { onFlaw });
    return { flaws, sheet: table.records.get('sheet', 'fixture-hero') };
  }
  expect(await restored(text.replace('"We go in', '#We go in'))).toEqual({
    flaws: [expect.stringMatching(/^Commit \d+ is damaged/)],
    sheet: expect.any(Object),
  });
  expect(await restored(text.replaceAll(/"actionPoints":\d+/g, '"actionPoints":1000000003'))).toEqual({
    flaws: [],
    sheet: expect.objectContaining({ actionPoints: 1_000_000_003 }),
  });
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
