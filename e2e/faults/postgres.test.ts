import { expect, test } from 'vitest';
import { call, makeTable } from '../../src/server/testing/client.ts';
import { describePostgres, scratchPostgres } from '../../src/store/testing/locations.ts';
import { Crowd, PATIENTLY } from '../testing/crowd.ts';
import { Duel } from '../testing/duel.ts';
import { hosted } from '../testing/hosted.ts';
import { DatabaseProxy } from '../testing/proxy.ts';
import { withLimits } from '../testing/server.ts';

const on = (database: string) => ({ args: ['--rate', '0', '--database', database] });
const statusOf = async (url: string) => (await call('GET', url)).status;

describePostgres('faults on PostgreSQL', () => {
  test.each([
    { fault: 'cut', outages: 5 },
    { fault: 'silence', outages: 1 },
  ] as const)('the database gone ($fault) and back: sockets stay, and nothing is lost', async ({ fault, outages }) => {
    const proxy = await DatabaseProxy.before(await scratchPostgres());
    const server = await hosted(on(proxy.url));
    const { url } = server;
    const crowd = await Crowd.gather([url]);
    // A table that is cut off just as it catches up closes its sockets, on purpose. This one is never caught so.
    const quiet = await (await makeTable(url, { ruleset: 'naruto-wars' })).connect();
    const speak = () => quiet.ask({ type: 'say', text: 'Anyone there?' });
    for (let outage = 1; outage <= outages; outage++) {
      await crowd.playsOn(10);
      proxy[fault]();
      const probes = Promise.all([statusOf(`${url}/api/ready`), statusOf(`${url}/api/health`)]);
      const [answer] = await Promise.all([speak(), crowd.isRefused()]);
      expect(answer).toMatchObject({ type: 'refused', error: { code: 'unavailable' } });
      expect(await probes).toEqual([503, 200]);
      proxy.mend();
      await expect.poll(() => server.output.match(/the database is back/g), PATIENTLY).toHaveLength(outage);
      await expect.poll(speak, PATIENTLY).toMatchObject({ type: 'reply' });
    }
    await crowd.playsOn(10);
    await crowd.expectNothingLostOrDoubled();
    expect(await statusOf(`${url}/api/ready`)).toBe(200);
    for (const refusal of crowd.refusals) expect(refusal).toMatchObject({ code: 'unavailable', retryAfter: 1 });
    expect(quiet.socket.readyState).toBe(quiet.socket.OPEN);
  });

  test('a server that was cut off shows its sockets what was played meanwhile, and can stop while cut off', async () => {
    const database = await scratchPostgres();
    const proxy = await DatabaseProxy.before(database);
    const [near, far] = await Promise.all([hosted(on(database)), hosted(on(proxy.url))]);
    const gm = await makeTable(near.url, { ruleset: 'naruto-wars' });
    const line = await gm.at(far.url).connect();
    proxy.cut();
    await gm.send({ type: 'add-character', character: 'ren', sheet: {} });
    proxy.mend();
    await expect.poll(() => line.view, PATIENTLY).toEqual(await gm.view());

    proxy.silence();
    expect(await far.kill('SIGTERM')).toBe(0);
    expect(await line.closed).toBe(1012);
  });

  test('one of two servers dies in mid-decision: the other has the same die, and forgets who was there', async () => {
    const options = { ...on(await scratchPostgres()), env: withLimits({ heartbeatMs: 2_000 }) };
    const [doomed, survivor] = await Promise.all([hosted(options), hosted(options)]);
    const gm = await makeTable(survivor.url, { ruleset: 'naruto-wars' });
    const ann = await gm.seatAnother('Ann');
    await ann.send({ type: 'add-character', character: 'ren', sheet: { actionPoints: 3 } });
    const [gms, anns] = [await gm.connect(), await ann.at(doomed.url).connect()];
    await expect.poll(() => gms.online, PATIENTLY).toContain(ann.seat);

    const check = { id: 'held', type: 'check', actor: 'ren', skill: 'hide', dc: 15 };
    const asked = await anns.ask(check);
    const [held] = Object.values(anns.view?.pending ?? {});
    const die = held?.lines.find(({ roll }) => roll)?.roll?.dice?.[0];
    expect(die).toMatchObject({ sides: 20 });
    await doomed.kill();
    await expect.poll(() => gms.online, PATIENTLY).toEqual(['gm']);

    const back = await ann.connect();
    expect(await back.ask(check)).toEqual(asked);
    expect(Object.values(back.view?.pending ?? {})).toEqual([held]);
    await ann.answer(true);
    const rolls = (await gm.log()).flatMap(({ lines }) => lines.flatMap(({ roll }) => roll?.dice ?? []));
    expect(rolls.filter(({ sides }) => sides === 20)).toEqual([die]);
    await expect.poll(() => gms.view?.characters.ren?.actionPoints, PATIENTLY).toBe(2);
  });

  test('two servers that both drive a table play each automatic move once', async () => {
    const options = { ...on(await scratchPostgres()), env: withLimits({ paceMs: 0 }) };
    const [first, second] = await Promise.all([hosted(options), hosted(options)]);
    const duel = await Duel.begin([first.url, second.url]);
    await duel.playsOn(40);
    await duel.expectEachMoveOnce();
    expect(first.output + second.output).not.toContain('"level"');
  });

  test('two servers killed by turns under load lose nothing and double nothing', async () => {
    const options = on(await scratchPostgres());
    const servers = await Promise.all([hosted(options), hosted(options)]);
    const crowd = await Crowd.gather(servers.map(({ url }) => url));
    for (const server of [...servers, ...servers]) {
      await crowd.playsOn(10);
      await server.kill();
      await crowd.playsOn(10);
      await server.start();
    }
    await crowd.expectNothingLostOrDoubled();
    expect(crowd.stranded).toBeGreaterThan(0);
    expect(crowd.refusals).toEqual([]);
  });
});
