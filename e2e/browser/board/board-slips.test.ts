import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { test } from '../../testing/fixture.ts';
import { drag, MapTable, onScreen } from '../../testing/map-table.ts';
import type { TestServer } from '../../testing/server.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const click = async (page: Page, x: number, y: number) => page.mouse.click(...(await onScreen(page, x, y)));

/** The party has seen only the small room at the left. */
async function yard(server: TestServer) {
  const table = await MapTable.make(server.url, 'eighteen-rules');
  const map = { width: 30, height: 8, rooms: [{ rect: [0, 0, 6, 8] }] };
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', fog: true, map },
    { type: 'add-scene', scene: 'tower', name: 'Tower', map: { width: 8, height: 8 } },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [1, 2] } },
    { type: 'add-character', character: 'spy', sheet: { name: 'Spy', side: 'foes', at: [4, 4], gmOnly: true } },
  );
  const token = await table.player('Ann', 'aki');
  return { table, token, cast: async () => (await table.view()).characters };
}

test('new enemies are placed by the next tap, although a Draw tool is open', async ({ server, browser }) => {
  const { table, cast } = await yard(server);
  const { page } = await table.open(browser, table.token);
  await button(page, 'Draw').click();
  await table.do({ type: 'add-character', character: 'dog', sheet: { name: 'Dog', side: 'foes' } });
  await page.getByText('Tap the map to place Dog.').waitFor();
  await click(page, 10.5, 3.5);
  await expect.poll(async () => (await cast()).dog?.at).toEqual([10, 3]);
  expect(Object.keys((await table.view()).features)).toHaveLength(1);
});

test("taps on another scene's map leave the selected character where they are", async ({ server, browser }) => {
  const { table, cast } = await yard(server);
  await table.do({ type: 'start-combat', order: ['aki'] });
  const { page } = await table.open(browser, table.token);
  await page.getByRole('tab', { name: 'Scenes' }).click();
  await page
    .getByRole('button', { name: /^Tower/ })
    .first()
    .click();
  await page.getByRole('application', { name: /Map of Tower/ }).waitFor();
  await click(page, 3.5, 3.5);
  expect(await page.getByText(/Tap the map to place|Place here/).count()).toBe(0);
  expect((await cast()).aki).toMatchObject({ scene: 'yard', at: [1, 2] });
});

test("hiding or removing a boxed fight spares the players' characters", async ({ server, browser }) => {
  const { table, cast } = await yard(server);
  await table.do({ type: 'set', target: 'spy', sheet: { gmOnly: false } });
  const { page } = await table.open(browser, table.token);
  await page.keyboard.down('Shift');
  await drag(page, [0.5, 0.5], [5.5, 6.5]);
  await page.keyboard.up('Shift');
  await button(page, 'Hide your 1').click();
  await expect.poll(async () => Object.values(await cast()).map(({ gmOnly }) => gmOnly)).toEqual([false, true]);
  await button(page, 'Remove your 1').click();
  await expect.poll(async () => Object.keys(await cast())).toEqual(['aki']);
});

test('resting on a hidden enemy before dragging it pings nobody', async ({ server, browser }) => {
  const { table, token, cast } = await yard(server);
  const player = await table.open(browser, token);
  const { page } = await table.open(browser, table.token);
  await onScreen(player.page, 0, 0);
  const hold = async (x: number, y: number) => {
    await page.mouse.move(...(await onScreen(page, x, y)));
    await page.mouse.down();
  };
  await hold(4.5, 4.5);
  await page.getByRole('menu', { name: 'Spy' }).waitFor();
  await page.mouse.move(...(await onScreen(page, 2.5, 6.5)), { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await cast()).spy?.at).toEqual([2, 6]);
  await hold(3.5, 0.5);
  const pings = () => player.received.filter((message) => message.includes('"type":"ping"'));
  await expect.poll(pings).toHaveLength(1);
  expect(JSON.parse(pings()[0]).at.map(Math.floor)).toEqual([3, 0]);
});

test('a shared display stays put for a ping in the fog, and shows the whole map when the fog goes', async ({
  server,
  browser,
}) => {
  const { table } = await yard(server);
  const display = (await table.open(browser, await table.display())).page;
  const { page } = await table.open(browser, table.token);
  const corner = await onScreen(display, 0, 0);
  await button(page, 'Ping').click();
  await Promise.all([display.locator('.board-ping').waitFor({ state: 'attached' }), click(page, 28, 4)]);
  expect(await onScreen(display, 0, 0)).toEqual(corner);
  const width = display.viewportSize()?.width ?? 0;
  expect((await onScreen(display, 30, 8))[0]).toBeGreaterThan(width);
  await table.do({ type: 'edit-scene', scene: 'yard', fog: false });
  await expect.poll(async () => (await onScreen(display, 30, 8))[0]).toBeLessThan(width);
});

test("an undo pressed offline leaves a player's later notes alone, and a redo brings an action back", async ({
  server,
  browser,
}) => {
  const { table, cast } = await yard(server);
  await table.do({ type: 'damage', target: 'aki', amount: 3 });
  const { page } = await browser.person();
  // Holds back what the page sends, as a dead line does.
  let held: (() => void)[] | undefined;
  await page.routeWebSocket(/live/, (socket) => {
    const toServer = socket.connectToServer();
    socket.onMessage((message) => (held ? held.push(() => toServer.send(message)) : toServer.send(message)));
  });
  await page.goto(table.link(table.token));
  await expect.poll(() => button(page, 'Undo').getAttribute('title')).toContain('Aki takes 3 damage');
  held = [];
  await button(page, 'Undo').click();
  await table.do({ type: 'edit-sheet', actor: 'aki', sheet: { notes: 'The gate is watched.' } });
  for (const send of held.splice(0)) send();
  held = undefined;
  await page.getByText(/nothing was undone/).waitFor();
  expect((await cast()).aki).toMatchObject({ hp: 7, notes: 'The gate is watched.' });
  await page.keyboard.press('Control+z');
  await expect.poll(async () => (await cast()).aki?.notes).toBe('');
  await button(page, 'Redo').click();
  await expect.poll(async () => (await cast()).aki?.notes).toBe('The gate is watched.');
});

test('a tap on a stranger offers the walk to them, and Escape on the map gives up an aim', async ({
  server,
  browser,
}) => {
  const { table, token, cast } = await yard(server);
  await table.do({ type: 'set', target: 'spy', sheet: { gmOnly: false } });
  const { page } = await table.open(browser, token);
  await click(page, 4.5, 4.5);
  await button(page, 'Go to Spy').click();
  await expect.poll(async () => (await cast()).aki?.at).toEqual([3, 3]);
  await page.getByRole('tab', { name: 'More' }).click();
  await button(page, /^Move/).click();
  await click(page, 2.5, 3.5);
  await button(page, 'Chosen on the map').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.composer').waitFor({ state: 'detached' });
  expect((await cast()).aki?.at).toEqual([3, 3]);
});
