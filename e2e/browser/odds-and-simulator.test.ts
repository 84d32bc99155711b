import { expect } from 'vitest';
import { PHONE } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { MapTable } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';
import type { TestServer } from '../testing/server.ts';

async function ambush(server: TestServer) {
  const table = await MapTable.make(server.url, 'naruto-wars');
  const weapons = { tanto: { damage: '1d6' } };
  await table.do(
    { type: 'add-scene', scene: 'road', name: 'Road' },
    { type: 'add-scene', scene: 'gate', name: 'Gate' },
    { type: 'enter-scene', scene: 'road' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', hp: 16, actionPoints: 2, weapons } },
    { type: 'add-character', character: 'thief', sheet: { name: 'Thief', side: 'foes', defenseBonus: 5 } },
    { type: 'add-character', character: 'ogre', scene: 'gate', sheet: { name: 'Ogre', side: 'foes', hp: 90, weapons } },
  );
  return { table, player: await table.player('Ann', 'aki') };
}

async function ask(server: TestServer, { id }: MapTable, token: string, query: object) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await fetch(`${server.url}/api/tables/${id}/queries`, {
    method: 'POST',
    headers,
    body: JSON.stringify(query),
  });
  return { status: response.status, body: await response.json() };
}

test('the odds page compares rolls, and says when it only estimates', async ({ server, browser }) => {
  const visitor = await browser.person();
  await visitor.page.goto(server.url);
  await visitor.page.getByRole('link', { name: 'Dice odds' }).click();
  await visitor.sees('3 to 18, 10.5 on average.');
  await visitor.page.getByRole('radio', { name: 'At least' }).check();
  await visitor.page.getByText('The figures').click();
  await visitor.sees('9.75%');
  await visitor.fill('Roll 1', '1d');
  await visitor.sees('at character');
  await visitor.fill('Roll 1', '900d1000kh450');
  await visitor.sees('An estimate from');
});

test('a player sees their own spread before a roll, and what a point would make of it', async ({ server, browser }) => {
  const { table, player } = await ambush(server);
  const ann = await seated(browser, table, player, PHONE);
  await ann.press(/^Tanto/, ann.actions);
  await ann.actions.getByRole('radio', { name: 'Thief' }).check();
  await ann.sees('1 to 6, 3.5 on average', ann.region('Odds'));
  expect(await ann.region('Odds').innerText()).not.toContain('%');
  await ann.press('Roll', ann.actions);
  await ann.sees('Spending makes it');
});

test('the GM is told how hard a prepared scene is, and compares two set-ups', async ({ server, browser }) => {
  const { table } = await ambush(server);
  const gm = await seated(browser, table, table.token);
  await gm.press(/^Gate.*deadly/i);
  await gm.press('Simulate');
  await gm.sees('in 10,000 fights');
  await gm.press('Compare');
  await gm.region('Set-up B').getByLabel('Aki', { exact: true }).fill('8');
  await gm.press('Simulate');
  await gm.sees('Aki #8', gm.region('Set-up B'));
  await gm.press('Stop');
  await gm.button('Simulate').waitFor();
});

test('simulations are for the GM, bounded, and can be cancelled', async ({ server }) => {
  const { table, player } = await ambush(server);
  const simulate = (fights: number, token = table.token) => ask(server, table, token, { query: 'simulate', fights });
  expect((await simulate(10, player)).status).toBe(403);
  expect((await ask(server, table, player, { query: 'difficulty', scene: 'gate' })).status).toBe(403);
  expect((await simulate(100_001)).status).toBe(400);
  const started = await Promise.all([1, 2, 3].map(() => simulate(100_000)));
  expect(started.map(({ status }) => status).sort()).toEqual([200, 200, 429]);
  for (const { body } of started.filter(({ status }) => status === 200)) {
    const cancel = async () =>
      (await ask(server, table, table.token, { query: 'simulation', ...body, cancel: true })).body;
    await expect.poll(cancel).toMatchObject({ done: true });
    expect((await cancel()).report.fights).toBeLessThan(100_000);
  }
});
