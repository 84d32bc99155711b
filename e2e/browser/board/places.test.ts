import { expect } from 'vitest';
import { test } from '../../testing/fixture.ts';
import { MapTable } from '../../testing/map-table.ts';

test('the GM picks a generated tower with guards, and one undo removes it', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'ninja-vs-samurai');
  const { page } = await table.open(browser, table.token);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.getByRole('tab', { name: 'Scenes' }).click();
  await button('New scene').first().click();
  await page.getByLabel('Map', { exact: true }).selectOption({ label: 'A place made for you' });
  await page.getByLabel('Kind of place').selectOption({ label: 'Tower with floors' });
  await page.getByRole('img', { name: /top floor/ }).waitFor();
  await button('Another').click();
  await page.getByLabel('Guards', { exact: true }).selectOption({ label: 'Sentry' });
  await page.getByLabel('Name', { exact: true }).fill('Owl Keep');
  await button('Prepare scene').click();

  const scenes = async () => Object.values((await table.view()).scenes).map(({ name }) => name);
  await expect
    .poll(scenes)
    .toEqual(expect.arrayContaining(['Owl Keep', 'Owl Keep, upper floor', 'Owl Keep, top floor']));
  const guards = Object.values((await table.view()).characters).filter(({ name }) => name.startsWith('Sentry'));
  expect(guards.filter(({ patrol }) => patrol)).toHaveLength(2);
  await table.do({ type: 'undo' });
  expect(await scenes()).toEqual([]);
});
