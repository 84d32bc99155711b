import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { describeDatabases, describePostgres, scratchPostgres } from '../../store/testing/locations.ts';
import type { Claim, MadeClaim } from '../base/protocol.ts';
import { call, importTable, Line, SeatClient } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

const withToken = ({ server, table, invite }: SeatClient, token: string, seat: string): SeatClient =>
  new SeatClient(server, { id: table, token, invite }, seat);

async function link(from: SeatClient, seat = from.seat): Promise<SeatClient> {
  return withToken(from, (await from.call<{ token: string }>('POST', '/tokens', { seat })).body.token, seat);
}

/** Somebody with nothing but the invitation asks for a seat. */
async function ask(gm: SeatClient, seat: string) {
  const { token, code } = (await call<MadeClaim>('POST', `${gm.url}/claims`, { invite: gm.invite, seat })).body;
  const { id } = (await gm.call<Claim[]>('GET', '/claims')).body.find((claim) => claim.code === code) ?? {};
  return {
    asker: withToken(gm, token, seat),
    claim: { id, seat, code },
    state: async (withdraw?: boolean) => (await call('POST', `${gm.url}/claim`, { token, withdraw })).body.state,
    answer: async (grant: boolean) => (await gm.call('POST', `/claims/${id}`, { grant })).status,
  };
}

async function granted(gm: SeatClient, seat: string): Promise<SeatClient> {
  const { asker, answer } = await ask(gm, seat);
  await answer(true);
  return asker;
}

/** All that a link can read of the log, by each route. */
async function readings(seat: SeatClient): Promise<string[]> {
  const log = await seat.log();
  const copy = { query: 'transcript', format: 'markdown', secrets: true, discord: false };
  const answers = await Promise.all([
    seat.call('GET', `/log?after=${log[0]?.id}`),
    seat.call('GET', '/log?format=bbcode&secrets=true'),
    seat.call('POST', '/queries', { query: 'earlier', before: log.at(-1)?.id }),
    seat.call('POST', '/queries', { ...copy, span: 'all' }),
    seat.call('POST', '/queries', { ...copy, span: 'round' }),
  ]);
  const { messages } = await seat.connect();
  return [JSON.stringify(log), JSON.stringify(messages), ...answers.map(({ bytes }) => `${bytes}`)];
}

async function whisperingTable() {
  const { server, gm, ann } = await servedTable();
  const bo = await gm.seatAnother('Bo');
  await ann.send({ type: 'say', text: 'SECRET from Ann', to: [bo.seat] });
  await bo.send({ type: 'say', text: 'SECRET to Ann', to: [ann.seat] });
  await gm.send({ type: 'say', text: 'a word from the referee', to: [ann.seat] });
  await gm.send({ type: 'say', text: 'good night' });
  return { server, gm, ann, bo };
}

async function expectNoOldWhispers(seat: SeatClient): Promise<void> {
  for (const reading of [...(await readings(seat)), ...(await readings(await link(seat)))]) {
    expect(reading).toContain('a word from the referee');
    expect(reading).not.toContain('SECRET');
  }
}

test("a player's own links all read their whispers", async () => {
  const { ann } = await whisperingTable();
  for (const reading of await readings(await link(ann))) expect(reading).toContain('SECRET to Ann');
});

test('after a restore, no link that the GM grants opens a whisper that was kept from the GM', async () => {
  const { server, ann, bo } = await whisperingTable();
  const { backups, store, rulesets } = server.api.lobby.host;
  let backup = Buffer.alloc(0);
  for await (const { file = '' } of backups.takeAll(store, rulesets)) backup = readFileSync(file);
  expect(`${gunzipSync(backup)}`).toContain('SECRET');

  const gm = await importTable(server.url, backup);
  await expectNoOldWhispers(await link(gm, ann.seat));
  await expectNoOldWhispers(await granted(gm, ann.seat));
  expect(JSON.stringify(await (await granted(gm, bo.seat)).log())).not.toContain('SECRET');
  expect(`${gunzipSync((await gm.call('GET', '/export')).bytes)}`).not.toContain('SECRET');
});

test('a seat that is given back loses its old whispers, and gets new ones only once everyone has been told', async () => {
  const { gm, ann, bo } = await whisperingTable();
  const back = await granted(gm, ann.seat);
  await expectNoOldWhispers(back);
  expect((await bo.log()).at(-1)?.text).toMatch(/has given Ann's seat to a new device/);
  await bo.send({ type: 'say', text: 'welcome back', to: [ann.seat] });
  expect((await back.log()).at(-1)?.text).toContain('welcome back');
  expect(JSON.stringify(await bo.log())).toContain('SECRET from Ann');
});

describeDatabases('links and claims', (newLocation) => {
  test('a claim opens nothing until it is granted, and then ends the old links and its rivals', async () => {
    const { gm, ann } = await servedTable(await newLocation());
    const [gms, anns] = [await gm.connect(), await ann.connect()];
    const { body: players } = await call('POST', `${gm.url}/players`, { invite: gm.invite });
    expect(players).toEqual([{ seat: ann.seat, name: 'Ann' }]);
    const { asker, claim, state, answer } = await ask(gm, ann.seat);
    expect(await gms.hear(({ type }) => type === 'claims')).toEqual({ type: 'claims', claims: [claim] });
    expect(await (await gm.connect()).hear(({ type }) => type === 'claims')).toMatchObject({ claims: [claim] });
    expect((await gm.call('GET', '/summary')).body.waiting).toBe(1);
    const rival = await ask(gm, ann.seat);
    expect([await state(), (await asker.call('GET', '')).status]).toEqual(['waiting', 401]);

    expect([await answer(true), await answer(true), await rival.answer(true)]).toEqual([200, 404, 404]);
    expect([await state(), await rival.state()]).toEqual(['granted', 'ended']);
    expect((await asker.view()).characters.ren?.player).toBe(ann.seat);
    expect([await anns.closed, (await ann.call('GET', '')).status]).toEqual([4401, 401]);
    expect(anns.messages.map(({ type }) => type)).not.toContain('claims');
  });

  test("ending a seat's other links closes their sockets, for good, and leaves other seats alone", async () => {
    const location = await newLocation();
    const { server, gm, ann } = await servedTable(location);
    const other = await link(gm);
    const [mine, others, anns] = [await gm.connect(), await other.connect(), await ann.connect()];
    await gm.call('POST', '/tokens/end-others');
    expect([await others.closed, (await other.call('POST', '/tokens')).status]).toEqual([4401, 401]);
    expect(await new Line(`${gm.url}/live`, { authorization: `Bearer ${other.token}` }).closed).toBe(4401);
    for (const line of [mine, anns]) expect(await line.ask({ type: 'say', text: 'hi' })).toHaveProperty('reply');
    await server.close();
    const { url } = await serve(location);
    expect([(await other.at(url).call('GET', '')).status, (await gm.at(url).call('GET', '')).status]).toEqual([
      401, 200,
    ]);
  });
});

test('a link that is being ended cannot make itself another', async () => {
  const { server, gm } = await servedTable();
  const thief = await link(gm);
  const attempts = () => Array.from({ length: 10 }, () => thief.call('POST', '/tokens'));
  await Promise.all([...attempts(), gm.call('POST', '/tokens/end-others'), ...attempts()]);
  expect((await server.api.lobby.host.store.seats.tokens(gm.table)).filter(({ seat }) => seat === 'gm')).toHaveLength(
    1,
  );
});

test('a claim ends when it is refused or withdrawn, or its invitation or seat goes', async () => {
  const { gm, ann } = await servedTable();
  const bo = await gm.seatAnother('Bo');
  const [refused, withdrawn, outdated] = [await ask(gm, ann.seat), await ask(gm, ann.seat), await ask(gm, ann.seat)];
  const removed = await ask(gm, bo.seat);
  await refused.answer(false);
  await gm.send({ type: 'remove-seat', seat: bo.seat });
  expect([await refused.state(), await withdrawn.state(true), await removed.state()]).toEqual(Array(3).fill('ended'));
  expect((await gm.call('GET', '/claims')).body).toEqual([outdated.claim]);
  await gm.call('POST', '/invite');
  expect([await outdated.state(), await outdated.answer(true)]).toEqual(['ended', 404]);
  expect((await ann.call('GET', '')).status).toBe(200);
});

test("only a player's seat can be claimed, only with the invitation, and only so often", async () => {
  const { gm, ann } = await servedTable({ limits: { claims: 1 } });
  const display = await gm.seatAnother();
  const statuses = [];
  for (const body of [{ seat: 'gm' }, { seat: display.seat }, { invite: 'guess' }, {}, {}])
    statuses.push((await call('POST', `${gm.url}/claims`, { invite: gm.invite, seat: ann.seat, ...body })).status);
  expect(statuses).toEqual([400, 400, 403, 200, 413]);
});

describePostgres('several servers', () => {
  test('a link ended on one is ended on the other, and a claim made there reaches the GM', async () => {
    const database = await scratchPostgres();
    const { gm, ann } = await servedTable({ database });
    const { url } = await serve({ database });
    const other = (await link(ann)).at(url);
    const [gms, others] = [await gm.connect(), await other.connect()];
    const { claim } = await ask(gm.at(url), ann.seat);
    expect(await gms.hear(({ type }) => type === 'claims')).toMatchObject({ claims: [claim] });
    await ann.call('POST', '/tokens/end-others');
    expect([(await other.call('GET', '')).status, await others.closed]).toEqual([401, 4401]);
  });
});
