import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { call, Line } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

const metric = async (url: string, name: string) =>
  Number(new RegExp(`^makimono_${name} (\\d+)`, 'm').exec(`${(await call('GET', `${url}/metrics`)).bytes}`)?.[1]);

test("patches keep each of a seat's sockets equal to its view, and a secret sends it nothing", async () => {
  const { gm, ann } = await servedTable();
  const phone = await ann.connect();
  const bot = new Line(`${ann.url}/live`, { authorization: `Bearer ${ann.token}` });
  await bot.hear(({ type }) => type === 'welcome');
  await gm.send({ type: 'set', target: 'spy', sheet: { hp: 3 } });
  await gm.send({ type: 'set', target: 'ren', sheet: { hp: 4 } });
  for (const line of [phone, bot]) {
    await line.ask({ query: 'panel', character: 'ren' });
    expect(line.messages.map(({ type }) => type)).toEqual(['welcome', 'update', 'result']);
    expect(line.view).toEqual(await ann.view());
  }
});

test('commands sent without waiting, even before the welcome, are carried out in order', async () => {
  const { ann } = await servedTable();
  const line = new Line(`${ann.url}/live`);
  await line.say({ token: ann.token });
  const ids = Array.from({ length: 300 }, (_, n) => `${n}`);
  for (const id of ids) await line.say({ id, type: 'say', text: id });
  await line.hear((message) => message.type === 'reply' && message.id === '299');
  expect((await ann.log()).slice(-300).map(({ lines }) => lines[0]?.text)).toEqual(ids);
});

test('a bad message is refused and the socket goes on; one past the limit closes it', async () => {
  const { ann } = await servedTable();
  const line = await ann.connect();
  for (const message of ['{', '7', {}, { type: 'say', text: 'no id' }, { ping: { at: 'here' } }])
    await line.say(message);
  expect(await line.ask({ type: 'say', text: 'hello' })).toMatchObject({ type: 'reply' });
  expect(line.messages.filter((one) => one.type === 'refused' && one.error.code === 'invalid')).toHaveLength(5);
  await line.say('x'.repeat(5 * 2 ** 20));
  expect(await line.closed).toBe(1009);
});

test('a socket with no seat is closed with a code that says why', async () => {
  const { gm, ann } = await servedTable({ limits: { greetingMs: 300 } });
  const greeting = async (url: string, message: unknown) => {
    const line = new Line(`${url}/live`);
    await line.say(message);
    return line.closed;
  };
  expect(await greeting(gm.url, { token: 'wrong' })).toBe(4401);
  expect(await greeting(gm.url, { id: 1, type: 'undo' })).toBe(4401);
  expect(await greeting(`${gm.url}x`, { token: gm.token })).toBe(4404);
  expect(await new Line(`${gm.url}/live?token=${gm.token}`).closed).toBe(1008);

  const [gms, anns] = [await gm.connect(), await ann.connect()];
  await gm.send({ type: 'remove-seat', seat: ann.seat });
  expect(await anns.closed).toBe(4401);
  expect(await greeting(ann.url, { token: ann.token })).toBe(4401);
  await gm.call('DELETE', '');
  expect(await gms.closed).toBe(4404);
  expect((await gm.call('GET', '')).status).toBe(404);
});

test('presence follows the seat, not its sockets, and a ping stays with those who see its scene', async () => {
  const { gm, ann } = await servedTable();
  for (const scene of ['yard', 'vault']) await gm.send({ type: 'add-scene', scene, name: scene });
  await gm.send({ type: 'enter-scene', scene: 'yard' });
  const [gms, phone, laptop] = [await gm.connect(), await ann.connect(), await ann.connect()];
  for (const scene of ['vault', 'yard']) await gms.say({ ping: { scene, at: [1.5, 2] } });
  expect(await phone.hear(({ type }) => type === 'ping')).toMatchObject({ seat: 'gm', scene: 'yard', at: [1.5, 2] });

  phone.socket.close();
  await phone.closed;
  await gms.ask({ query: 'table-panel' });
  expect(gms.online).toEqual([ann.seat, 'gm'].sort());
  laptop.socket.close();
  await expect.poll(() => gms.online).toEqual(['gm']);
});

test('in a split party, a ping reaches only those who are shown its scene', async () => {
  const { gm, ann } = await servedTable();
  for (const scene of ['yard', 'loft']) await gm.send({ type: 'add-scene', scene, name: scene });
  await gm.send({ type: 'enter-scene', scene: 'yard' });
  for (const character of ['scout', 'lookout']) await gm.send({ type: 'add-character', character, sheet: {} });
  await gm.send({ type: 'assign', target: 'scout', seat: ann.seat });
  await gm.send({ type: 'place', target: 'scout', scene: 'loft' });
  const [gms, anns] = [await gm.connect(), await ann.connect()];
  for (const scene of ['yard', 'loft']) await gms.say({ ping: { scene, at: [1, 2] } });
  expect(await anns.hear(({ type }) => type === 'ping')).toMatchObject({ scene: 'loft' });
});

test('a socket that stops reading is dropped, and the others play on', async () => {
  const { server, gm, ann } = await servedTable({ limits: { backlogBytes: 100_000, seatRate: 0 } });
  const slow = await ann.connect();
  slow.socket.pause();
  for (let round = 0; round < 100 && (await metric(server.url, 'slow_readers_total')) === 0; round++)
    await Promise.all(Array.from({ length: 20 }, () => gm.send({ type: 'say', text: '巻'.repeat(10_000) })));
  expect(await metric(server.url, 'slow_readers_total')).toBe(1);
  slow.socket.resume();
  expect(await slow.closed).toBe(1006);
  expect((await ann.connect()).view).toEqual(await ann.view());
});

test('a table leaves memory once nobody is watching, and comes back as it was', async () => {
  const { server, ann } = await servedTable({ limits: { idleMs: 200, heartbeatMs: 200 } });
  const line = await ann.connect();
  await expect
    .poll(() => line.messages.filter(({ type }) => type === 'heartbeat').length, { timeout: 9_000 })
    .toBeGreaterThan(3);
  expect(await metric(server.url, 'open_tables')).toBe(1);
  line.socket.close();
  await expect.poll(() => metric(server.url, 'open_tables'), { timeout: 9_000 }).toBe(0);
  expect(await ann.view()).toEqual(line.view);
});

test('a server that is stopped while it opens a table waits for that, and logs no fault', async () => {
  const { server: first, gm } = await servedTable();
  await first.close();
  const server = await serve({ data: first.data });
  const { snapshots } = server.api.lobby.host.store;
  const load = snapshots.load.bind(snapshots);
  const slowly = vi.spyOn(snapshots, 'load').mockImplementation((...args) => sleep(300).then(() => load(...args)));
  const line = new Line(`${gm.at(server.url).url}/live`, { authorization: `Bearer ${gm.token}` });
  await vi.waitUntil(() => slowly.mock.calls.length > 0, { timeout: 20_000, interval: 5 });
  await server.close();
  expect(slowly).toHaveResolved();
  expect([await line.closed, server.logged]).toEqual([1012, []]);
});
