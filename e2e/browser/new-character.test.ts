import sharp from 'sharp';
import { expect } from 'vitest';
import { PHONE } from '../testing/browser.ts';
import { step, test } from '../testing/fixture.ts';

test('a ninja is made on a phone, ends in a card, and is given a cropped picture', async ({ server, browser }) => {
  const [gm, ana] = await Promise.all([browser.person(), browser.person(PHONE)]);
  const choose = (name: string | RegExp) => ana.dialog.getByRole('radio', { name }).check();
  await ana.join(await gm.openTable(server.url, 'Naruto Wars', 'The bridge'), 'Ana');

  await step('a name, a look and a village outlast a reload', async () => {
    await ana.press('Make a character');
    await ana.fill('Name', 'Kaede');
    await choose('Freckles');
    await ana.press('Next');
    await choose(/^Heron Ford/);
    await ana.page.reload();
    await ana.press('Make a character');
    expect(await ana.dialog.getByRole('radio', { name: 'Freckles' }).isChecked()).toBe(true);
    await ana.press('Next');
    await ana.press('Next');
  });

  await step('hit points follow the way of fighting and the level', async () => {
    await choose(/^Striker/);
    await ana.fill('Level', 5);
    await expect.poll(() => ana.dialog.getByLabel('Hit points').inputValue()).toBe('44');
    expect(await ana.violations()).toEqual([]);
    await ana.press('Create');
    await ana.dialog.getByRole('img', { name: /^Kaede, Striker · Level 5, Heron Ford, .* 44/ }).waitFor();
    const [saved] = await Promise.all([ana.page.waitForEvent('download'), ana.press('Save as a picture')]);
    expect(await sharp(await saved.path()).metadata()).toMatchObject({ format: 'png', width: 750 });
    await ana.finish('Done');
  });

  await step('only the cropped square is uploaded', async () => {
    await ana.press('Sheet');
    await ana.press('Edit');
    await ana.press('Change the face');
    const buffer = await sharp({ create: { width: 800, height: 400, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    await ana.dialog.locator('input[type=file]').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
    await ana.button(/^The picture/).press('+');
    expect(await ana.violations()).toEqual([]);
    const [upload] = await Promise.all([ana.page.waitForResponse(/\/pictures$/), ana.press('Use this picture')]);
    expect(await upload.json()).toMatchObject({ width: 348, height: 348 });
    await gm.page.locator('.character-card .avatar img[src^="blob:"]').waitFor();
  });
});
