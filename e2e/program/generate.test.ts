import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { checked, simulated } from '../../src/generate/missions/testing/judge.ts';
import { rulesetFor } from '../../src/rulesets/index.ts';
import type { CreatedTable, Making } from '../../src/server/base/protocol.ts';
import { call } from '../../src/server/testing/client.ts';
import { playMission } from '../../src/simulate/testing/party/play-mission.ts';
import { PROGRAM, startServer } from '../testing/server.ts';

const generate = (...args: string[]) =>
  spawnSync(process.execPath, [PROGRAM, 'generate', ...args], { encoding: 'utf8' });

test.each([
  ['naruto-wars', 'steal', 'hard', 0.5, 0.75],
  ['tools-and-skills', 'defend', 'easy', 0.95, 1],
])(
  '%s: a mission to %s is sound, can be played to an end, and is %s',
  { timeout: 120_000 },
  (game, kind, label, least, most) => {
    const args = ['--ruleset', game, '--seed', '4', '--kind', kind, '--difficulty', label];
    const { stdout } = generate(...args);
    if (label === 'easy') expect(generate(...args).stdout).toBe(stdout);
    const [ruleset, mission] = [rulesetFor(game), checked(parse(stdout))];
    expect(playMission(ruleset, mission, { seed: 1 }).outcome).not.toBe('stuck');
    // So few fights cannot settle a label, but they can rule one out. The benchmark plays enough.
    const { chances, characters } = simulated(ruleset, mission, 60);
    expect(chances.party?.high).toBeGreaterThan(least);
    expect(chances.party?.low).toBeLessThan(most);
    expect(characters.some(({ side, down }) => side === 'party' && down > 0)).toBe(true);
  },
);

test('an unknown difficulty is refused, with those that there are', () => {
  const { status, stderr } = generate('--ruleset', 'naruto-wars', '--difficulty', 'brutal');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/difficulty.*deadly/)]);
});

test('a server makes four at once, drops those nobody waits for, and sends only the briefing', {
  timeout: 120_000,
}, async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const order = { kind: 'steal', difficulty: 'trivial' };
  const ask = (seed: number) =>
    call<Making>('POST', `${server.url}/api/generated-mission`, { ...order, seed, ruleset: 'naruto-wars' });
  const crowd = await Promise.all([1, 2, 3, 4, 5].map(ask));
  expect(crowd.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 429]);

  await expect.poll(async () => (await ask(6)).body.briefing, { timeout: 90_000, interval: 200 }).toBeDefined();
  const { briefing = {} } = (await ask(6)).body;
  expect(Object.keys(briefing).sort()).toEqual(['client', 'difficulty', 'kind', 'name', 'objectives', 'text']);
  const table = { name: 'Ours', ruleset: 'naruto-wars', solo: true, generate: { ...order, seed: 6 } };
  const { id, token } = (await call<CreatedTable>('POST', `${server.url}/api/tables`, table)).body;
  const seat = { authorization: `Bearer ${token}` };
  const early = await call('POST', `${server.url}/api/tables/${id}/generated-mission`, { seed: 7, begin: true }, seat);
  expect(early.status).toBe(403);
});
