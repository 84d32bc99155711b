import { expect } from 'vitest';
import { PHONE } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { MapTable, onScreen } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';

test('on a phone, a player searches a body, takes, uses, gives, drops and picks up', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'ninja-vs-samurai');
  const loot = { hansatsu: 200, weapons: { katana: { damage: '3d6' } }, items: { 'wound-salve': 2 } };
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 8, height: 8 } },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [2, 3], hansatsu: 45, hp: 60, maxHp: 110 } },
    { type: 'add-character', character: 'bo', sheet: { name: 'Bo', at: [2, 4] } },
    { type: 'add-character', character: 'guard', sheet: { name: 'Guard', side: 'enemies', at: [3, 3], ...loot } },
    { type: 'damage', target: 'guard', amount: 105 },
  );
  const ann = await seated(browser, table, await table.player('Ann', 'aki'), PHONE);
  const { page } = ann;
  const tap = async (x: number, y: number) => page.touchscreen.tap(...(await onScreen(page, x + 0.5, y + 0.5)));
  const sheet = async (id: string) => (await table.view()).characters[id];

  await tap(3, 3);
  await ann.press('Search', ann.dialog);
  await ann.press('Take Katana', ann.dialog);
  await expect.poll(() => sheet('aki')).toHaveProperty('weapons.katana');
  await ann.press('Take all', ann.dialog);
  await ann.sees('Nothing is left to take.');
  await ann.finish();

  await ann.press('Belongings');
  await ann.press('Use Wound salve', ann.dialog);
  await ann.actions.locator('button[type=submit]').click();
  await expect.poll(() => sheet('aki')).toMatchObject({ hp: 70, items: { 'wound-salve': 1 } });

  await ann.press('Belongings');
  await ann.button('Give Hansatsu', ann.dialog).waitFor();
  expect(await ann.violations()).toEqual([]);
  await ann.press('Give Hansatsu', ann.dialog);
  await tap(2, 4);
  await ann.fill('How many', 100);
  await ann.actions.locator('button[type=submit]').click();
  await expect.poll(() => sheet('bo')).toMatchObject({ hansatsu: 100 });

  await ann.press('Belongings');
  await ann.press('Drop Katana', ann.dialog);
  await expect.poll(async () => Object.values((await table.view()).piles)).toMatchObject([{ at: [2, 3] }]);
  await table.do({ type: 'place', target: 'aki', at: [1, 2] });
  await page.reload();
  // The map is framed anew, in the next frame, when the actions arrive below it.
  await ann.actions.locator('.offer').first().waitFor();
  await onScreen(page, 0, 0);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await tap(2, 3);
  await ann.press('Take Katana', ann.dialog);
  await ann.dialog.waitFor({ state: 'hidden' });
  expect(await sheet('aki')).toMatchObject({ hansatsu: 145, weapons: { katana: { damage: '3d6' } } });
});
