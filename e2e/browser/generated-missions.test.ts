import { expect } from 'vitest';
import { PHONE } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';

test('on a phone, a mission is made, outlasts a reload, and is begun with no GM', async ({ server, browser }) => {
  const ana = await browser.person(PHONE);
  const briefing = ana.page.getByRole('article', { name: 'Briefing' });
  await ana.page.goto(server.url);
  await ana.press('Make a new mission for Naruto Wars');
  await ana.dialog.getByRole('radio', { name: 'Rescue' }).check();
  await ana.dialog.getByRole('radio', { name: 'Trivial' }).check();
  await ana.fill('Seed', 12);
  await ana.press('Make the mission');
  await briefing.getByText('Rescue · Trivial · Seed 12').waitFor({ timeout: 90_000 });
  expect(await ana.violations()).toEqual([]);
  const read = await briefing.innerText();
  await ana.page.reload();
  expect(await briefing.innerText()).toBe(read);
  await ana.press('Play alone');
  await ana.press(/^Play /, ana.actions);
  await ana.readUntil(ana.button(/^Hear .* out$/));
  await ana.press(/^Hear .* out$/);
  await ana.button('We will do it.').waitFor();
});
