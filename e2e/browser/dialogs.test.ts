import { expect } from 'vitest';
import { test } from '../testing/fixture.ts';
import { MapTable } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';
import type { TestServer } from '../testing/server.ts';

async function meeting(server: TestServer): Promise<MapTable> {
  const table = await MapTable.make(server.url, 'naruto-wars');
  await table.do(
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki' } },
    { type: 'add-character', character: 'thief', sheet: { name: 'Thief', side: 'foes' } },
  );
  return table;
}

test('the sheet of somebody who has vanished stays shut when they are seen again', async ({ server, browser }) => {
  const table = await meeting(server);
  const ana = await seated(browser, table, await table.player('Ana', 'aki'));
  await ana.press(/^Thief/);
  await ana.sees('Looks unhurt', ana.dialog);
  await table.do({ type: 'set', target: 'thief', sheet: { gmOnly: true } });
  await ana.dialog.waitFor({ state: 'detached' });
  await table.do({ type: 'set', target: 'thief', sheet: { gmOnly: false } });
  await ana.sees('Thief', ana.region('Scene'));
  expect(await ana.dialog.count()).toBe(0);
});

test("a sheet's styles leave the table of odds a table", async ({ server, browser }) => {
  const table = await meeting(server);
  const ana = await seated(browser, table, await table.player('Ana', 'aki'));
  await ana.press(/^Aki/, ana.region('Scene'));
  await ana.button('Print').waitFor();
  await ana.finish();
  await ana.menu('Dice odds');
  await ana.page.getByText('The figures').click();
  expect(await ana.dialog.getByRole('table').evaluate((figures) => getComputedStyle(figures).display)).toBe('table');
});
