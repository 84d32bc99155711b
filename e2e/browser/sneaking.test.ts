import { expect } from 'vitest';
import { PHONE } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { MapTable, onScreen } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';

test('on a phone, a player puts out two lights, and reads one line for five guards', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'ninja-vs-samurai');
  const features = [{ kind: 'solid', look: 'lantern', rect: [1, 4, 1, 1] }];
  const map = {
    width: 10,
    height: 9,
    features,
    lights: [
      { at: [2, 1], radius: 1 },
      { at: [7, 4], radius: 3 },
    ],
  };
  const guards = [2, 3, 4, 5, 6].map((y) => ({ name: `Guard ${y - 1}`, side: 'foes', at: [7, y], facing: 'west' }));
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', light: 'dusk', map },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [2, 4], attributes: { stealth: 9 } } },
    ...guards.map((sheet) => ({ type: 'add-character', sheet })),
  );
  const { page, actions } = await seated(browser, table, await table.player('Ann', 'aki'), PHONE);
  const out = async () => Object.values((await table.view()).lights).flatMap(({ at, out }) => (out ? [at] : []));

  await actions.getByRole('button', { name: /^Sneak/ }).click();
  await actions.getByRole('button', { name: /^Put out the lantern/ }).click();
  await expect.poll(out).toEqual([[1, 4]]);
  await actions.getByRole('tab', { name: 'Stealth' }).click();
  await actions.getByRole('button', { name: /^Throw at a light/ }).click();
  await page.touchscreen.tap(...(await onScreen(page, 2.5, 1.5)));
  await actions.locator('button[type=submit]').click();
  await expect.poll(out).toContainEqual([2, 1]);

  await page.getByRole('button', { name: /^Log/ }).click();
  const summary = page.getByRole('region', { name: 'Log', exact: true }).getByText('5 watchers: nobody notices');
  await summary.waitFor();
  await summary.click();
  await page
    .getByRole('region', { name: 'Log', exact: true })
    .getByRole('button', { name: /Guard 5.*Awareness Test.*notices nothing/ })
    .waitFor();
});
