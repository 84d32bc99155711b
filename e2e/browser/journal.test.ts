import { expect } from 'vitest';
import { PHONE } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';

test('a page survives a reload and a rival edit, is found by search, and greets whoever comes back', async ({
  server,
  browser,
}) => {
  const [gm, ana] = await Promise.all([browser.person(), browser.person(PHONE)]);
  await ana.join(await gm.openTable(server.url, 'Ninja vs. Samurai', 'Night'), 'Ana');
  await ana.menu('Journal');
  await ana.press('New page');
  await ana.fill('Title', 'Clues');
  await ana.fill('Text', 'A **red** fan at the ryōkan');
  await ana.page.reload();
  await ana.menu('Journal');
  await ana.press('New page');
  await ana.dialog.getByLabel('Share with the table').check();
  await ana.press('Save');
  await ana.dialog.locator('strong', { hasText: 'red' }).waitFor();
  await ana.press('Edit');
  await ana.fill('Text', 'A blue fan');

  await gm.menu('Search the log');
  await gm.fill('Search for', 'RYOKAN');
  await gm.press(/Clues/, gm.dialog);
  await gm.press('Edit', gm.dialog);
  await gm.fill('Text', 'A green fan');
  await gm.press('Save', gm.dialog);
  await ana.sees('A green fan', ana.dialog);
  expect(await ana.violations()).toEqual([]);
  await ana.press('Save mine as a new page');
  await ana.press('All pages');
  await ana.dialog.getByRole('button', { name: /Clues/ }).nth(1).waitFor();

  await ana.page.clock.setFixedTime(Date.now() + 7 * 24 * 3_600_000);
  await ana.page.reload();
  await ana.sees('Last written', ana.dialog);
});
