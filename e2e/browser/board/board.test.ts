import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PHONE } from '../../testing/browser.ts';
import { test } from '../../testing/fixture.ts';
import { hosted } from '../../testing/hosted.ts';
import { drag, MapTable, onScreen } from '../../testing/map-table.ts';
import type { TestServer } from '../../testing/server.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const click = async (page: Page, x: number, y: number) => page.mouse.click(...(await onScreen(page, x, y)));

async function gatehouse(server: TestServer) {
  const table = await MapTable.make(server.url, 'eighteen-rules');
  const map = {
    width: 10,
    height: 6,
    rooms: [{ rect: [5, 0, 5, 6], look: 'tatami', name: 'Barracks' }],
    doors: [{ from: [5, 2], to: [5, 3] }],
  };
  await table.do(
    { type: 'add-scene', scene: 'gate', name: 'Gatehouse', fog: true, map },
    { type: 'enter-scene', scene: 'gate' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [1, 2] } },
    { type: 'add-character', character: 'sentry', sheet: { name: 'Sentry', side: 'enemies', at: [8, 2] } },
  );
  const placeOf = async (id: string) => (await table.view()).characters[id]?.at;
  return { table, placeOf, token: await table.player('Ann', 'aki') };
}

test('a player opens a door, and sees a guard of whom nothing had been sent', async ({ browser }) => {
  const server = await hosted();
  const { table, token, placeOf } = await gatehouse(server);
  const { page, received } = await table.open(browser, token);
  await drag(page, [1.5, 2.5], [4.5, 2.5]);
  await expect.poll(() => placeOf('aki')).toEqual([4, 2]);
  expect(received.join()).toContain('Gatehouse');
  expect(received.join()).not.toMatch(/sentry|barracks/i);

  await button(page, 'Open the door').waitFor();
  await click(page, 5, 2.5);
  await button(page, 'Token list').click();
  await page.getByRole('region', { name: 'Tokens' }).getByText('Sentry').waitFor();
  expect(received.join()).toContain('Barracks');

  await click(page, 5, 2.5);
  await expect.poll(async () => (await table.view(token)).characters.sentry).toBeUndefined();
  const { fog } = await table.view(token);
  expect(fog?.explored).not.toBe(fog?.visible);
  await server.restart();
  expect((await table.view(token)).fog).toEqual(fog);
});

test('on a phone a tap shows the cost, and a second confirms the move', async ({ server, browser }) => {
  const { table, token, placeOf } = await gatehouse(server);
  const { page } = await table.open(browser, token, PHONE);
  await page.touchscreen.tap(...(await onScreen(page, 1.5, 2.5)));
  await page.touchscreen.tap(...(await onScreen(page, 3.5, 2.5)));
  await page.locator('.board-bar').getByText('Aki: 10 ft').waitFor();
  expect(await placeOf('aki')).toEqual([1, 2]);
  await page.locator('.board-bar').getByRole('button', { name: 'Move' }).tap();
  await expect.poll(() => placeOf('aki')).toEqual([3, 2]);
});

test('a tap on a far door walks there and opens it, and a door at hand has a button', async ({ server, browser }) => {
  const { table, token, placeOf } = await gatehouse(server);
  const { page } = await table.open(browser, token, PHONE);
  const door = async () => Object.values((await table.view()).doors)[0]?.state;
  await page.touchscreen.tap(...(await onScreen(page, 5, 2.5)));
  await button(page, 'Move and open').tap();
  await expect.poll(door).toBe('open');
  expect(await placeOf('aki')).toEqual([4, 2]);
  await table.do({ type: 'door', door: Object.keys((await table.view()).doors)[0], state: 'closed' });
  await button(page, 'Open the door').tap();
  await expect.poll(door).toBe('open');
});

test('a tap behind a shut door leads to that door', async ({ server, browser }) => {
  const { table, token, placeOf } = await gatehouse(server);
  await table.do({ type: 'edit-scene', scene: 'gate', fog: false });
  const { page } = await table.open(browser, token, PHONE);
  await page.touchscreen.tap(...(await onScreen(page, 6.5, 4.5)));
  await button(page, 'Move and open').tap();
  await expect.poll(async () => Object.values((await table.view()).doors)[0]?.state).toBe('open');
  expect(await placeOf('aki')).toEqual([4, 2]);
});

test('a tap on the map does not press the button that it brings up', async ({ server, browser }) => {
  const { table, token, placeOf } = await gatehouse(server);
  await table.do({ type: 'edit-scene', scene: 'gate', fog: false });
  const { page } = await table.open(browser, token, PHONE);
  await page.touchscreen.tap(...(await onScreen(page, 6.5, 2.5)));
  const { x, y, width, height } = await button(page, 'Move and open').boundingBox();
  await button(page, 'Never mind').tap();
  const under = [x + width / 2, y + height / 2];
  // The map is slid until the barracks lie where that button was.
  const [grip, room] = [await onScreen(page, 3.5, 2.5), await onScreen(page, 7.5, 5.5)];
  await page.mouse.move(...grip);
  await page.mouse.down();
  await page.mouse.move(grip[0] + under[0] - room[0], grip[1] + under[1] - room[1], { steps: 4 });
  await page.mouse.up();
  await page.touchscreen.tap(...under);
  await button(page, 'Never mind').tap();
  expect(await placeOf('aki')).toEqual([1, 2]);
});

test('the keyboard moves a token and opens a door', async ({ server, browser }) => {
  const { table, token, placeOf } = await gatehouse(server);
  const { page } = await table.open(browser, token);
  await button(page, 'Token list').press('Enter');
  await button(page, 'Move Aki').press('Enter');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await page.getByText('column 4, row 2: Closed door east').waitFor({ state: 'attached' });
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => placeOf('aki')).toEqual([4, 2]);
  await button(page, 'Token list').press('Enter');
  await page.getByRole('button', { name: /^Closed door/ }).press('Enter');
  await page.getByRole('button', { name: /^Sentry.*20 ft east of Aki/ }).waitFor();
});

test('the GM draws, erases, places and reveals, and a display only watches', async ({ server, browser }) => {
  const { table, token, placeOf } = await gatehouse(server);
  const { page } = await table.open(browser, table.token);
  const count = async (part: 'walls' | 'doors') => Object.keys((await table.view())[part]).length;
  const wallsAlongFour = async () =>
    Object.values((await table.view()).walls).flatMap(({ segment }) =>
      segment[0] === 4 && segment[2] === 4 ? [segment] : [],
    );
  await drag(page, [8.5, 2.5], [7.5, 4.5]);
  await expect.poll(() => placeOf('sentry')).toEqual([7, 4]);
  await button(page, 'Draw').click();
  await drag(page, [3.5, 3.5], [2.5, 4.5]);
  await expect.poll(() => count('walls')).toBe(8);
  await button(page, 'Door').click();
  await click(page, 3.5, 3.1);
  await expect.poll(() => count('doors')).toBe(2);
  await button(page, 'Erase').click();
  await click(page, 4, 4.5);
  await expect.poll(wallsAlongFour).toEqual([[4, 3, 4, 4]]);
  await page.getByLabel('Whole walls').check();
  await click(page, 2, 4.5);
  await expect.poll(() => count('walls')).toBe(7);
  await button(page, 'Fog').click();
  await drag(page, [6.5, 3.5], [8.5, 4.5]);
  await expect.poll(async () => (await table.view(token)).characters.sentry?.at).toEqual([7, 4]);

  const display = await table.open(browser, await table.display());
  await onScreen(display.page, 0, 0);
  expect(await display.page.locator('.board button').count()).toBe(0);
  await button(page, 'Ping').click();
  await Promise.all([display.page.locator('.board-ping').waitFor(), click(page, 3, 2)]);
});

test('the GM selects several tokens, and moves, hurts, hides and removes them as one', async ({ server, browser }) => {
  const { table, token, placeOf } = await gatehouse(server);
  await table.do(
    { type: 'place', target: 'sentry', at: [3, 1] },
    { type: 'add-character', character: 'dog', sheet: { name: 'Dog', side: 'enemies', hp: 9, at: [4, 2] } },
  );
  const { page } = await table.open(browser, table.token);
  const seen = async () => Object.keys((await table.view(token)).characters);
  await page.keyboard.down('Shift');
  await drag(page, [2.5, 0.5], [4.5, 3.5]);
  await page.keyboard.up('Shift');
  await page.getByText('2 selected').waitFor();
  await drag(page, [3.5, 1.5], [2.5, 3.5]);
  await expect
    .poll(() => Promise.all(['sentry', 'dog'].map(placeOf)))
    .toEqual([
      [2, 3],
      [3, 4],
    ]);
  await page.locator('.board-bar').getByRole('button', { name: 'Hurt or heal' }).click();
  await page.getByLabel('Amount').fill('4');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await table.view()).characters.dog?.hp).toBe(5);
  await button(page, 'Hide').last().click();
  await expect.poll(seen).toEqual(['aki']);
  await button(page, 'Show').click();
  await expect.poll(seen).toHaveLength(3);

  await button(page, 'Token list').press('Enter');
  await page.getByRole('region', { name: 'Tokens' }).getByRole('button', { name: /^Dog/ }).press('Enter');
  await page.getByText('1 selected').waitFor();
  const { violations } = await new AxeBuilder({ page }).include('.board').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await button(page, 'Remove').press('Enter');
  await expect.poll(seen).toEqual(['aki', 'dog']);

  await table.do({ type: 'start-combat' });
  await button(page, 'Add enemies').click();
  await button(page, 'Add 3').click();
  await page.getByText('Tap the map to place Guard 1 and 2 more.').waitFor();
  await click(page, 1.5, 4.5);
  await button(page, 'Join the fight').click();
  await expect.poll(async () => (await table.view(token)).order).toHaveLength(5);
});

test("the GM's tools stay on screen in a fight of thirty, and the notes lead on to the next scene", async ({
  server,
  browser,
}) => {
  const { table } = await gatehouse(server);
  const crowd = Array.from({ length: 28 }, (_, i) => ({ type: 'add-character', sheet: { name: `Guard ${i}` } }));
  await table.do(
    { type: 'edit-scene', scene: 'gate', notes: 'THE DOOR. It creaks.' },
    { type: 'add-scene', scene: 'yard', name: 'Yard' },
    { type: 'add-scene', scene: 'keep', name: 'Keep' },
    { type: 'batch', commands: crowd },
    { type: 'start-combat' },
  );
  const { page } = await table.open(browser, table.token);
  for (const name of ['Next turn', 'Call for a roll', 'End the scene']) {
    const { y = -1, height = 0 } = (await button(page, name).boundingBox()) ?? {};
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThanOrEqual(900);
  }
  await button(page, 'End combat').click();
  await button(page, 'Go on: Yard').click();
  await expect.poll(async () => (await table.view()).table.scene).toBe('yard');
  // The yard has no notes.
  await button(page, 'Go on: Keep').click();
  await expect.poll(async () => (await table.view()).table.scene).toBe('keep');
});

test('an aimed area warns of allies, and those it catches are its targets', async ({ server, browser }) => {
  const { table, token } = await gatehouse(server);
  const techniques = {
    blast: { name: 'Blast', area: { shape: 'radius', size: 5 }, range: 60, save: 'dex', damage: 8 },
  };
  await table.do(
    { type: 'set', target: 'aki', sheet: { techniques } },
    { type: 'place', target: 'sentry', at: [3, 3] },
    { type: 'add-character', character: 'ben', sheet: { name: 'Ben', at: [3, 1] } },
  );
  const { page, received } = await table.open(browser, token);
  const actions = page.getByRole('region', { name: 'Actions', exact: true });
  await actions.getByRole('button', { name: /^Blast/ }).click();
  await page.locator('.board-bar').getByText('Tap the map to aim.').waitFor();
  await page.getByRole('application').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await page.locator('.board-bar').getByText('Catches Sentry, Ben. Your own side is caught: Ben.').waitFor();
  await button(page, 'Token list').click();
  const { violations } = await new AxeBuilder({ page }).include('.board').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await actions.getByRole('button', { name: 'Roll', exact: true }).click();
  await expect.poll(() => received.join()).toMatch(/Against Sentry.*Against Ben/);
});

test('panning paints nothing, and zooming does', async ({ server, browser }) => {
  const { table } = await gatehouse(server);
  const { page } = await browser.person();
  await page.clock.install();
  await page.goto(table.link(table.token));
  await onScreen(page, 0, 0);
  await page.waitForLoadState('networkidle');
  // What is put off until the hand rests is done now.
  const rest = () => page.clock.runFor(1_000);
  await rest();
  const [before] = await onScreen(page, 0, 0);
  await page.evaluate(`{
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.paintings = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...rect) {
      window.paintings++;
      clearRect.apply(this, rect);
    };
  }`);
  await drag(page, [3.5, 4.5], [4.5, 4.5]);
  await rest();
  expect((await onScreen(page, 0, 0))[0]).toBeGreaterThan(before);
  expect(await page.evaluate('paintings')).toBe(0);
  await button(page, 'Zoom in').click();
  await expect.poll(() => page.evaluate('paintings')).toBeGreaterThan(0);
});

test('a bad file is refused with its reason, and a Universal VTT file becomes a scene', async ({ server, browser }) => {
  const { table } = await gatehouse(server);
  const { page } = await table.open(browser, table.token);
  const choose = (name: string, text: string) =>
    page.getByLabel('File', { exact: true }).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByRole('tab', { name: 'Scenes' }).click();
  await button(page, 'New scene').click();
  await page.getByLabel('Map', { exact: true }).selectOption({ label: 'A picture or a Universal VTT file' });
  browser.allow(/status of 400/);
  await choose('trick.png', '<svg onload="alert(1)"/>');
  await page
    .getByRole('alert')
    .getByText(/not a PNG, JPEG/)
    .waitFor();
  const tower = {
    resolution: { map_size: { x: 6, y: 4 } },
    line_of_sight: [
      [
        { x: 1, y: 1 },
        { x: 4, y: 1 },
      ],
    ],
  };
  await choose('old-tower.dd2vtt', `\uFEFF${JSON.stringify(tower)}`);
  await page.getByText('6 × 4 cells. Walls: 1.').waitFor();
  await button(page, 'Prepare scene').click();
  await button(page, 'Bring the party in').click();
  await expect.poll(async () => (await table.view()).characters.aki?.at).toEqual([3, 3]);
});
