import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { importTable, makeTable, type SeatClient } from '../../src/server/testing/client.ts';
import { DESKTOP, Person, PHONE, type TestBrowser } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { hosted } from '../testing/hosted.ts';
import { MapTable } from '../testing/map-table.ts';
import type { TestServer } from '../testing/server.ts';

const newTable = (server: TestServer): Promise<SeatClient> => makeTable(server.url, { ruleset: 'naruto-wars' });
const addressOf = (seat: SeatClient): string => `${seat.server}/t/${seat.table}`;
const linkTo = (seat: SeatClient): string => `${addressOf(seat)}#token=${seat.token}`;

async function visitor(browser: TestBrowser, url: string, device = DESKTOP): Promise<Person> {
  const person = await browser.person(device);
  await person.page.goto(url);
  return person;
}

/** Whose seat the page is in, by who is heard to speak. */
async function speaker(person: Person, gm: SeatClient): Promise<string | undefined> {
  const text = `Who am I? ${(await gm.log()).length}`;
  await person.say(text);
  await person.sees(text, person.log);
  return (await gm.log()).at(-1)?.seat;
}

async function cookiesSet({ page }: Person, count: number): Promise<void> {
  await expect.poll(() => page.context().cookies()).toHaveLength(count);
}

/** As Safari does after a week. */
async function clearStorage({ page }: Person): Promise<void> {
  await page.goto(new URL('/odds', page.url()).href);
  await page.evaluate(() => localStorage.clear());
}

test('cookies bring back every seat of every table, and a site on another port gets nothing from them', async ({
  server,
  browser,
}) => {
  const [gm, other] = [await newTable(server), await newTable(server)];
  const [ann, bo] = [await other.seatAnother('Ann'), await other.seatAnother('Bo')];
  const person = await visitor(browser, server.url);
  for (const [index, seat] of [gm, ann, bo].entries()) {
    await person.page.goto(linkTo(seat));
    await cookiesSet(person, index + 1);
  }
  await clearStorage(person);
  await person.page.goto(addressOf(gm));
  expect(await speaker(person, gm)).toBe('gm');
  await person.page.goto(`${addressOf(other)}#invite=${other.invite}`);
  await person.actions.waitFor();
  for (const [name, { seat }] of Object.entries({ Ann: ann, Bo: bo })) {
    await person.page.goto(server.url);
    await person.page
      .getByRole('listitem')
      .filter({ hasText: `Player (${name})` })
      .getByRole('link')
      .click();
    expect(await speaker(person, other)).toBe(seat);
  }

  const cookies: unknown[] = [];
  const neighbour = createServer(({ headers }, response) => {
    if (headers.cookie) cookies.push(headers.cookie);
    response.setHeader('content-type', 'text/html').end('<p>Next door');
  });
  onTestFinished(() => void neighbour.close());
  await once(neighbour.listen(0, '127.0.0.1'), 'listening');
  const page = await person.page.context().newPage();
  await page.goto(`http://127.0.0.1:${(neighbour.address() as AddressInfo).port}/api/tables/`);
  const recall = (url: string) =>
    fetch(url, { method: 'POST', credentials: 'include' }).then(
      () => 'read',
      () => 'blocked',
    );
  expect([await page.evaluate(recall, `${gm.url}/remembered`), cookies]).toEqual(['blocked', []]);
});

test("a GM who tries a player's link has their own seat back, even after the storage is cleared", async ({
  server,
  browser,
}) => {
  const gm = await newTable(server);
  const ann = await gm.seatAnother('Ann');
  const person = await visitor(browser, linkTo(gm));
  await cookiesSet(person, 1);
  await clearStorage(person);
  await person.page.goto(linkTo(ann));
  await person.sees("This tab is in Ann's seat");
  await person.page.reload();
  expect(await speaker(person, gm)).toBe(ann.seat);
  await person.press('Back to my own seat');
  await person.button('Invite').waitFor();

  await person.page.goto(linkTo(ann));
  await person.sees("This tab is in Ann's seat");
  await person.page.getByRole('link', { name: 'My tables' }).click();
  await person.page.getByRole('link', { name: 'Night watch' }).click();
  expect(await speaker(person, gm)).toBe('gm');
});

test('at an imported table, a player asks for their old seat and the GM gives it back in one tap', async ({
  server,
  browser,
}) => {
  const old = await newTable(server);
  const ann = await old.seatAnother('Ann');
  await ann.send({ type: 'add-character', character: 'aki', sheet: { name: 'Aki' } });
  const gm = await importTable(server.url, (await old.call('GET', '/export')).bytes);
  const [referee, player] = [
    await visitor(browser, linkTo(gm)),
    await visitor(browser, `${addressOf(gm)}#invite=${gm.invite}`, PHONE),
  ];
  await player.press('I am Ann');
  await referee.press('Refuse');
  await player.press('Go back');
  await player.press('I am Ann');
  await player.sees('Waiting for');
  await player.page.reload();
  await referee.sees(`Their number is ${await player.page.getByText(/^\d{4}$/).textContent()}`);
  await referee.press('Give it back');
  await player.sees('Aki', player.actions);
  await referee.sees("has given Ann's seat to a new device", referee.log);
});

test("ending the GM's other links shuts out a device that has the very same one, and no tab of this browser", async ({
  server,
  browser,
}) => {
  const gm = await newTable(server);
  const [own, stranger] = [await visitor(browser, linkTo(gm)), await visitor(browser, linkTo(gm))];
  await Promise.all([own.log.waitFor(), stranger.log.waitFor()]);
  const tab = new Person(await own.page.context().newPage());
  await tab.page.goto(addressOf(gm));
  await tab.log.waitFor();
  await own.menu('Move to another device');
  await own.press('End my other links');
  await own.press('Shut out every other device?');
  await stranger.sees('You have no seat here');
  expect((await gm.call('GET', '')).status).toBe(401);
  await tab.say('Still here');
  await own.sees('Still here', own.log);
});

test('the Invite dialog takes away an invitation that another device has replaced', async ({ server, browser }) => {
  const gm = await newTable(server);
  const person = await visitor(browser, `${linkTo(gm)}&invite=${gm.invite}`);
  await person.menu('Invite players');
  const link = person.page.getByLabel('Invitation link');
  expect(await link.inputValue()).toContain(gm.invite);
  await gm.call('POST', '/invite');
  await person.sees('Make a new one');
  expect(await link.count()).toBe(0);
  await expect.poll(() => browser.errors).toEqual([expect.stringContaining('status of 403')]);
  browser.errors.length = 0;
  await person.press('New invitation');
  await (await visitor(browser, await link.inputValue())).sees('You are invited');
});

test("a server with a public address prints the host's link, which lets its browser make tables", async ({
  browser,
}) => {
  const own = await hosted({ args: ['--public-url', 'https://play.example.org'] });
  const printed = () => /https:\/\/play\.example\.org(\/#host-key=\S+)/.exec(own.output)?.[1];
  await expect.poll(printed).toBeDefined();
  await expect(makeTable(own.url, { ruleset: 'naruto-wars' })).rejects.toThrow('401');
  const host = await visitor(browser, own.url + printed());
  await host.page.waitForURL(`${own.url}/`);
  await host.page.reload();
  await host.press('New table of Naruto Wars');
  await host.finish('Open the table');
  await host.sees('Nobody is here yet');
});

test('a browser without popover is told that it is too old, and a file picker greys out no table file', async ({
  server,
  browser,
}) => {
  const person = await visitor(browser, server.url);
  expect(await person.page.locator('input[type=file]').getAttribute('accept')).toBeNull();
  await person.page.addInitScript(() => Reflect.deleteProperty(HTMLElement.prototype, 'popover'));
  await person.page.reload();
  await person.sees(/It needs Safari 17/, person.page.getByRole('main'));
  expect(await person.page.getByRole('button').count()).toBe(0);
});

test("a browser that blocks storage plays from a seat's link", async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'naruto-wars');
  const gm = await browser.person();
  await gm.page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    }),
  );
  await gm.page.goto(table.link(table.token));
  await gm.say('Night falls.');
  await gm.sees('Night falls.', gm.log);
  await gm.page.reload();
  await gm.sees('Night falls.', gm.log);
});
