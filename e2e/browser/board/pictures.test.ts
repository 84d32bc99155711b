import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { painted } from '../../../src/content/testing/pictures.ts';
import { makeTable } from '../../../src/server/testing/client.ts';
import { PHONE } from '../../testing/browser.ts';
import { test } from '../../testing/fixture.ts';
import { drag, MapTable, onScreen } from '../../testing/map-table.ts';
import type { TestServer } from '../../testing/server.ts';

/** A green yard, and a red room behind a door. */
async function house(server: TestServer) {
  const gm = await makeTable(server.url, { ruleset: 'eighteen-rules' });
  const file = await painted(2000, 1200, (x) => (x < 1000 ? [0, 200, 0] : [200, 0, 0]))
    .png()
    .toBuffer();
  const { id } = (await gm.call('POST', '/pictures', file)).body;
  const picture = { id, x: 0, y: 0, width: 10, height: 6 };
  const map = { width: 10, height: 6, picture, walls: [[5, 0, 5, 6]], doors: [{ id: 'in', from: [5, 2], to: [5, 3] }] };
  const table = new MapTable(gm);
  await table.do(
    { type: 'add-scene', scene: 'house', name: 'House', fog: true, map },
    { type: 'enter-scene', scene: 'house' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [4, 2] } },
  );
  return { gm, table, token: await table.player('Ann', 'aki') };
}

/** The colour in the middle of a cell on the ground's own canvas, which lies under the fog. */
async function groundAt(page: Page, x: number, y: number): Promise<string> {
  const place = await onScreen(page, x + 0.5, y + 0.5);
  const ground = page.locator('.board-stage canvas').first();
  const [red = 0, green = 0] = await ground.evaluate((canvas: HTMLCanvasElement, [across = 0, down = 0]) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    return [...(canvas.getContext('2d')?.getImageData((across - left) * scale, (down - top) * scale, 1, 1).data ?? [])];
  }, place);
  return green - red > 150 ? 'green' : red - green > 150 ? 'red' : 'neither';
}

test('a phone paints what is explored, and more once a door opens', async ({ server, browser }) => {
  const { table, token } = await house(server);
  const { page } = await table.open(browser, token, PHONE);
  await expect.poll(() => groundAt(page, 3, 2)).toBe('green');
  expect(await groundAt(page, 5, 2)).toBe('neither');
  await table.do({ type: 'door', door: 'in', state: 'open' });
  await expect.poll(() => groundAt(page, 5, 2)).toBe('red');
});

test('a step fetches only the tiles that it changes', async ({ server, browser }) => {
  const { table, token } = await house(server);
  const { page } = await table.open(browser, token);
  await expect.poll(() => groundAt(page, 3, 2)).toBe('green');
  await page.waitForLoadState('networkidle');
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url().replace(/.*\/tiles\//, '')));
  await table.do(
    { type: 'set', target: 'aki', sheet: { at: [3, 3] } },
    { type: 'fog', scene: 'house', change: 'reveal', rect: [6, 0, 1, 1] },
  );
  await expect.poll(() => groundAt(page, 6, 0)).toBe('red');
  const tiles = fetched.filter((path) => /^\d/.test(path));
  expect(['0/2/0', '1/1/0', '2/0/0']).toEqual(expect.arrayContaining(tiles));
  expect(tiles.length).toBeLessThanOrEqual(2);
});

test('a map and a portrait that fail to load are tried again', async ({ server, browser }) => {
  const { gm, table, token } = await house(server);
  const face = (
    await gm.call(
      'POST',
      '/pictures',
      await painted(9, 9, () => [0, 0, 200])
        .png()
        .toBuffer(),
    )
  ).body.id;
  await table.do({ type: 'set', target: 'aki', sheet: { portrait: face } });
  const { page } = await browser.person();
  browser.allow(/ERR_FAILED/);
  const failed = new Set<string>();
  await page.route('**/pictures/**', (route) => {
    const url = route.request().url();
    return failed.has(url) ? route.continue() : failed.add(url) && route.abort();
  });
  await page.goto(table.link(token));
  await expect.poll(() => groundAt(page, 3, 2)).toBe('green');
  await page.locator('.avatar img[src^="blob:"]').first().waitFor();
});

test('Room over a picture draws walls, and leaves the picture showing', async ({ server, browser }) => {
  const { table } = await house(server);
  const { page } = await table.open(browser, table.token);
  await page.getByRole('button', { name: 'Draw', exact: true }).click();
  await drag(page, [6.5, 1.5], [8.5, 3.5]);
  await expect.poll(async () => Object.keys((await table.view()).walls).length).toBe(5);
  expect((await table.view()).features).toEqual({});
  await expect.poll(() => groundAt(page, 7, 2)).toBe('red');
});
