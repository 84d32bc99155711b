// What takes a while meets whatever else happens meanwhile: idle tables leave memory, and the server stops.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { rulesets } from '../../rulesets/index.ts';
import { type Line, makeTable } from '../testing/client.ts';
import { serve, servedTable } from '../testing/serve.ts';

const WARS = { ruleset: 'naruto-wars', mission: 'borrowed-names' };

test('a table stays open while its next mission is made, so whoever comes meanwhile is shown it', async () => {
  const { url, api } = await serve({ rulesets, limits: { idleMs: 0 } });
  const gm = await makeTable(url, { ruleset: WARS.ruleset });
  const { missionMaker } = api.lobby.host;
  const made = missionMaker.made.bind(missionMaker);
  let line: Line;
  vi.spyOn(missionMaker, 'made').mockImplementation(async (...args) => {
    api.lobby.beat();
    line = await gm.connect();
    return made(...args);
  });
  expect((await gm.call('POST', '/generated-mission', { seed: 3, begin: true })).status).toBe(200);
  await line.ask({ query: 'compendium' });
  expect(Object.keys(line.view.scenes)).not.toEqual([]);
}, 60_000);

test('a table counts as watched for a while after its last socket closes', async () => {
  const { server, ann } = await servedTable({ limits: { unwatchedMs: 500, idleMs: 500 } });
  const line = await ann.connect();
  const room = await server.api.lobby.visit(ann.table);
  await sleep(550);
  line.socket.close();
  await vi.waitUntil(() => room.broadcaster.isEmpty, { interval: 1 });
  expect([room.isWatched, room.isIdle]).toEqual([true, false]);
});

test('a mission and a rating that the server’s stop cuts short are to be asked for again', async () => {
  const server = await serve({ rulesets });
  const gm = await makeTable(server.url, WARS);
  const { missionMaker, simulations } = server.api.lobby.host;
  const begun = [vi.spyOn(missionMaker, 'made'), vi.spyOn(simulations, 'rate')];
  const answers = Promise.all([
    gm.call('POST', '/queries', { query: 'difficulty', scene: (await gm.view()).table.scene }),
    gm.call('POST', '/generated-mission', { seed: 3, begin: true }),
  ]);
  await vi.waitUntil(() => begun.every(({ mock }) => mock.calls.length > 0), { interval: 1, timeout: 9_000 });
  await server.close();
  for (const { status, body } of await answers)
    expect([status, body.error?.message]).toEqual([503, expect.stringContaining('stopping')]);
  expect(server.logged).toEqual([]);
});
