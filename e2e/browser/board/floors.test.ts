import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PHONE } from '../../testing/browser.ts';
import { test } from '../../testing/fixture.ts';
import { drag, MapTable, onScreen } from '../../testing/map-table.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const click = async (page: Page, x: number, y: number) => page.mouse.click(...(await onScreen(page, x, y)));
const mapOf = (page: Page, name: string) => page.getByRole('application', { name: `Map of ${name}` });

test('the GM raises a roof and links stairs, and a player on a phone climbs, drops and goes up alone', async ({
  server,
  browser,
}) => {
  const table = await MapTable.make(server.url, 'naruto-wars');
  const climber = { name: 'Aki', hp: 40, at: [1, 2], skills: { climb: 20 } };
  await table.do(
    {
      type: 'add-scene',
      scene: 'yard',
      name: 'Yard',
      map: { width: 9, height: 8, ground: 'grass', walls: [[0, 6, 6, 6]] },
    },
    { type: 'add-scene', scene: 'loft', name: 'Loft', fog: true, map: { width: 6, height: 5, ground: 'wood' } },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'add-character', character: 'aki', sheet: climber },
    { type: 'add-character', character: 'ben', sheet: { name: 'Ben', at: [0, 4] } },
  );
  const [ann, bo] = [await table.player('Ann', 'aki'), await table.player('Bo', 'ben')];
  const aki = async () => (await table.view()).characters.aki;
  const { page: gm } = await table.open(browser, table.token);
  await button(gm, 'Draw').click();
  await button(gm, 'Height').click();
  await drag(gm, [3.5, 1.5], [5.5, 3.5]);
  await gm.getByLabel('Of a', { exact: true }).selectOption({ label: 'Wall' });
  const height = gm.getByLabel('Height in ft', { exact: true });
  expect(await height.getAttribute('placeholder')).toBe('15');
  await height.fill('10');
  await click(gm, 2.5, 6.1);
  await expect.poll(async () => Object.values((await table.view()).walls)).toMatchObject([{ height: 10 }]);
  await button(gm, 'Stairs').click();
  await click(gm, 7.5, 2.5);
  await button(gm, 'Loft').click();
  await mapOf(gm, 'Loft').waitFor();
  await click(gm, 1.5, 1.5);
  await expect.poll(async () => Object.values((await table.view()).exits).length).toBe(1);

  const { page: phone } = await table.open(browser, ann, PHONE);
  await button(phone, 'Fit the map').click();
  await click(phone, 3.5, 2.5);
  await button(phone, 'Climb').first().click();
  await expect.poll(aki).toMatchObject({ at: [3, 2] });
  await click(phone, 6.5, 2.5);
  await button(phone, 'Drop and fall').click();
  await expect.poll(aki).toMatchObject({ at: [6, 2] });
  expect((await aki()).hp).toBeLessThan(40);
  await click(phone, 7.5, 2.5);
  await mapOf(phone, 'Loft').waitFor();
  await phone.getByText('Elsewhere: Ben').waitFor();
  expect(JSON.stringify(await table.view(bo))).not.toMatch(/loft/i);

  const strip = gm.getByRole('navigation', { name: 'Scenes in play' });
  await gm.reload();
  await mapOf(gm, 'Yard').waitFor();
  await strip.getByRole('button', { name: /Loft.*Aki/ }).click();
  await mapOf(gm, 'Loft').waitFor();
  await gm.reload();
  await mapOf(gm, 'Loft').waitFor();
});
