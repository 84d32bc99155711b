import { expect } from 'vitest';
import { DESKTOP, type Person, PHONE, type TestBrowser } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { hosted } from '../testing/hosted.ts';
import { MapTable } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';
import type { TestServer } from '../testing/server.ts';

async function play(
  server: TestServer,
  browser: TestBrowser,
  ruleset: string,
  sheet = {},
  device = PHONE,
): Promise<{ table: MapTable; gm: Person; ana: Person }> {
  const table = await MapTable.make(server.url, ruleset);
  await table.do(
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', ...sheet } },
    { type: 'add-character', character: 'daichi', sheet: { name: 'Daichi', ...sheet } },
    { type: 'add-character', character: 'guard', sheet: { name: 'Guard', side: 'foes', hp: 20 } },
    { type: 'add-character', character: 'cook', sheet: { name: 'Cook', side: 'foes' } },
  );
  const token = await table.player('Ana', 'aki');
  const [gm, ana] = await Promise.all([seated(browser, table, table.token), seated(browser, table, token, device)]);
  return { table, gm, ana };
}

test('the tour is shown once, and again when asked for', async ({ server, browser }) => {
  const { gm, ana } = await play(server, browser, 'naruto-wars');
  await gm.sees('First, your players.', gm.region('Tour'));
  for (let tip = 1; tip < 5; tip++) await ana.press('Next tip');
  await ana.press('Finish the tour');
  await ana.page.reload();
  await ana.actions.waitFor();
  expect(await ana.region('Tour').count()).toBe(0);
  await ana.press('Menu');
  await ana.press('Take the tour');
  await ana.sees('1/5', ana.region('Tour'));
});

test('the palette, the shortcuts and a roll lead to the Health dialog and the rules', async ({ server, browser }) => {
  const { table, gm, ana } = await play(server, browser, 'naruto-wars');
  const { keyboard } = gm.page;
  await keyboard.press('Control+k');
  await keyboard.type('guard health\n');
  await gm.fill('Amount', 7);
  // It shows only for a moment, so the watch begins before the key is pressed.
  await Promise.all([
    ana.page.waitForFunction(() => document.querySelector('.wound[data-hp="−7"]')),
    keyboard.press('Enter'),
  ]);
  await gm.dialog.waitFor({ state: 'detached' });
  await expect.poll(() => gm.button(/^Guard/).innerText()).toContain('13/20');
  await keyboard.press('Control+z');
  await expect.poll(() => gm.button(/^Guard/).innerText()).toContain('20/20');

  await table.do({ type: 'check', actor: 'guard', skill: 'spot' });
  await gm.press(/d20 shows/, gm.log);
  const title = await gm.log.getByRole('note').locator('b').first().innerText();
  await gm.press('See it in the rules');
  expect(await gm.dialog.locator('[aria-current=true] h4').innerText()).toBe(title);
  await gm.finish();

  await gm.menu('House rules');
  await gm.dialog.getByRole('checkbox', { name: 'Massive damage' }).uncheck();
  await gm.finish('Announce changes');
  await ana.menu('Rules');
  await ana.dialog.getByRole('radio', { name: 'House' }).check();
  expect(await ana.dialog.getByRole('article').innerText()).toContain('Massive damage: No');
  await ana.fill('Search the rules', 'no such thing at all zz');
  await ana.sees('Nothing found.');

  await keyboard.press('?');
  await gm.dialog.getByLabel('Use single-key shortcuts').uncheck();
  await gm.finish();
  await keyboard.press('/');
  expect(await gm.page.getByLabel('Chat').inputValue()).toBe('');
});

test('a chime calls a player who asked for one, once a turn', async ({ server, browser }) => {
  const { table, ana } = await play(server, browser, 'naruto-wars', {}, DESKTOP);
  await ana.page.evaluate(`{
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
  }`);
  const notes = () => ana.page.evaluate('window.notes');
  await table.do({ type: 'start-combat', order: ['aki', 'guard'] });
  await ana.sees('Your turn');
  expect(await notes()).toBe(0);
  await ana.menu('Settings');
  await ana.dialog.getByLabel('Play a chime').check();
  await expect.poll(notes).toBe(2);
  await table.do({ type: 'end-turn' }, { type: 'end-turn' });
  await expect.poll(notes).toBe(4);
});

test('a notice calls a player who is in another window', async ({ server, browser }) => {
  const { table, ana } = await play(server, browser, 'naruto-wars', {}, { ...DESKTOP, permissions: ['notifications'] });
  await ana.menu('Settings');
  await ana.dialog.getByLabel('Show a notice').check();
  // A driven page always believes that it has the focus.
  await ana.page.evaluate('navigator.serviceWorker.ready.then(() => { document.hasFocus = () => false; })');
  // Polling the list of notices races with putting one up, so they are noted as the browser accepts them.
  const shown = await ana.page.evaluateHandle(() => {
    const titles: string[] = [];
    const { showNotification } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
      await showNotification.call(this, title, options);
      titles.push(title);
    };
    return titles;
  });
  await table.do({ type: 'start-combat', order: ['aki', 'guard'] });
  await expect.poll(() => shown.jsonValue()).toEqual(['Your turn']);
});

test('a phone catches up after being frozen, and sends once what was done offline', async ({ browser }) => {
  const server = await hosted();
  const { table, ana } = await play(server, browser, 'naruto-wars');
  // Icons and faces may still be on their way.
  browser.allow(/Failed to load resource: net::/);
  const phone = await ana.page.context().newCDPSession(ana.page);
  await phone.send('Page.setWebLifecycleState', { state: 'frozen' });
  await server.restart();
  await table.do({ type: 'start-combat', order: ['aki', 'guard'] });
  await phone.send('Page.setWebLifecycleState', { state: 'active' });
  await ana.sees('Your turn');

  await ana.button(/^End turn/, ana.actions).waitFor();
  await ana.page.context().setOffline(true);
  await ana.sees('Offline');
  await ana.press(/^End turn/, ana.actions);
  expect((await table.view()).combat).toEqual({ round: 1, turn: 'aki' });
  await ana.page.context().setOffline(false);
  await ana.sees("Guard's turn");
  expect((await table.view()).combat).toEqual({ round: 1, turn: 'guard' });
});

test('Chromium finds nothing in the page that stops it being installed', async ({ server, browser }) => {
  const ana = await browser.person(PHONE);
  await ana.page.goto(server.url);
  const phone = await ana.page.context().newCDPSession(ana.page);
  const { errors, data = '' } = await phone.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { installabilityErrors } = await phone.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = Buffer.from(await (await fetch(server.url + src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('earlier pages of the log are shown on request', async ({ server, browser }) => {
  const { table, gm } = await play(server, browser, 'naruto-wars');
  await table.do(...Array.from({ length: 70 }, (_, index) => ({ type: 'say', text: `Line ${index}.` })));
  await gm.sees('Line 69.', gm.log);
  await gm.page.reload();
  await gm.sees('Line 69.', gm.log);
  expect(await gm.log.getByText('Line 0.').count()).toBe(0);
  await gm.press('Show earlier');
  await gm.sees('Line 0.', gm.log);
  expect(await gm.log.getByText(/^Line \d+\.$/).count()).toBe(70);
});

test('a page that was frozen takes in all that it missed at once', async ({ server, browser }) => {
  const { table, gm } = await play(server, browser, 'naruto-wars');
  const devTools = await gm.page.context().newCDPSession(gm.page);
  await devTools.send('Debugger.enable');
  await devTools.send('Debugger.pause');
  await table.do(...Array.from({ length: 150 }, (_, index) => ({ type: 'say', text: `Line ${index}.` })));
  await devTools.send('Debugger.disable');
  await gm.sees('Line 149.', gm.log);
  expect(await gm.log.getByText(/^Line \d+\.$/).count()).toBe(150);
});

test('while a roll waits, notes can be edited; the GM settles it; a standing answer stops the asking', async ({
  server,
  browser,
}) => {
  const { table, gm, ana } = await play(server, browser, 'naruto-wars', { actionPoints: 5 });
  const check = { type: 'check', actor: 'aki', skill: 'spot' };
  await table.do(check, { ...check, actor: 'daichi' });
  await ana.press('Sheet');
  await ana.press('Edit');
  await ana.fill('Notes', 'Owes the ferryman.');
  await ana.press('Save');
  await ana.button('Edit').waitFor();
  await ana.press('Edit');
  await ana.fill('Hit points', 3);
  await ana.press('Save');
  await ana.sees('has a roll waiting', ana.dialog);
  await ana.press('Cancel');
  await ana.sees('Owes the ferryman.', ana.dialog);
  await ana.finish();

  await gm.press('Settle all with the defaults');
  await ana.questions.waitFor({ state: 'detached' });
  await table.do(check);
  await ana.press("Keep, and don't ask again", ana.questions);
  await ana.questions.waitFor({ state: 'detached' });
  await table.do(check);
  expect((await table.view()).pending).toEqual({});
});

test('the GM ticks who could notice a sneak', async ({ server, browser }) => {
  const { gm, ana } = await play(server, browser, 'ninja-vs-samurai');
  await ana.press(/^Sneak/, ana.actions);
  await gm.questions.getByRole('checkbox', { name: 'Cook' }).uncheck();
  await gm.press('Go on', gm.questions);
  await gm.sees('Guard · Awareness', gm.log);
  expect(await gm.log.getByText('Cook · Awareness').count()).toBe(0);
});

test("a poll about an ally's die is answered on a phone without scrolling", async ({ server, browser }) => {
  const { table, gm, ana } = await play(server, browser, 'eighteen-rules', { inspiration: 1 });
  await table.do({ type: 'check', actor: 'daichi', ability: 'pow' });
  const spend = ana.button('Spend', ana.questions);
  const box = await spend.boundingBox();
  expect(box && box.y + box.height).toBeLessThan(844);
  await spend.click();
  await gm.press('Let it stand', gm.questions);
  await ana.sees('Aki spends Inspiration.', ana.log);
});

test('a server with a host key asks for it, and says when it is wrong', async ({ browser }) => {
  const guarded = await hosted({ args: ['--host-key', 'a-long-enough-host-key'] });
  const gm = await browser.person();
  await gm.page.goto(guarded.url);
  await gm.press('New table of Naruto Wars');
  const key = gm.dialog.getByLabel('Host key');
  await key.fill('wrong');
  await gm.press('Open the table');
  await gm.sees(/host key/i, gm.dialog.getByRole('alert'));
  await expect.poll(() => browser.errors).toEqual([expect.stringMatching(/status of 40[13]/)]);
  browser.errors.length = 0;
  await key.fill('a-long-enough-host-key');
  await gm.finish('Open the table');
  await gm.sees('Nobody is here yet');
});
