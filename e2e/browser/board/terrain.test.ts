import { expect } from 'vitest';
import { Person, PHONE } from '../../testing/browser.ts';
import { test } from '../../testing/fixture.ts';
import { MapTable, onScreen } from '../../testing/map-table.ts';

test('a barrier is aimed, listed and attacked by a tap, and a counter picks its cell on the map', async ({
  server,
  browser,
}) => {
  const table = await MapTable.make(server.url, 'eighteen-rules');
  const techniques = {
    rampart: { barrier: { length: 15, hp: 20 }, rounds: 3 },
    embers: { zone: { size: 5, damage: 2 }, rounds: 2 },
    mist: { zone: { size: 10, obscures: true } },
  };
  const foe = { name: 'Gon', side: 'foes', at: [5, 4], hp: 30 };
  const bolt = { damage: 3, range: 60 };
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 12, height: 9 } },
    { type: 'enter-scene', scene: 'yard' },
    {
      type: 'add-character',
      character: 'aki',
      sheet: { name: 'Aki', at: [2, 4], techniques: { ...techniques, bolt } },
    },
    {
      type: 'add-character',
      character: 'gon',
      sheet: { ...foe, techniques: { bolt, feint: { negate: true, teleport: 10 } } },
    },
    { type: 'technique', actor: 'aki', technique: 'embers', aim: [2, 7] },
    { type: 'technique', actor: 'aki', technique: 'mist', aim: [9, 6] },
  );
  const ann = await table.open(browser, await table.player('Ann', 'aki'));
  const { page } = await table.open(browser, await table.player('Bo', 'gon'), PHONE);

  await table.do({ type: 'technique', actor: 'aki', technique: 'bolt', target: 'gon', dice: { d20: [19] } });
  await page.getByRole('button', { name: 'Feint', exact: true }).click();
  await page.getByText('Where does Gon step to? Tap a shaded cell.').waitFor();
  await page.touchscreen.tap(...(await onScreen(page, 6.5, 4.5)));
  await expect.poll(async () => (await table.view()).characters.gon?.at).toEqual([6, 4]);

  await ann.page
    .getByRole('button', { name: /^Rampart/ })
    .first()
    .click();
  await ann.page.mouse.click(...(await onScreen(ann.page, 4.5, 4.5)));
  await ann.page.getByRole('button', { name: 'Do it', exact: true }).click();
  await ann.page.getByRole('button', { name: 'Token list' }).click();
  await ann.page.getByText('barrier, 20/20, 3 rounds').waitFor();

  const composer = page.getByRole('form', { name: 'Attack Rampart' });
  await new Person(page).sees(/Rampart/);
  await page.touchscreen.tap(...(await onScreen(page, 4, 4.5)));
  await composer.getByRole('button', { name: 'Roll', exact: true }).click();
  await ann.page.getByText('Gon uses Bolt on Rampart').first().waitFor();
});
