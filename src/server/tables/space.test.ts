import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { JPEG, PNG } from '../../content/testing/pictures.ts';
import { rulesets } from '../../rulesets/index.ts';
import { describeDatabases, describePostgres, scratchPostgres } from '../../store/testing/locations.ts';
import type { Storage } from '../base/protocol.ts';
import type { Settings } from '../base/settings.ts';
import { importTable, makeTable, type SeatClient } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

const KB = 2 ** 10;
const storageOf = async (gm: SeatClient) => (await gm.call<Storage>('GET', '/storage')).body;
const notes = (letter: string) => ({ type: 'edit-sheet', actor: 'ren', sheet: { notes: letter.repeat(10_000) } });

async function fill(seat: SeatClient, command = (n: number) => notes('ab'.charAt(n % 2))): Promise<string> {
  for (let n = 0; n < 200; n++) {
    const { status, body } = await seat.attempt(command(n));
    if (status !== 200) return `${status} ${body.error?.message}`;
  }
  return 'never full';
}

async function narutoTable(settings?: Partial<Settings>) {
  const server = await serve({ rulesets, ...settings });
  return { server, gm: await makeTable(server.url, { ruleset: 'naruto-wars' }) };
}

const weapons = (count: number, prefix = '') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`${prefix}${n}`, { damage: '1d4', manual: 'x'.repeat(5_000) }]),
  );

test('a homebrew entry costs the log and the file its own size, however large its pack is', async () => {
  const { gm } = await narutoTable();
  const sizes = async () => [(await storageOf(gm)).history, gunzipSync((await gm.call('GET', '/export')).bytes).length];
  const before = await sizes();
  for (let n = 0; n < 60; n++) {
    const entry = { name: `Blade ${n}`, damage: '1d6', manual: 'x'.repeat(KB) };
    await gm.send({ type: 'put-entry', category: 'weapons', entry: `blade-${n}`, fields: entry });
  }
  const [history, file] = (await sizes()).map((size, index) => (size - before[index]) / 60);
  expect(history).toBeLessThan(2 * KB);
  expect(file).toBeLessThan(4 * KB);
});

describeDatabases("a table's room", (newLocation) => {
  test('edits of a large sheet are undone and redone exactly, after a restart and in an import', async () => {
    const location = await newLocation();
    const { server, gm } = await narutoTable(location);
    await gm.send({ type: 'add-character', character: 'ren', sheet: { weapons: weapons(5, 'w') } });
    const sheetOf = async (seat: SeatClient) => JSON.stringify((await seat.view()).characters.ren);
    const sheets = [await sheetOf(gm)];
    for (const patch of [{ w2: null }, { w1: { damage: '2d6' } }, weapons(1, 'new')]) {
      await gm.send({ type: 'set', target: 'ren', sheet: { weapons: patch } });
      await gm.send({ type: 'say', text: 'between' });
      sheets.unshift(await sheetOf(gm));
    }
    expect(new Set(sheets).size).toBe(4);
    const { bytes: file } = await gm.call('GET', '/export');
    await server.close();
    const { url } = await serve({ rulesets, ...location });
    for (const seat of [gm.at(url), await importTable(url, file)]) {
      for (const [type, index] of [
        ['undo', 1],
        ['undo', 2],
        ['undo', 3],
        ['redo', 2],
        ['redo', 1],
        ['undo', 2],
      ]) {
        await seat.send({ type });
        expect(await sheetOf(seat)).toBe(sheets[index]);
      }
    }
  });

  test('on a full table the GM can undo and remove, and dropping the history makes room and loses nothing', async () => {
    const location = await newLocation();
    const { server, gm, ann } = await servedTable(location);
    for (const letter of 'abcdefghijklmnopqrst') await gm.send(notes(letter));
    await server.close();
    const full = await serve({ ...location, limits: { tableBytes: 200 * KB } });
    const [host, player] = [gm.at(full.url), ann.at(full.url)];
    expect(await fill(host)).toMatch(/^413 .*no room left/);
    await host.send({ type: 'undo' });
    await host.send({ type: 'remove-character', target: 'guard' });
    const everything = async (seat: SeatClient) => [(await seat.view()).characters, await seat.log()];
    const [gms, anns] = [await everything(host), await everything(player)];

    expect((await player.call('DELETE', '/history')).status).toBe(403);
    expect((await host.call<Storage>('DELETE', '/history')).body.history).toBeLessThan(KB);
    expect(await everything(player)).toEqual(anns);
    expect(await everything(host)).toEqual([gms[0], [...gms[1], expect.objectContaining({ kind: 'notice' })]]);
    await expect(host.send({ type: 'undo' })).rejects.toThrow('nothing to undo');
    await host.send(notes('z'));

    // A later snapshot is only a cache, but the one that stands in for the history must outlast it.
    await full.close();
    const again = await serve(location);
    await again.api.lobby.host.store.database.sql.deleteFrom('snapshot_parts').where('base', '=', 0).execute();
    const copy = await importTable(again.url, (await gm.at(again.url).call('GET', '/export')).bytes);
    for (const seat of [gm.at(again.url), copy]) {
      await seat.send({ type: 'undo' });
      expect((await seat.view()).characters).toEqual(gms[0]);
    }
  });
});

test("one player's share of the log runs out long before the table's room, across a restart", async () => {
  const limits = { seatLogBytes: 300 * KB };
  const { server, gm, ann } = await servedTable({ limits });
  expect(await fill(ann)).toMatch(/^413 A player may add 300 KB/);
  await ann.send({ type: 'undo' });
  await server.close();
  const { url } = await serve({ data: server.data, limits });
  await expect(ann.at(url).send(notes('c'))).rejects.toThrow('A player may add');
  await (await gm.at(url).seatAnother('Bo')).send({ type: 'say', text: 'I can still speak' });
  await gm.at(url).call('DELETE', '/history');
  await ann.at(url).send(notes('c'));
});

test('a sheet has a limit, and players leave the GM room on the table', async () => {
  const { gm } = await narutoTable({ limits: { recordsBytes: 2_000 * KB } });
  const ann = await gm.seatAnother('Ann');
  const add = (n: number, count = 50) => ({
    type: 'add-character',
    character: `c${n}`,
    sheet: { weapons: weapons(count) },
  });
  await expect(ann.send(add(0, 120))).rejects.toThrow('A sheet may take 512 KB');
  expect(await fill(ann, add)).toMatch(/^413 Scenes, characters and packs/);
  await gm.send(add(100));
  expect(await fill(gm, (n) => add(101 + n))).toMatch(/^413 Scenes, characters and packs/);
  await ann.send({ type: 'edit-sheet', actor: 'c0', sheet: { notes: 'Play goes on.' } });
});

test('dropping the history takes the pictures that only undo could have brought back', async () => {
  const { server, gm } = await servedTable();
  let portrait: unknown;
  for (const bytes of [PNG, JPEG]) {
    portrait = (await gm.call('POST', '/pictures', bytes)).body.id;
    await gm.send({ type: 'set', target: 'ren', sheet: { portrait } });
  }
  await gm.call('DELETE', '/history');
  expect(await server.api.lobby.host.store.pictures.list(gm.table)).toMatchObject([{ id: portrait }]);
});

describePostgres('dropping the history beside another server', () => {
  test('one that had yet to read it opens the table afresh', async () => {
    const database = await scratchPostgres();
    const { gm } = await servedTable({ database });
    const other = await serve({ database });
    await gm.at(other.url).view();
    other.api.lobby.notice = () => {};
    await gm.send(notes('a'));
    await gm.call('DELETE', '/history');
    expect((await gm.at(other.url).call('GET', '')).status).toBe(503);
    expect(await gm.at(other.url).view()).toEqual(await gm.view());
  });
});
