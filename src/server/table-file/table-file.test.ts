import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { PNG } from '../../content/testing/pictures.ts';
import { rulesets } from '../../rulesets/index.ts';
import { describeDatabases } from '../../store/testing/locations.ts';
import type { MissionSummary } from '../base/protocol.ts';
import type { Settings } from '../base/settings.ts';
import { call, importTable, makeTable, SeatClient } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

async function exported(settings?: Partial<Settings>) {
  const { server, gm, ann } = await servedTable(settings);
  const picture = (await gm.call('POST', '/pictures', PNG)).body.id;
  await gm.send({ type: 'configure', name: 'Café "巻物"' });
  await gm.send({ type: 'add-scene', name: 'Yard', fog: true, map: { width: 9, height: 9, walls: [[1, 1, 5, 1]] } });
  await gm.send({ type: 'put-talk', talk: 'hail', fields: { steps: { first: { says: 'Who goes there?' } } } });
  await gm.send({
    type: 'put-trigger',
    fields: { when: { type: 'fight' }, then: [{ type: 'talk', talk: 'hail' }] },
  });
  await gm.send({ type: 'open-talk', talk: 'hail' });
  await gm.send({ type: 'set', target: 'ren', sheet: { portrait: picture } });
  await ann.send({ type: 'say', text: 'two\nlines \u2028 and \0' });
  await gm.send({ type: 'damage', target: 'ren', amount: 2 });
  await gm.send({ type: 'undo' });
  await ann.send({ type: 'swing', actor: 'ren', target: 'guard' });
  const { bytes: file, headers } = await gm.call('GET', '/export');
  return { server, gm, ann, picture, file, headers };
}

describeDatabases('table files', (newLocation) => {
  test('an export imports on a fresh server with the same state, log, pictures and history', async () => {
    const { gm, ann, picture, file, headers } = await exported(await newLocation());
    expect(headers.get('content-disposition')).toContain(encodeURIComponent('café-巻物.makimono'));
    const copy = await importTable((await serve(await newLocation())).url, file);
    expect(await copy.view()).toEqual(await gm.view());
    expect(await copy.log()).toEqual(await gm.log());
    expect((await copy.call('GET', `/pictures/${picture}`)).bytes).toEqual(PNG);
    expect((await copy.call('GET', '/export')).bytes).toEqual(file);

    const { token } = (await copy.call<{ token: string }>('POST', '/tokens', { seat: ann.seat })).body;
    const back = new SeatClient(copy.server, { id: copy.table, token, invite: '' }, ann.seat);
    expect(await back.log()).toEqual(await ann.log());
    await back.answer(false);
    for (const _ of ['the swing', 'the portrait']) await copy.send({ type: 'undo' });
    expect((await copy.view()).characters.ren).not.toHaveProperty('portrait');
  });
});

test('a table of each mission that ships comes back the same, after a fight has begun in each scene', async () => {
  const { url } = await serve({ rulesets });
  const { body: missions } = await call<MissionSummary[]>('GET', `${url}/api/missions`);
  expect(missions).not.toEqual([]);
  for (const { id, ruleset } of missions) {
    const gm = await makeTable(url, { ruleset, mission: id });
    await gm.seatAnother('Ann');
    for (const scene of Object.keys((await gm.view()).scenes)) {
      await gm.send({ type: 'enter-scene', scene });
      await gm.attempt({ type: 'start-combat' });
    }
    const copy = await importTable(url, (await gm.call('GET', '/export')).bytes);
    expect([await copy.view(), await copy.log()]).toEqual([await gm.view(), await gm.log()]);
  }
});

test('the file holds no token, and the old ones open nothing at the copy', async () => {
  const { server, gm, ann, file } = await exported();
  const hashes = (await server.api.lobby.host.store.seats.tokens(gm.table)).map(({ hash }) => hash);
  for (const secret of [gm.token, gm.invite, ann.token, ...hashes]) expect(`${gunzipSync(file)}`).not.toContain(secret);
  const copy = await importTable(server.url, file);
  expect((await call('GET', copy.url, undefined, { authorization: `Bearer ${ann.token}` })).status).toBe(401);
});

test("an export leaves out whispers between other seats, and the host's backup keeps them", async () => {
  const { server, gm, ann } = await servedTable();
  const bo = await gm.seatAnother('Bo');
  await gm.send({ type: 'damage', target: 'ren', amount: 2 });
  await ann.send({ type: 'say', text: 'between us', to: [bo.seat] });
  await ann.send({ type: 'say', text: 'for the referee', to: ['gm', bo.seat] });
  await gm.send({ type: 'say', text: 'from the referee', to: [bo.seat] });

  const { bytes: file } = await gm.call('GET', '/export');
  const text = `${gunzipSync(file)}`;
  expect(text).not.toContain('between us');
  expect(text.split('\n').at(-4)).not.toMatch(new RegExp(`Ann|${ann.seat}|${bo.seat}|"at":[1-9]`));
  const copy = await importTable(server.url, file);
  expect(await copy.log()).toEqual(await gm.log());
  await copy.send({ type: 'undo' });
  expect((await copy.view()).characters.ren?.hp).toBe(10);

  const { backups, store, rulesets: games } = server.api.lobby.host;
  const kept = new Map<string, string>();
  for await (const { table, file = '' } of backups.takeAll(store, games))
    kept.set(table, `${gunzipSync(readFileSync(file))}`);
  expect(kept.get(gm.table)).toContain('between us');
});

test('a damaged file is refused whole, with its cause', async () => {
  const { file } = await exported();
  const { url, api, logged } = await serve({ limits: { tableBytes: 2 ** 20 } });
  const text = `${gunzipSync(file)}`;
  const lines = text.split('\n');
  const edited = (from: string | RegExp, to: string) => gzipSync(text.replace(from, to));
  const cases: [Uint8Array, RegExp][] = [
    [Buffer.alloc(0), /not a Makimono table file/],
    [PNG, /not a Makimono table file/],
    [gzipSync(Buffer.alloc(2 ** 26)), /not a Makimono table file/],
    [file.subarray(0, -4), /damaged/],
    [gzipSync(lines.slice(0, -2).join('\n')), /ends too soon/],
    [gzipSync(lines.toSpliced(-4, 1).join('\n')), /line \d+.*does not follow/],
    [gzipSync(text + lines[4]), /past its last commit/],
    [
      edited(/"version":2,"makimono":".*?"/, '"version":3,"makimono":"9.1.0"'),
      /version 3, from a newer Makimono 9.1.0/,
    ],
    [edited('"v":1', '"v":99'), /newer Makimono/],
    [edited('"ruleset":"brawl"', '"ruleset":"chess"'), /no "chess"/],
    [edited(/"luck":1\b/g, '"luck":"much"'), /sheet.ren.luck/],
    [edited(/"might":\d+,/g, ''), /sheet of ren is incomplete/],
    [edited(/"kind":"sheet","id":"ren"/g, '"kind":"sheet","id":"rem"'), /ren has no sheet/],
    [edited('"hp":900', '"hp":"many"'), /vitals.guard.hp/],
    [edited('"width":9', '"width":9999'), /too large for fog/],
    [edited('"role":"gm"', '"role":"player"'), /no GM/],
    [edited(/"base64":".*?"/, `"base64":"${btoa('<svg onload=alert(1)>')}"`), /line 2.*not a PNG/],
    [gzipSync(`${lines[0]}\n${' '.repeat(2 ** 26)}`), /unpacks to more than 1 MB/],
    [Buffer.alloc(2 ** 21), /larger than 1 MB/],
  ];
  // The first ten bytes are gzip's own header, most of which means nothing.
  for (let at = 10; at < file.length; at += 53) cases.push([Buffer.from(file).fill(~(file[at] ?? 0), at, at + 1), /./]);
  for (const [bad, message] of cases) {
    const { status, body } = await call('POST', `${url}/api/tables/import`, bad);
    expect(body.error?.message).toMatch(message);
    expect([400, 413]).toContain(status);
  }
  expect(await api.lobby.host.store.database.sql.selectFrom('tables').select('id').execute()).toEqual([]);
  expect(logged).toEqual([]);
});

test('a large picture comes back whole, also from a file whose JSON another program has escaped', async () => {
  const { server, gm } = await servedTable();
  const large = Buffer.concat([PNG, Buffer.alloc(2 ** 20 + 1, 0xff)]);
  const { id } = (await gm.call<{ id: string }>('POST', '/pictures', large)).body;
  const { backups, store, rulesets: games } = server.api.lobby.host;
  const file = readFileSync((await backups.takeAll(store, games).next()).value.file);
  for (const one of [file, gzipSync(`${gunzipSync(file)}`.replaceAll('/', '\\/'))]) {
    const copy = await importTable(server.url, one);
    expect(large.equals((await store.pictures.get(copy.table, id))?.bytes ?? PNG)).toBe(true);
  }
});

test('a table is exported only a few times at once', async () => {
  const { server, gm } = await servedTable({ limits: { exportsATable: 1 } });
  let goOn = (_: []) => {};
  const listing = vi.spyOn(server.api.lobby.host.store.pictures, 'list');
  listing.mockReturnValueOnce(
    new Promise((resolve) => {
      goOn = resolve;
    }),
  );
  const first = gm.call('GET', '/export');
  await vi.waitUntil(() => listing.mock.calls.length > 0, { timeout: 20_000 });
  expect((await gm.call('GET', '/export')).status).toBe(429);
  goOn([]);
  expect([(await first).status, (await gm.call('GET', '/export')).status]).toEqual([200, 200]);
});
