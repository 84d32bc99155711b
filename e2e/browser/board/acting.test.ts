import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { Person, PHONE } from '../../testing/browser.ts';
import { test } from '../../testing/fixture.ts';
import { MapTable } from '../../testing/map-table.ts';

/** Counts from now on the banners that are shown and the tones that are played. */
function watch(page: Page): Promise<void> {
  return page.evaluate(() => {
    const seen = Object.assign(window, { names: [] as string[], tones: 0 });
    document.addEventListener('animationstart', ({ animationName, target }) => {
      if (animationName === 'name-banner') seen.names.push(`${(target as Element).textContent}`);
    });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      seen.tones++;
      start.call(this, when);
    };
  });
}

test('a big technique is named once, is heard only on request, and gives way to reduced motion', async ({
  server,
  browser,
}) => {
  const table = await MapTable.make(server.url, 'naruto-wars');
  const blast = { name: 'Red Dawn', area: 'radius', size: 5, save: 'ref', damage: 1, damageType: 'fire' };
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 10, height: 8 } },
    { type: 'enter-scene', scene: 'yard' },
    {
      type: 'add-character',
      character: 'aki',
      sheet: { name: 'Aki', at: [2, 3], weapons: { fist: { damage: 1 } }, jutsu: { blast } },
    },
  );
  const { page } = await table.open(browser, await table.player('Ann', 'aki'), PHONE);
  const ann = new Person(page);
  const cast = () => table.do({ type: 'jutsu', actor: 'aki', jutsu: 'blast', aim: [6, 3] });
  const seen = () => page.evaluate('({ names, tones })');
  await page.locator('.board-world[style*="--zoom"]').waitFor({ state: 'attached' });
  await page.locator('.offer [data-icon="fist"] path[d]').waitFor({ state: 'attached' });
  await watch(page);

  await cast();
  await table.do({ type: 'undo' });
  await expect.poll(seen).toEqual({ names: ['Red Dawn'], tones: 0 });
  await page.locator('.name-banner').waitFor({ state: 'detached' });

  await ann.press('Menu');
  await ann.press('Settings');
  await page.getByLabel('Play the sounds of a fight').check();
  await page.keyboard.press('Escape');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await cast();
  await expect.poll(() => page.evaluate('tones')).toBeGreaterThan(0);
  expect(await seen()).toMatchObject({ names: ['Red Dawn'] });
});
