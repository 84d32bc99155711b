import { readFileSync } from 'node:fs';
import type { Locator, Request } from 'playwright-core';
import { describe, expect } from 'vitest';
import { makeTable } from '../../src/server/testing/client.ts';
import { DIALOGS } from '../../src/web/table/dialogs.ts';
import { DESKTOP, type Person, PHONE, type TestBrowser } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { MapTable } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';
import type { TestServer } from '../testing/server.ts';

/** A 1440 x 900 window at 200% zoom. */
const ZOOMED = { width: 720, height: 450 };

async function watched(browser: TestBrowser, device = DESKTOP): Promise<[Person, Request[]]> {
  const person = await browser.person(device);
  const requests: Request[] = [];
  person.page.on('request', (request) => requests.push(request));
  return [person, requests];
}

function expectNoOtherHost(server: TestServer, requests: Request[]): void {
  expect(requests.length).toBeGreaterThan(10);
  expect(requests.map((request) => request.url()).filter((url) => new URL(url).origin !== server.url)).toEqual([]);
}

/** The GM of a new table of The Deep Measure. */
async function atTheCastle(server: TestServer, browser: TestBrowser): Promise<[Person, Request[]]> {
  const seat = await makeTable(server.url, { ruleset: 'ninja-vs-samurai', mission: 'the-deep-measure' });
  const [gm, requests] = await watched(browser);
  await gm.page.goto(`${new MapTable(seat).link(seat.token)}&invite=${seat.invite}`);
  await gm.page.getByRole('application').waitFor();
  return [gm, requests];
}

/** Rows that are meant to be swiped, such as tabs, do not count; the page, its panes and a dialog do. */
function overflowing({ page }: Person): Promise<string[]> {
  return page
    .locator('html, .middle, .side-panel, .roster, .dock, .questions, .log-scroller, .menu, dialog, .dialog-body')
    .evaluateAll((parts) =>
      parts
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ tagName, className }) => `scrolls sideways: ${tagName} ${className}`),
    );
}

/** Axe in both themes, and then sideways scrolling at 200% zoom. */
async function check(person: Person, screen: string) {
  const { page } = person;
  const size = page.viewportSize() ?? ZOOMED;
  const faults = await person.violations();
  await page.setViewportSize(ZOOMED);
  await page.locator('.table.wide').waitFor({ state: 'detached' });
  faults.push(...(await overflowing(person)));
  await page.setViewportSize(size);
  expect.soft(faults, screen).toEqual([]);
}

async function checkDialog(person: Person, name: string) {
  await person.dialog.waitFor();
  await check(person, name);
  // Last first, since tabs within a tab go when it is left.
  for (const tab of (await person.dialog.getByRole('tab', { selected: false }).allInnerTexts()).toReversed()) {
    await person.dialog.getByRole('tab', { name: tab, exact: true }).click();
    await check(person, `${name}: ${tab}`);
  }
  await person.finish();
}

test('the first load is under 250 KB of script, without the board or the charts', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'naruto-wars');
  const [gm, requests] = await watched(browser);
  await gm.page.goto(table.link(table.token));
  await gm.sees('Nobody is here yet');
  await gm.page.waitForLoadState('networkidle');
  const scripts = requests.filter((request) => request.resourceType() === 'script');
  const sizes = await Promise.all(scripts.map(async (request) => (await request.sizes()).responseBodySize));
  const sent = sizes.reduce((sum, size) => sum + size, 0);
  expect(sent).toBeGreaterThan(50_000);
  expect(sent).toBeLessThan(250_000);

  const libraries = () => {
    const paths = requests.map((request) => new URL(request.url()).pathname).filter((path) => path.endsWith('.js'));
    const code = paths.map((path) => readFileSync(new URL(`../../dist/web${path}`, import.meta.url), 'utf8')).join();
    return ['konvajs', 'uplot'].filter((library) => code.includes(library));
  };
  expect(libraries()).toEqual([]);
  await gm.menu('Dice odds');
  await gm.finish();
  await table.do({ type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 8, height: 8 } });
  await gm.press(/^Yard/);
  await expect.poll(libraries).toEqual(['konvajs', 'uplot']);
});

test('a whole fight is played by keyboard alone, and is announced', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'naruto-wars');
  // The dice are the server's own, so Aki cannot fall, and the guard falls at the first blow that lands.
  await table.do(
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', hp: 500, actionPoints: 5 } },
    { type: 'add-character', character: 'guard', sheet: { name: 'Guard', side: 'foes', hp: 1, defenseBonus: -20 } },
  );
  const gm = await seated(browser, table, table.token);
  const ana = await seated(browser, table, await table.player('Ana', 'aki'));
  const heard = () => ana.page.getByRole('log', { name: 'Announcements' }).innerText();

  async function tabTo({ page }: Person, control: Locator, key = 'Enter') {
    for (let presses = 0; !(await control.evaluate((one) => one === document.activeElement)); presses++) {
      expect(presses, `Tab reaches ${control}`).toBeLessThan(20);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press(key);
  }
  async function order(name: string) {
    await gm.page.keyboard.press('Control+k');
    await gm.page.keyboard.type(name);
    await gm.page.keyboard.press('Enter');
  }
  async function strike(person: Person, target: string) {
    await person.actions.locator('.offer:not(.blocked)', { hasText: 'Unarmed' }).waitFor();
    const key = await person.button(/^Unarmed/, person.actions).getAttribute('aria-keyshortcuts');
    await person.page.keyboard.press(`${key}`);
    await tabTo(person, person.actions.getByRole('radio', { name: target }), 'Space');
    await tabTo(person, person.button('Roll', person.actions));
    await person.actions.locator('form').waitFor({ state: 'detached' });
    if (Object.keys((await table.view()).pending).length === 0) return;
    await expect.poll(heard).toMatch(/d20/);
    await tabTo(person, person.button('Keep', person.questions));
    await person.questions.waitFor({ state: 'detached' });
  }

  await order('start combat');
  await expect.poll(heard).toMatch(/Initiative/i);
  const struck = new Set<string>();
  for (;;) {
    const turn = `${(await table.view()).combat?.turn}`;
    const person = turn === 'aki' ? ana : gm;
    await expect.poll(heard).toContain(turn === 'aki' ? 'Your turn' : "Guard's turn");
    // Aki waits for the guard to have had a blow.
    if (turn === 'guard' || struck.has('guard')) {
      await strike(person, turn === 'aki' ? 'Guard' : 'Aki');
      await expect.poll(heard).toMatch(turn === 'aki' ? /Aki.*1d20 \[\d+\]/ : /Guard.*\d/);
      struck.add(turn);
    }
    if ((await table.view()).characters.guard?.health === 'out') break;
    await person.button('End turn', person.actions).waitFor();
    await person.page.keyboard.press('e');
    await expect.poll(async () => (await table.view()).combat?.turn).not.toBe(turn);
  }
  await order('end combat');
  await ana.page.getByRole('list', { name: 'Turn order' }).waitFor({ state: 'detached' });
  await ana.page.keyboard.press('c');
  await ana.page.keyboard.type('Sorry, 1 scar.\n');
  await gm.sees('Sorry, 1 scar.', gm.log);
});

describe('axe finds nothing in either theme, nothing scrolls sideways at 200% zoom, and no other host is asked', () => {
  test('on the pages outside a table', async ({ server, browser }) => {
    const [gm, requests] = await watched(browser);
    await gm.page.goto(`${server.url}/odds`);
    await gm.page.locator('canvas').waitFor();
    await check(gm, 'odds');
    await gm.page.goto(`${server.url}/t/unknown`);
    await gm.sees('You have no seat here');
    await check(gm, 'no seat');
    await gm.page.goto(server.url);
    await gm.button('Play The Deep Measure').waitFor();
    await check(gm, 'home');
    await gm.press('Play The Deep Measure');
    await check(gm, 'new table');
    await gm.finish('Open the table');
    await gm.page.getByRole('application').waitFor();
    expectNoOtherHost(server, requests);
  });

  test('in every dialog of the menu', { timeout: 900_000 }, async ({ server, browser }) => {
    const [gm, requests] = await atTheCastle(server, browser);
    await check(gm, "the GM's table");
    await gm.press('Menu');
    await check(gm, 'menu');
    const buttons = gm.page.getByRole('navigation', { name: 'Menu' }).locator('[aria-haspopup=dialog]');
    const items = (await buttons.allInnerTexts()).map((text) => text.replace(/\n.*/s, ''));
    await gm.page.keyboard.press('Escape');
    expect(items).toEqual(expect.arrayContaining(Object.values(DIALOGS).flatMap(({ menu }) => menu?.label ?? [])));
    for (const item of items) {
      await gm.menu(item);
      await checkDialog(gm, item);
    }
    expect(requests.length).toBeGreaterThan(30);
    expectNoOtherHost(server, requests);
  });

  test('in every other dialog', async ({ server, browser }) => {
    const [gm, requests] = await atTheCastle(server, browser);
    const ways: Record<string, () => Promise<void>> = {
      note: async () => {
        await gm.page.getByRole('tab', { name: 'Mission' }).click();
        await gm.page.getByRole('list', { name: 'At hand' }).getByRole('button').first().click();
      },
      sheet: () => gm.press('Sheet'),
      print: () => gm.press('Sheet').then(() => gm.press('Print', gm.dialog)),
      vitals: () => gm.press('Health'),
      combat: () => gm.press('Choose who fights'),
      object: () =>
        gm.press('Token list').then(() => gm.press(/^Water gate/, gm.page.getByRole('list', { name: 'Objects' }))),
      editObject: () => gm.press('Add an object'),
      counter: () => gm.press('Add a counter'),
      belongings: () => gm.press('Belongings'),
      // Last, since it goes to a table of its own.
      pile: async () => {
        const table = await MapTable.make(server.url, 'tools-and-skills');
        await table.do(
          { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 4, height: 4 } },
          { type: 'enter-scene', scene: 'yard' },
          { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [1, 1] } },
          { type: 'drop', actor: 'aki', item: 'kunai' },
        );
        await gm.page.goto(table.link(table.token));
        await gm.press('Token list');
        await gm.press(/^Kunai/, gm.page.getByRole('list', { name: 'On the ground' }));
      },
    };
    const unlisted = Object.entries(DIALOGS).flatMap(([name, { menu }]) => (menu ? [] : name));
    expect(Object.keys(ways).sort()).toEqual(unlisted.sort());
    for (const [name, open] of Object.entries(ways)) {
      await open();
      await checkDialog(gm, name);
    }
    expectNoOtherHost(server, requests);
  });

  test("on a player's phone", async ({ server, browser }) => {
    const [gm, requests] = await atTheCastle(server, browser);
    const ana = await browser.person(PHONE);
    await ana.page.goto(await gm.invitation());
    await ana.fill('Your name', 'Ana');
    await check(ana, 'joining');
    await ana.press('Take a seat');
    await ana.button(/^Play Nagi/).waitFor();
    await check(ana, 'choosing a character');
    await ana.press(/^Play Nagi/);
    await ana.press(/^Persuade/, ana.actions);
    await ana.actions.getByRole('radio').first().check();
    await check(ana, 'composing');
    await ana.press('Cancel', ana.actions);
    await gm.press('Start combat');
    await ana.page.getByRole('list', { name: 'Turn order' }).waitFor();
    for (const pane of [/^Table/, /^Log/, /^Party/]) {
      await ana.press(pane, ana.page.getByRole('navigation', { name: 'Panes' }));
      await check(ana, `${pane}`);
    }
    await check(gm, "the GM's fight");
    expectNoOtherHost(server, requests);
  });
});
