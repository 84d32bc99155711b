import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { rulesets } from '../../rulesets/index.ts';
import { StoredTable } from '../../store/stored-table.ts';
import type { Limits } from '../base/limits.ts';
import { QUERIES } from '../queries/queries.ts';
import { Lobby } from '../tables/lobby.ts';
import { call, importTable, makeTable, type SeatClient } from '../testing/client.ts';
import { type Served, serve } from '../testing/serve.ts';

const GUARDS = ['g1', 'g2', 'g3', 'g4', 'g5', 'g6'];
const SOLO = { ruleset: 'naruto-wars', mission: 'borrowed-names', solo: true };
const PATIENTLY = { timeout: 20_000, interval: 20 };

const host = (limits: Partial<Limits> = {}, data?: string): Promise<Served> =>
  serve({ rulesets, data, limits: { paceMs: 0, ...limits } });

/** Six guards are up, and then Ann. */
async function skirmish({ url }: Served): Promise<{ gm: SeatClient; ann: SeatClient }> {
  const gm = await makeTable(url, { ruleset: 'naruto-wars' });
  const ann = await gm.seatAnother('Ann');
  await ann.send({ type: 'add-character', character: 'aki', sheet: { hp: 9_000, maxHp: 9_000 } });
  const sheet = { side: 'foes', hp: 9_000, maxHp: 9_000 };
  await gm.send({ type: 'batch', commands: GUARDS.map((character) => ({ type: 'add-character', character, sheet })) });
  await gm.send({ type: 'start-combat', order: [...GUARDS, 'aki'] });
  return { gm, ann };
}

const untilAnnIsUp = (gm: SeatClient): Promise<void> =>
  vi.waitFor(async () => expect((await gm.view()).combat).toEqual({ round: 1, turn: 'aki' }), PATIENTLY);

async function turnsBegun(gm: SeatClient): Promise<string[]> {
  return (await gm.log()).flatMap(({ lines }) => lines.flatMap(({ kind, text }) => (kind === 'turn' ? text : [])));
}

test("on a new table the GM's characters answer for themselves, unless it is made otherwise", async () => {
  const { url } = await serve();
  expect((await (await makeTable(url)).view()).table.autoAnswers).toBe(true);
  expect((await (await makeTable(url, { autoAnswers: false })).view()).table.autoAnswers).toBe(false);
});

test('the foes wait for their pause, and play on after a restart', async () => {
  const slow = await host({ paceMs: 600_000 });
  const { gm } = await skirmish(slow);
  await gm.send({ type: 'play-on' });
  expect((await gm.view()).combat).toEqual({ round: 1, turn: 'g1', run: 'foes' });
  await slow.close();
  const back = gm.at((await host({}, slow.data)).url);
  await untilAnnIsUp(back);
  expect(await turnsBegun(back)).toHaveLength(7);
});

test('two servers on one database play each move once', async () => {
  const server = await host();
  const { gm } = await skirmish(server);
  // SQLite takes one server, so the second is a lobby of its own on the same store. No notice passes between them.
  const other = new Lobby({ ...server.api.lobby.host, id: 'other' });
  const { room } = await other.admit(gm.table, gm.token);
  await gm.send({ type: 'play-on' });
  await room.refresh();
  await untilAnnIsUp(gm);
  await other.drain();
  const turns = await turnsBegun(gm);
  expect([turns.length, new Set(turns).size]).toEqual([7, 7]);
  const attacks = (await gm.log()).filter(({ lines }) => lines.some(({ roll }) => roll?.verdict));
  expect(attacks).toHaveLength(6);
  expect(server.logged).toEqual([]);
});

async function seqOf({ api }: Served, { table }: SeatClient): Promise<number | undefined> {
  return api.lobby.host.store.commits.head(table);
}

test('a table with nobody watching stands still, and goes on when somebody comes', async () => {
  const server = await host({ unwatchedMs: 0 });
  const { gm, ann } = await skirmish(server);
  await gm.send({ type: 'play-on' });
  const seq = await seqOf(server, gm);
  await sleep(50);
  expect(await seqOf(server, gm)).toBe(seq);
  await ann.connect();
  await untilAnnIsUp(gm);
});

test('a fight with no person in it rests after so many moves, says so, and still rests when it is next opened', async () => {
  const server = await host({ movesUnasked: 5 });
  const { gm, ann } = await skirmish(server);
  const line = await ann.connect();
  await gm.send({ type: 'batch', commands: [...GUARDS, 'aki'].map((target) => ({ type: 'auto', target })) });
  await line.hear((heard) => heard.type === 'update' && /played 5 moves/.test(heard.entry?.text ?? ''));
  const seq = (await seqOf(server, gm)) ?? 0;
  const reopened = new Lobby(server.api.lobby.host);
  await reopened.visit(gm.table);
  await sleep(50);
  await reopened.drain();
  expect(await seqOf(server, gm)).toBe(seq);
  await ann.send({ type: 'say', text: 'Go on.' });
  await vi.waitFor(async () => expect(await seqOf(server, gm)).toBe(seq + 7), PATIENTLY);
});

test("a person's command at one server starts the count of moves again at another", async () => {
  const server = await host({ movesUnasked: 15, unwatchedMs: 0 });
  const { gm } = await skirmish(server);
  const { host: shared } = server.api.lobby;
  const other = new Lobby({ ...shared, id: 'other', limits: { ...shared.limits, unwatchedMs: 60_000 } });
  const { room } = await other.admit(gm.table, gm.token);
  await gm.send({ type: 'batch', commands: GUARDS.map((target) => ({ type: 'auto', target })) });
  for (const round of [1, 2, 3]) {
    await room.refresh();
    await vi.waitFor(() => expect(room.table.situation().combat).toMatchObject({ round, turn: 'aki' }), PATIENTLY);
    await gm.send({ type: 'end-turn', actor: 'aki' });
  }
  await other.drain();
  expect(JSON.stringify(await gm.log())).not.toContain('by itself');
});

test('a fault in finding the next move is logged, and the table still answers', async () => {
  const server = await host();
  const { gm } = await skirmish(server);
  const { room } = await server.api.lobby.admit(gm.table, gm.token);
  vi.spyOn(room.table, 'situation').mockImplementation(() => {
    throw new Error('broken');
  });
  expect((await gm.call('GET', '/storage')).status).toBe(200);
  await vi.waitFor(() => expect(server.logged.join()).toContain('automatic move not made'), PATIENTLY);
  vi.mocked(room.table.situation).mockRestore();
  await gm.send({ type: 'play-on' });
  await untilAnnIsUp(gm);
});

/** The GM's notes and the later scenes' words, which no seat may be sent. */
async function secretsOf({ api }: Served, { table }: SeatClient): Promise<string[]> {
  const ruleset = rulesets.find(({ id }) => id === SOLO.ruleset) as (typeof rulesets)[number];
  const { records } = (await StoredTable.open(api.lobby.host.store, table, ruleset)).table;
  const first = records.get('settings', 'table')?.scene;
  const texts = [
    ...[...records.all('scene')].flatMap(([id, scene]) => [scene.notes, id === first ? '' : scene.description]),
    ...[...records.all('note').values()].flatMap(({ notes, text, revealed }) => [notes, revealed ? '' : text]),
    ...[...records.all('profile').values()].map(({ side, notes }) => (side === 'party' ? '' : notes)),
  ];
  return texts.flatMap((text) => /[\w ,]{30}/.exec(text)?.[0] ?? []);
}

test('with no GM, no route or query gives a secret to any seat, and only the opener keeps the table', async () => {
  const server = await host();
  const opener = await makeTable(server.url, SOLO);
  const friend = await opener.seatAnother('Ben');
  const { me, characters } = await opener.view();
  expect(me.role).toBe('player');
  const [hero = '', ally = ''] = Object.keys(characters).filter((id) => characters[id]?.open);
  await opener.send({ type: 'pick', target: hero });
  await friend.send({ type: 'pick', target: ally });
  const secrets = await secretsOf(server, opener);
  expect(secrets.length).toBeGreaterThan(10);

  const routes = [
    ...readFileSync('docs/api.md', 'utf8').matchAll(
      /^\| `(GET|POST|PUT|DELETE) \/api\/tables\/:id(\S*)` +\| (.+?) +\|/gm,
    ),
  ].filter(([, method, path]) => `${method}${path}` !== 'DELETE');
  const kept: string[][] = [];
  for (const seat of [friend, opener]) {
    const answers = [];
    const allowed = [];
    for (const [, method = '', path = '', who] of routes) {
      const body = { invite: seat.invite, seat: 'gm', seed: 1 };
      const answer = await seat.call(method, path, method === 'GET' ? undefined : body);
      answers.push(answer);
      if (who === 'GM' && answer.status !== 403) allowed.push(`${method} ${path}`);
    }
    for (const query of Object.keys(QUERIES)) answers.push(await seat.call('POST', '/queries', { query }));
    answers.push(await seat.call('GET', '/log?format=markdown&secrets=true'));
    const sent = answers.map(({ bytes }) => `${bytes}`).join() + JSON.stringify((await seat.connect()).messages);
    expect(secrets.filter((secret) => sent.includes(secret))).toEqual([]);
    expect(sent).not.toMatch(/"seat":"gm","token"/);
    for (const type of ['pass-round', 'play-turn', 'play-on', 'begin-solo', 'end-mission', 'redo'])
      expect((await seat.attempt({ type })).status).toBe(403);
    kept.push(allowed.sort());
  }
  expect(kept).toEqual([
    [],
    [
      'DELETE /discord/webhook',
      'DELETE /history',
      'GET /claims',
      'GET /export',
      'GET /storage',
      'POST /claims/:claim',
      'POST /displays',
      'POST /invite',
      'PUT /discord/webhook',
    ],
  ]);
  expect([(await friend.call('DELETE', '')).status, (await opener.call('DELETE', '')).status]).toEqual([403, 200]);
});

test('a save in mid-mission is sealed, and only its own server opens it, still with no GM', async () => {
  const first = await host();
  const opener = await makeTable(first.url, SOLO);
  await opener.send({ type: 'say', text: 'Here we go.' });
  const { bytes } = await opener.call('GET', '/export');
  expect(() => gunzipSync(bytes)).toThrow();
  expect(bytes.includes(Buffer.from([0x1f, 0x8b, 0x08, 0]))).toBe(false);
  const [view, log] = [await opener.view(), await opener.log()];
  await first.close();

  const { url } = await host({}, first.data);
  const restored = await importTable(url, bytes);
  expect([await restored.view(), await restored.log()]).toEqual([view, log]);
  const spoiled = Buffer.from(bytes).fill(7, 500, 504);
  for (const [server, file] of [
    [url, spoiled],
    [(await host()).url, bytes],
  ] as const) {
    const { status, body } = await call('POST', `${server}/api/tables/import`, file);
    expect([status, body.error?.message]).toEqual([400, expect.stringContaining('only the server that saved it')]);
  }
  await restored.send({ type: 'give-up' });
  expect(`${(await restored.call('GET', '/export')).bytes}`).toMatch(/^makimono-sealed/);
  await restored.send({ type: 'retry' });
});

test('a won mission is saved unsealed, and its party can go on', async () => {
  const server = await host();
  const opener = await makeTable(server.url, SOLO);
  const goOn = async (): Promise<number> => (await opener.call('POST', `/mission?mission=${SOLO.mission}`)).status;
  expect(await goOn()).toBe(403);
  const { room } = await server.api.lobby.admit(opener.table, opener.token);
  await room.send('gm', { id: 'win', type: 'end-mission', outcome: 'won' });
  expect(`${gunzipSync((await opener.call('GET', '/export')).bytes)}`).toContain('makimono-table');
  expect(await goOn()).toBe(200);
  expect((await opener.view()).story.ending).toBeUndefined();
  expect(`${(await opener.call('GET', '/export')).bytes}`).toMatch(/^makimono-sealed/);
});

test('a party that asks twice at once goes on to one mission', async () => {
  const server = await host();
  const opener = await makeTable(server.url, SOLO);
  const { room } = await server.api.lobby.admit(opener.table, opener.token);
  await room.send('gm', { id: 'win', type: 'end-mission', outcome: 'won' });
  void room.inTurn(() => sleep(200));
  const answers = await Promise.all([1, 2].map(() => opener.call('POST', `/mission?mission=${SOLO.mission}`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);
  expect((await opener.call('POST', '/queries', { query: 'journal' })).body.missions).toHaveLength(1);
});
