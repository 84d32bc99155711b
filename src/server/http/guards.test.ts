import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { JPEG, PNG } from '../../content/testing/pictures.ts';
import { lanUrls } from '../base/addresses.ts';
import { Throttle } from '../tables/throttle.ts';
import { call, Line, makeTable } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

const order = { name: 'Mine', ruleset: 'brawl' };

test('it answers to addresses, local names and the names it is given, and to pages of its own', async () => {
  const { api } = await serve({ publicUrl: 'https://play.example.org', allowHost: ['.tunnel.example'] });
  const status = async (headers: Record<string, string>, url = '/api/server') =>
    (await api.inject({ url, headers })).statusCode;
  for (const host of [
    '192.168.1.9:4680',
    '[::1]:1',
    'localhost',
    'den',
    'den.local',
    'PLAY.example.org',
    'a.tunnel.example',
  ])
    expect(await status({ host, origin: `http://${host}` }), host).toBe(200);
  for (const host of ['other.example', 'localhost.other.example', '127.0.0.1.other.example', 'nottunnel.example'])
    expect(await status({ host }), host).toBe(403);
  for (const origin of ['https://other.example', 'http://localhost:81', 'null'])
    expect(await status({ host: 'localhost', origin }), origin).toBe(403);
  expect(await status({ host: 'localhost', origin: 'https://play.example.org' })).toBe(200);
  expect(await status({ host: 'balancer.example' }, '/api/ready')).toBe(200);
});

test("a socket from another site's page, or to a route that is not one, is turned away and hung up on", async () => {
  const { server, gm } = await servedTable();
  const foreign = new Line(`${gm.url}/live`, { origin: 'https://other.example' });
  await expect(once(foreign.socket, 'open')).rejects.toThrow('403');
  for (const path of ['/api/health', '/nowhere']) await new Line(server.url + path).closed;
  expect((await gm.call('GET', '/live')).body.error?.message).toContain('WebSocket');
});

test("the content policy allows the client's own pictures and workers, and plain HTTP", async () => {
  const { headers } = await call('GET', `${(await serve()).url}/t/any`);
  const policy = headers.get('content-security-policy');
  expect(policy).toMatch(/default-src 'self';img-src 'self' blob:.*worker-src 'self' blob:.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|upgrade-insecure/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.has('strict-transport-security')).toBe(false);
});

test('no secret reaches the log or the data folder', async () => {
  const { server, gm, ann } = await servedTable({ logLevel: 'debug' });
  await gm.call('GET', `?token=${gm.token}`);
  await ann.connect();
  await call('GET', `${server.url}/api/nothing?invite=${gm.invite}`);
  await server.close();
  expect(server.logged.map((line) => JSON.parse(line).req?.path)).toContain(`/api/tables/${gm.table}`);
  const written = server.logged.join() + readdirSync(server.data).map((name) => readFileSync(join(server.data, name)));
  for (const secret of [gm.token, gm.invite, ann.token]) expect(written).not.toContain(secret);
});

test('a new invitation ends the old one, and a second token opens the same seat', async () => {
  const { gm, ann } = await servedTable();
  const { invite } = (await gm.call('POST', '/invite')).body;
  await expect(gm.seatAnother('Late')).rejects.toThrow('403');
  expect((await call('POST', `${gm.url}/invitation`, { invite })).body).toEqual({
    name: 'Night watch',
    ruleset: 'brawl',
  });
  const { token } = (await ann.call('POST', '/tokens')).body;
  expect((await call('GET', ann.url, undefined, { authorization: `Bearer ${token}` })).body).toEqual(await ann.view());
  expect((await ann.call('POST', '/tokens', { seat: 'gm' })).status).toBe(403);
  expect((await gm.call('POST', '/tokens', { seat: ann.seat })).status).toBe(403);
});

test('a seat that sends too fast is told when to retry, and slows no other', async () => {
  const { gm, ann } = await servedTable({ limits: { seatRate: 5 } });
  const answers = await Promise.all(Array.from({ length: 60 }, () => ann.call('GET', '')));
  const refused = answers.find(({ status }) => status === 429);
  expect(refused?.body.error).toMatchObject({ code: 'too-many', retryAfter: 1 });
  expect(refused?.headers.get('retry-after')).toBe('1');
  expect((await gm.call('GET', '')).status).toBe(200);
});

test('a throttle saves up two seconds, and then keeps to its rate', () => {
  const throttle = new Throttle(10);
  const spend = (count: number, now: number) => () => Array.from({ length: count }, () => throttle.spend('ann', now));
  expect(spend(20, 0)).not.toThrow();
  expect(spend(1, 0)).toThrow('10 requests a second');
  expect(spend(5, 500)).not.toThrow();
  expect(spend(1, 500)).toThrow();
  expect(spend(21, 60_000)).toThrow();
});

test('each address behind a proxy has its own count, and wrong keys count too', async () => {
  const { url } = await serve({ hostKey: 'sesame', trustProxy: 1, limits: { tablesAMinute: 2 } });
  const from = async (address: string, key: string) =>
    call('POST', `${url}/api/tables`, order, { 'x-forwarded-for': address, 'x-host-key': key });
  for (const _ of [1, 2]) expect((await from('192.0.2.1', 'guess')).status).toBe(401);
  expect(await from('192.0.2.9, 192.0.2.1', 'sesame')).toMatchObject({
    status: 429,
    body: { error: { retryAfter: expect.any(Number) } },
  });
  expect((await from('192.0.2.2', 'sesame')).status).toBe(200);
});

test("the machine's network address is told only to the machine itself", async () => {
  const { api, url } = await serve();
  const everywhere = { address: '0.0.0.0', family: 'IPv4', port: 4680 };
  vi.spyOn(api.server, 'address').mockReturnValue(everywhere);
  expect((await call('GET', `${url}/api/server`)).body.publicUrl).toBe(lanUrls(everywhere)[0]);
  const { body } = await call('GET', `${url}/api/server`, undefined, { 'x-forwarded-for': '203.0.113.7' });
  expect(body).not.toHaveProperty('publicUrl');
});

test('with no host key, metrics stay on the machine', async () => {
  const { url } = await serve();
  expect((await call('GET', `${url}/metrics`, undefined, { 'x-forwarded-for': '192.0.2.1' })).status).toBe(403);
});

test('tables, seats, links, sockets and storage each stop at their limit', async () => {
  const limits = { tables: 1, seats: 2, tokensASeat: 1, socketsASeat: 1, sockets: 3, strangersAnAddress: 1 };
  const { server, gm, ann } = await servedTable({ limits: { ...limits, tableBytes: 20_000, playerPictureBytes: 100 } });
  await expect(makeTable(server.url)).rejects.toThrow('413');
  await expect(gm.seatAnother('Bo')).rejects.toThrow('2 seats');
  expect((await ann.call('POST', '/tokens')).status).toBe(413);
  expect([
    (await ann.call('POST', '/pictures', PNG)).status,
    (await ann.call('POST', '/pictures', JPEG)).status,
  ]).toEqual([200, 413]);

  const live = `${gm.url}/live`;
  const opens = (headers?: Record<string, string>) => once(new Line(live, headers).socket, 'open');
  await ann.connect();
  expect(await new Line(live, { authorization: `Bearer ${ann.token}` }).closed).toBe(1013);
  await opens({ 'x-forwarded-for': '192.0.2.1' });
  await expect(opens({ 'x-forwarded-for': '192.0.2.1' })).rejects.toThrow('429');
  await gm.connect();
  await expect(opens()).rejects.toThrow('429');

  const flood = { type: 'say', text: 'x'.repeat(10_000) };
  await expect(Promise.all([1, 2, 3].map(() => ann.send(flood)))).rejects.toThrow('no room left');
  await expect(Promise.all(Array.from({ length: 60 }, () => ann.send({ type: 'say', text: 'x' })))).rejects.toThrow();
  expect((await gm.call('POST', '/pictures', Buffer.concat([PNG, Buffer.alloc(1_000)]))).status).toBe(413);
  await gm.send({ type: 'remove-seat', seat: ann.seat });
  expect((await gm.call('GET', '/export')).status).toBe(200);
});

test("an invitation shows the faces of the party's free characters, and of nobody else", async () => {
  const { gm } = await servedTable();
  const sheets = { kaede: { name: 'Kaede' }, mole: { gmOnly: true }, rival: { side: 'foes' } };
  for (const [character, sheet] of Object.entries(sheets)) {
    await gm.send({ type: 'add-character', character, sheet });
    await gm.attempt({ type: 'assign', target: character, open: true });
  }
  const { heroes } = (await call('POST', `${gm.url}/invitation`, { invite: gm.invite })).body;
  expect(heroes).toEqual([{ name: 'Kaede', face: (await gm.view()).characters.kaede?.face }]);
});
