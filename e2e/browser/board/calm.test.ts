import { expect } from 'vitest';
import { PHONE } from '../../testing/browser.ts';
import { test } from '../../testing/fixture.ts';
import { MapTable, onScreen } from '../../testing/map-table.ts';
import { seated } from '../../testing/seated.ts';

async function yard(url: string): Promise<MapTable> {
  const table = await MapTable.make(url, 'naruto-wars');
  const weapons = { sword: { name: 'Sword', damage: '1d8', description: 'It was her aunt’s.' } };
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 40, height: 24 } },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [4, 10], weapons } },
    { type: 'add-character', character: 'guard', sheet: { name: 'Guard', side: 'foes', at: [5, 10] } },
    { type: 'add-character', character: 'archer', sheet: { name: 'Archer', side: 'foes', at: [38, 10] } },
  );
  return table;
}

test("a token's menu opens by a right click or a key, and duplicates it", async ({ server, browser }) => {
  const table = await yard(server.url);
  const gm = await seated(browser, table, table.token);
  const { page } = gm;
  await page.mouse.click(...(await onScreen(page, 5.5, 10.5)), { button: 'right' });
  await page.getByRole('menu', { name: 'Guard' }).waitFor();
  expect(await gm.violations()).toEqual([]);
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await expect
    .poll(async () => Object.values((await table.view()).characters).map(({ name }) => name))
    .toContain('Guard 2');

  await page.keyboard.press('m');
  await page.getByRole('menu', { name: 'Aki' }).waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('menu').waitFor({ state: 'detached' });
  await page.keyboard.press('m');
  await page.keyboard.press('Enter');
  await gm.press(/^Sword/, gm.dialog);
  await gm.sees('It was her aunt’s.', gm.dialog);
  await gm.press('Attack Sword', gm.dialog);
  await gm.actions.getByRole('form', { name: 'Sword' }).waitFor();
});

test('on a phone the map keeps still as panels change, and a far foe has a pointer', async ({ server, browser }) => {
  const table = await yard(server.url);
  await table.do({ type: 'start-combat', order: ['aki', 'guard', 'archer'] });
  const ana = await seated(browser, table, await table.player('Ana', 'aki'), PHONE);
  const { page } = ana;
  await ana.button('Off the screen: Archer').waitFor();
  await ana.actions.getByRole('tab', { name: 'Main' }).click();
  const corners = async () => [...(await onScreen(page, 0, 0)), ...(await onScreen(page, 40, 24))];
  const before = (await corners()).map((pixels) => expect.closeTo(pixels, -0.5));
  await ana.actions.getByRole('tab', { name: 'Skills' }).click();
  await ana.actions.getByRole('tab', { name: 'Main' }).click();
  expect(await corners()).toEqual(before);

  await page.mouse.move(...(await onScreen(page, 5.5, 10.5)));
  await page.mouse.down();
  await page.getByRole('menu', { name: 'Guard' }).waitFor();
  await page.mouse.up();
  expect(await page.getByRole('menuitem').allInnerTexts()).toEqual(['Sheet', 'Attack with Sword', 'Point here']);
  await page.getByRole('menuitem', { name: 'Attack with Sword' }).click();
  await ana.actions.getByRole('radio', { name: 'Guard', checked: true }).waitFor();
  expect(await corners()).toEqual(before);

  await ana.press('Cancel', ana.actions);
  await ana.press('Off the screen: Archer');
  await ana.button('Off the screen: Guard').waitFor();

  await table.do({ type: 'end-combat' }, { type: 'set', target: 'guard', sheet: { gmOnly: true } });
  await page.reload();
  await ana.actions.getByRole('tab', { name: 'Main' }).click();
  const [left] = await onScreen(page, 0, 0);
  await table.do({ type: 'move', actor: 'aki', to: [5, 11] });
  await ana.sees(/Aki moves/, ana.log);
  expect((await onScreen(page, 0, 0))[0], 'a walk does not turn the map to a known foe').toBeCloseTo(left, -0.5);
});

test('a phone that shows the whole map closes in when a fight begins', async ({ server, browser }) => {
  const table = await yard(server.url);
  const ana = await seated(browser, table, await table.player('Ana', 'aki'), PHONE);
  const cellWidth = async () => (await onScreen(ana.page, 1, 0))[0] - (await onScreen(ana.page, 0, 0))[0];
  await ana.press('Fit the map');
  await expect.poll(cellWidth).toBeLessThan(12);
  await table.do({ type: 'start-combat', order: ['guard', 'aki'] });
  await expect.poll(cellWidth).toBeGreaterThanOrEqual(22);
});

test("a phone's map takes in the foe whose turn it is, once there is room", async ({ server, browser }) => {
  const table = await yard(server.url);
  await table.do({ type: 'place', target: 'archer', at: [4, 23] });
  await table.do({ type: 'start-combat', order: ['archer', 'aki'] });
  const ana = await seated(browser, table, await table.player('Ana', 'aki'), PHONE);
  await ana.actions.getByRole('tab', { name: 'Main' }).click();
  await ana.button('Off the screen: Archer').waitFor();
  await ana.page.setViewportSize({ width: 390, height: 960 });
  await ana.button('Off the screen: Archer').waitFor({ state: 'detached' });
});
