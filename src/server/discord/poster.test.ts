import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { rulesets } from '../../rulesets/index.ts';
import { describeDatabases, describePostgres, scratchPostgres } from '../../store/testing/locations.ts';
import type { Settings } from '../base/settings.ts';
import { call, makeTable, type SeatClient } from '../testing/client.ts';
import { discordStandIn, WEBHOOK, WEBHOOK_TOKEN } from '../testing/discord.ts';
import { serve, servedTable } from '../testing/serve.ts';

const ANN = '200000000000000002';
const PUBLIC = 'https://play.example.org';

/** A table that has posted its greeting. `after` moves the clock on, and gives what one round then posts. */
async function connected(more: Partial<Settings> = {}) {
  const discord = await discordStandIn();
  let ahead = 0;
  const settings = {
    fetch: discord.fetch,
    now: () => Date.now() + ahead,
    publicUrl: PUBLIC,
    openToAll: true,
    logLevel: 'trace',
    ...more,
    limits: { discordEveryMs: 1e9, ...more.limits },
  };
  const table = await servedTable(settings);
  async function after(seconds: number, servers = [table.server]): Promise<string[]> {
    ahead += seconds * 1000;
    const known = discord.posted.length;
    await Promise.all(servers.map(({ api }) => api.poster.round()));
    return discord.posted.slice(known).map(({ content }) => content);
  }
  await table.gm.call('PUT', '/discord/webhook', { address: WEBHOOK });
  expect(await after(0)).toEqual(['**Night watch** will post here what the whole party sees.']);
  return { ...table, discord, settings, after };
}

const say = (seat: SeatClient, text: string, more = {}) => seat.send({ type: 'say', text, ...more });
const told = async (seat: SeatClient) => (await seat.log()).map(({ text }) => text).join('\n');
const fight = (gm: SeatClient) => gm.send({ type: 'start-combat', order: ['ren', 'guard'] });

test('posts what the whole party saw once the table is quiet, and no whisper or secret', async () => {
  const { gm, ann, after } = await connected();
  await say(ann, 'Over the wall');
  await say(ann, 'I keep the gold', { to: ['gm'] });
  await ann.send({ type: 'roll', expression: '1d777', secret: true });
  await gm.send({ type: 'damage', target: 'spy', amount: 1 });
  expect(await after(0)).toEqual([]);
  expect(await after(21)).toEqual(['**Ann:** Over the wall']);
  expect(await after(600)).toEqual([]);
});

test('posts nothing that only part of a split party saw', async () => {
  const { gm, ann, after } = await connected();
  const bo = await gm.seatAnother('Bo');
  await bo.send({ type: 'add-character', character: 'kai', sheet: { name: 'Kai' } });
  await gm.send({ type: 'add-scene', scene: 'cellar', name: 'Cellar', map: { width: 4, height: 4 } });
  await gm.send({ type: 'place', target: 'kai', scene: 'cellar', at: [1, 1] });
  await after(21);
  await ann.send({ type: 'swing', actor: 'ren', target: 'guard' });
  await ann.answer(false);
  await say(bo, 'All quiet here');
  expect(await told(ann)).toContain('Ren swings');
  expect(await after(21)).toEqual(['**Bo:** All quiet here']);
});

test('a turn is one message, sent as it ends', async () => {
  const { gm, ann, after } = await connected();
  await fight(gm);
  expect(await after(0)).toHaveLength(1);
  await ann.send({ type: 'swing', actor: 'ren', target: 'guard' });
  await ann.answer(false);
  expect(await after(30)).toEqual([]);
  await say(ann, 'Take that');
  await ann.send({ type: 'end-turn' });
  await gm.send({ type: 'end-turn' });
  expect(await after(0)).toEqual([expect.stringMatching(/Ren swings.*Take that/s), expect.stringContaining('Ren')]);
});

test("people's text stays text, and is cut to Discord's length with nothing lost", async () => {
  const { ann, after, discord } = await connected();
  await say(ann, `@everyone <@${ANN}> [free](https://example.org) ||x|| # big`);
  await say(ann, '*'.repeat(5_000));
  const all = (await after(21)).join('\n');
  expect(all).not.toMatch(/@everyone|<@\d|\]\(|https:\/\/|\|\|/);
  expect(all.match(/\\\*/g)).toHaveLength(5_000);
  for (const { allowed_mentions } of discord.posted) expect(allowed_mentions).toEqual({ parse: [] });
});

test('mentions an awaited player once, and only when they are away', async () => {
  const { gm, ann, after, discord, server } = await connected();
  expect((await ann.call('PUT', '/discord/user', { user: '@everyone' })).status).toBe(400);
  await ann.call('PUT', '/discord/user', { user: ANN });
  const line = await ann.connect();
  await fight(gm);
  await after(0);
  expect([await after(21), await after(21)]).toEqual([[], []]);

  line.socket.close();
  await expect.poll(async () => (await server.api.lobby.visit(gm.table)).broadcaster.online).toEqual([]);
  expect(await after(21)).toEqual([]);
  expect(await after(21)).toEqual([`<@${ANN}>, it is your turn at **Night watch**. ${PUBLIC}/t/${gm.table}`]);
  expect(discord.posted.at(-1)?.allowed_mentions).toEqual({ parse: [], users: [ANN] });
  await gm.send({ type: 'damage', target: 'spy', amount: 1 });
  expect([await after(600), await after(600)]).toEqual([[], []]);

  await ann.send({ type: 'swing', actor: 'ren', target: 'guard' });
  await after(0);
  expect((await after(21)).at(-1)).toContain(`<@${ANN}>, a decision is waiting for you`);
});

test('a player on another side is not mentioned for a turn that the party cannot see', async () => {
  const { gm, after } = await connected();
  const bo = await gm.seatAnother('Bo');
  await bo.call('PUT', '/discord/user', { user: ANN });
  await bo.send({ type: 'add-character', character: 'kai', sheet: { name: 'Kai' } });
  await gm.send({ type: 'set', target: 'kai', sheet: { side: 'foes' } });
  await gm.send({ type: 'sneak', actor: 'kai', watchers: ['ren'], dice: { d6: [1] } });
  await gm.send({ type: 'start-combat', order: ['kai', 'ren'] });
  expect((await bo.call('GET', '/summary')).body.myTurn).toBe(true);
  expect([await after(21), await after(21), await after(600)].join()).not.toContain('<@');
});

test('a backlog of turns is packed into few messages', async () => {
  const { gm, after } = await connected();
  await fight(gm);
  for (let turn = 0; turn < 20; turn++) await gm.send({ type: 'end-turn' });
  expect(await after(0)).toEqual([expect.stringMatching(/Round 1\b.*Round 11/s)]);
});

test('with no GM, it is the opener who connects a channel', async () => {
  const { url } = await serve({ rulesets });
  const [{ ruleset, id } = {}] = (await call<Record<string, string>[]>('GET', `${url}/api/missions`)).body;
  const opener = await makeTable(url, { ruleset, mission: id, solo: true });
  const connect = async (seat: SeatClient) => (await seat.call('PUT', '/discord/webhook', { address: WEBHOOK })).status;
  expect([await connect(await opener.seatAnother('Bo')), await connect(opener)]).toEqual([403, 200]);
});

test('waits as long as Discord asks, and then goes on where it was', async () => {
  const { ann, after, discord } = await connected();
  await say(ann, 'word '.repeat(500));
  discord.replies.push(
    { status: 429, body: { retry_after: 64.5, global: false }, headers: { 'retry-after': '65' } },
    { status: 200, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '30.5' } },
  );
  const counts = [];
  for (const seconds of [21, 50, 15, 20, 11, 600]) counts.push((await after(seconds)).length);
  expect(counts).toEqual([0, 0, 1, 0, 1, 0]);
  expect(discord.requests).toHaveLength(4);
});

test('failures and redirects are tried again ever more slowly, and never followed', async () => {
  const { gm, ann, after, discord } = await connected();
  await say(ann, 'Still here');
  discord.replies.push({ status: 502 }, 'hang up', { status: 307, headers: { location: '/elsewhere' } });
  for (const seconds of [21, 0, 5, 0, 10, 10]) expect(await after(seconds)).toEqual([]);
  expect(discord.requests).toHaveLength(4);
  expect((await gm.call('GET', '/discord')).body).toMatchObject({ posting: true, trouble: 'unreachable' });
  expect(await after(10)).toEqual(['**Ann:** Still here']);
  expect(discord.requests).not.toContain('/elsewhere');
  expect((await gm.call('GET', '/discord')).body).not.toHaveProperty('trouble');
});

test('play goes on while Discord hangs, and the message is kept', async () => {
  const { ann, after, discord, server } = await connected();
  await say(ann, 'One');
  discord.replies.push('hang');
  server.api.lobby.host.limits.discordAnswerMs = 700;
  const hanging = after(21);
  await expect.poll(() => discord.requests).toHaveLength(2);
  await say(ann, 'Two');
  expect(await hanging).toEqual([]);
  server.api.lobby.host.limits.discordAnswerMs = 10_000;
  expect([await after(6), await after(0)]).toEqual([['**Ann:** One'], ['**Ann:** Two']]);
});

test('a refused message does not hold up the rest', async () => {
  const { gm, ann, after, discord } = await connected();
  await say(ann, 'word '.repeat(500));
  discord.replies.push({ status: 400, body: { code: 200000 } });
  expect(await after(21)).toHaveLength(1);
  expect(await told(gm)).toContain('Discord refused a message');
});

test('a deleted webhook is never tried again, the GM alone is told, and its address is nowhere', async () => {
  const { gm, ann, after, discord, server } = await connected();
  const read = async (seat: SeatClient, path: string) => (await seat.call('GET', path)).bytes;
  const shown = [gunzipSync(await read(gm, '/export'))];
  for (const seat of [gm, ann]) for (const path of ['', '/log', '/discord']) shown.push(await read(seat, path));
  const wrong = await gm.call('PUT', '/discord/webhook', { address: `${WEBHOOK}/more` });
  expect(wrong.status).toBe(400);

  discord.replies.push({ status: 404, body: { message: 'Unknown Webhook', code: 10015 } });
  for (const text of ['One', 'Two']) {
    await say(ann, text);
    await after(600);
  }
  expect(discord.requests).toHaveLength(2);
  expect((await gm.call('GET', '/discord')).body).toMatchObject({ posting: false, trouble: 'deleted' });
  expect((await ann.call('GET', '/discord')).body).toEqual({ posting: false });
  expect(await told(gm)).toContain('Posting to Discord has stopped');
  expect(await told(ann)).not.toContain('has stopped');
  expect([...shown, wrong.bytes, await told(gm), ...server.logged].join()).not.toContain(WEBHOOK_TOKEN);
});

test('nothing is posted once the GM has stopped it', async () => {
  const { gm, ann, after } = await connected();
  await gm.call('DELETE', '/discord/webhook');
  await say(ann, 'Between us');
  expect(await after(600)).toEqual([]);
});

describeDatabases('posting', (newLocation) => {
  test('a restart neither drops nor repeats, and a dead server keeps its lease only for a minute', async () => {
    const location = await newLocation();
    const { gm, ann, after, discord, server, settings } = await connected(location);
    await say(ann, 'word '.repeat(500));
    discord.replies.push({ status: 200 }, { status: 500 });
    expect(await after(21)).toHaveLength(1);
    await say(ann, 'Last words');
    const now = settings.now() + 5_000;
    expect(await server.api.lobby.host.store.discord.takeLease(gm.table, 'dead', now, now + 60_000)).toBeDefined();
    await server.close();

    const next = [await serve(settings)];
    expect(await after(30, next)).toEqual([]);
    expect([...(await after(40, next)), ...(await after(0, next))]).toHaveLength(2);
    const all = discord.posted.map(({ content }) => content).join();
    expect([all.match(/word\b/g)?.length, all.match(/Last words/g)?.length]).toEqual([500, 1]);
  });
});

describePostgres('two servers', () => {
  test('post each message once between them', async () => {
    const { ann, after, server, settings } = await connected({ database: await scratchPostgres() });
    const both = [server, await serve(settings)];
    for (const text of ['One', 'Two', 'Three']) {
      await say(ann, text);
      expect(await after(21, both)).toEqual([`**Ann:** ${text}`]);
    }
  });
});
