import { expect, test } from 'vitest';
import { Chance } from '../../src/engine/testing/chance.ts';
import { describeDatabases } from '../../src/store/testing/locations.ts';
import { Crowd, PATIENTLY } from '../testing/crowd.ts';
import { Duel } from '../testing/duel.ts';
import { hosted } from '../testing/hosted.ts';
import { withLimits } from '../testing/server.ts';

const args = ['--rate', '0'];
const KILLS = Number(process.env.KILLS ?? 50);
const timeout = (KILLS * PATIENTLY.timeout) / 5;

test(`${KILLS} kills under load lose nothing that was answered, and double nothing`, { timeout }, async () => {
  // In a long run, a player would use up their share of the log.
  const server = await hosted({ args, env: withLimits({ paceMs: 10, seatLogBytes: 2 ** 30 }) });
  const crowd = await Crowd.gather([server.url]);
  const duel = await Duel.begin([server.url]);
  const chance = new Chance(1);
  for (let kill = 1; kill <= KILLS; kill++) {
    await Promise.all([crowd.playsOn(chance.between(1, 30)), duel.playsOn(1)]);
    await server.restart();
    if (kill % 100 === 0) console.log(`${kill} kills`);
  }
  await duel.expectEachMoveOnce();
  await crowd.expectNothingLostOrDoubled();
  expect(crowd.stranded).toBeGreaterThanOrEqual(KILLS * crowd.bots.length);
  expect(crowd.refusals).toEqual([]);
  expect(server.output).not.toContain('"level"');
});

describeDatabases('SIGTERM under load', (newLocation) => {
  test('drains: the server keeps exactly the commands that it answered, and exits with 0', async () => {
    const { data, database } = await newLocation();
    const server = await hosted({ data, args: database ? [...args, '--database', database] : args });
    const crowd = await Crowd.gather([server.url]);
    await crowd.playsOn(30);
    const closes = crowd.bots.map(({ line }) => line.closed);
    expect(await server.kill('SIGTERM')).toBe(0);
    expect(await Promise.all(closes)).toEqual(closes.map(() => 1012));
    expect(server.output).not.toContain('"level"');

    for (const bot of crowd.bots) bot.leave();
    await server.start();
    await crowd.expectOnlyAnsweredKept();
  });
});
