import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { Person, PHONE } from '../../testing/browser.ts';
import { step, test } from '../../testing/fixture.ts';
import { drag, MapTable, onScreen } from '../../testing/map-table.ts';

const click = async (page: Page, x: number, y: number) => page.mouse.click(...(await onScreen(page, x, y)));

test('the GM posts a guard at night, and a player reads the danger before moving', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'ninja-vs-samurai');
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', fog: true, map: { width: 10, height: 8 } },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [2, 3] } },
    { type: 'add-character', character: 'sentry', sheet: { name: 'Sentry', side: 'foes', at: [4, 3], light: 1 } },
  );
  const characters = async () => (await table.view()).characters;
  const lights = async () => Object.values((await table.view()).lights);

  await step('the GM prepares', async () => {
    const gm = new Person((await table.open(browser, table.token)).page);
    await gm.press('Light and guards');
    await gm.press('Night');
    await gm.press('Lantern');
    await click(gm.page, 2.5, 4.5);
    await expect.poll(lights).toMatchObject([{ at: [2, 4], radius: 3 }]);
    await click(gm.page, 2.5, 4.5);
    await gm.press('Smaller');
    await expect.poll(lights).toMatchObject([{ radius: 2 }]);

    await gm.press('Guard');
    await click(gm.page, 4.5, 3.5);
    await gm.sees('Sentry sees all round');
    await drag(gm.page, [4.5, 4.8], [7.5, 3.5]);
    await gm.sees('Sentry faces east');
    await gm.press('Patrol');
    await click(gm.page, 8.5, 3.5);
    await gm.press('Done');
    await gm.press('Suspicious');
    const patrol = [4, 8].map((x) => [x, 3]);
    await expect.poll(characters).toMatchObject({ sentry: { patrol, conditions: ['suspicious'] } });
    expect(await gm.violations()).toEqual([]);
    await gm.press('Calm');
    await expect.poll(characters).toMatchObject({ sentry: { conditions: [] } });
    await gm.press('Select and move');
    await gm.press('Move the guards');
    await expect.poll(characters).toMatchObject({ sentry: { at: [7, 3] } });
  });

  await step('the player sneaks', async () => {
    await table.do({ type: 'set', target: 'aki', sheet: { conditions: ['hidden'] } });
    const ann = new Person((await table.open(browser, await table.player('Ann', 'aki'), PHONE)).page);
    await drag(ann.page, [2.5, 3.5], [9.5, 3.5]);
    await ann.button('Move').waitFor();
    await ann.sees(/Tested by Sentry \(/);
    await ann.press('Never mind');
    expect(await characters()).toMatchObject({ aki: { at: [2, 3] } });

    await ann.press('Token list');
    await ann.sees(/calm, faces east, patrols 2 stops, carries a light; .*in bright light/, ann.region('Tokens'));
    expect(await ann.violations()).toEqual([]);
    await ann.press(/^Lantern/, ann.region('Tokens'));
    await ann.press('Put out');
    await expect.poll(lights).toMatchObject([{ out: true }]);
  });
});
