import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, type Person, PHONE, type TestBrowser } from './testing/browser.ts';
import { drag, MapTable, onScreen } from './testing/map-table.ts';
import { seated } from './testing/seated.ts';
import { startServer, type TestServer } from './testing/server.ts';

let server: TestServer;
let browser: TestBrowser;
let gm: Person;
let ana: Person;
const received: string[] = [];

beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  [gm, ana] = await Promise.all([browser.person(), browser.person(PHONE)]);
  ana.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(`${payload}`)));
});

afterAll(async () => {
  await server.stop();
  await browser.close();
});

const meter = (label: string) => ana.actions.getByRole('listitem').filter({ hasText: label }).innerText();
const lastCard = () => gm.log.getByRole('article').last().innerText();

async function tap(x: number, y: number) {
  await ana.press('Fit the map');
  await ana.page.mouse.click(...(await onScreen(ana.page, x, y)));
}

async function walkTo(x: number, y: number) {
  await tap(x + 0.5, y + 0.5);
  await ana.press('Move');
}

/** Finishes the open action with the player's own dice. */
async function rollOwn(faces: string) {
  await ana.actions.getByLabel('My own dice').check();
  await ana.fill('d6 showed', faces);
  await ana.press(/^(Roll|Do it)$/, ana.actions);
}

async function setLockSteps(steps: string) {
  await gm.menu('House rules');
  await gm.fill('Lock steps', steps);
  await gm.finish('Announce changes');
}

// The player types her own dice, and each face is one that the guards' dice cannot overturn.
describe.sequential('a night at Egret Castle', () => {
  test('the first roll is four clicks from the home page', async () => {
    await gm.page.goto(server.url);
    await gm.press('Play The Deep Measure');
    await gm.finish('Open the table');
    await gm.press(/^Sneak/, gm.actions);
    await gm.press('Roll', gm.actions);
    await gm.sees('Suzu sneaks', gm.log);
  });

  test('a player picks Nagi, and swims the moat on her breath', async () => {
    await gm.menu('Settings');
    await gm.dialog.getByLabel('Players may type in real dice').click();
    await gm.finish();
    await ana.join(await gm.invitation(), 'Ana');
    await ana.press(/^Play Nagi/);

    await ana.press(/^Dive/, ana.actions);
    await tap(7.5, 10.5);
    await ana.actions.getByLabel('My own dice').check();
    await ana.press('Do it');
    await expect.poll(() => meter('Breath')).toMatch(/30\/40/);
    await walkTo(7, 5);
    await expect.poll(() => meter('Breath')).toMatch(/20\/40/);
  });

  test('she surfaces unseen', async () => {
    await ana.press(/^Surface/, ana.actions);
    await rollOwn('6');
    await ana.sees('+5 ready', ana.actions);
    await expect.poll(lastCard).toMatch(/Landing sentry[\s\S]*against 10: notices nothing/);
  });

  test("the lock's card offers key, pick and force, and the first pick breaks", async () => {
    await walkTo(7, 3);
    await ana.button(/^Pick Water gate/, ana.actions).waitFor();
    await tap(7.5, 3);
    await ana.dialog.waitFor();
    expect(await ana.dialog.innerText()).toMatch(/Unlock[\s\S]*Pick[\s\S]*3 picks[\s\S]*Force/);
    await ana.press(/^Pick/);
    await rollOwn('1');
    await ana.sees("Nagi's pick breaks (2 picks left).", ana.log);
    expect(received.join()).not.toContain('Hungry sentry');
  });

  test('the next pick opens the door, and shows who is behind it', async () => {
    // A 6 could still be tied, unless the lock is a step easier.
    await setLockSteps('-1 1 2');
    await ana.press(/^Pick Water gate/, ana.actions);
    await rollOwn('6');
    await ana.sees('Nagi opens Water gate.', ana.log);
    await ana.press('Token list');
    await ana.sees('Hungry sentry', ana.region('Tokens'));
    await ana.sees('Open door', ana.region('Tokens'));
    await ana.press('Token list');
  });

  test('her Sneak Attack drops him, and ends her hiding', async () => {
    await ana.press(/^Blowpipe/, ana.actions);
    await ana.actions.getByRole('radio', { name: 'Hungry sentry' }).check();
    await rollOwn('2 5 5');
    await gm.press('Make a Reaction Roll', gm.questions);
    await expect.poll(lastCard).toMatch(/\+5 Sneak Attack[\s\S]*takes 13 damage[\s\S]*Hungry sentry is now down/);
    await expect.poll(() => ana.actions.innerText()).not.toContain('+5 ready');
  });

  test('in General Movement the GM drags one, and the rest follow', async () => {
    await gm.press('Switch to General Movement');
    await gm.sees('General Movement', gm.actions);
    await drag(gm.page, [6.5, 16.5], [15.5, 18.5]);
    await expect.poll(lastCard).toMatch(/The group travels[\s\S]*Tokuji moves[\s\S]*Omitsu moves/);
  });

  test('each round the Control Roll puts the list in a new order', async () => {
    const order = async () => {
      const cards = await gm.page.getByRole('list', { name: 'Turn order' }).getByRole('button').allTextContents();
      return cards.filter((card) => !card.includes('down'));
    };
    await gm.press('Start combat');
    await gm.sees('Round 1', gm.log);
    const first = await order();
    for (const _ of first) {
      const turn = await lastCard();
      await gm.press('Next melee');
      await expect.poll(lastCard).not.toBe(turn);
    }
    await gm.sees('Round 2', gm.log);
    const second = await order();
    const rolls = second.map((card) => Number(/initiative (\d+)/.exec(card)?.[1]));
    expect(rolls).toEqual(rolls.toSorted((a, b) => b - a));
    // Nine d12s repeat once in 5,000,000,000 rounds.
    expect(second).not.toEqual(first);
  });
});

test('one tap does not roll a made character up again', async () => {
  const table = await MapTable.make(server.url, 'ninja-vs-samurai');
  await table.do({ type: 'add-character', character: 'aki', sheet: { name: 'Aki' } });
  const player = await seated(browser, table, await table.player('Ben', 'aki'));
  await player.actions.getByRole('tab', { name: 'Other' }).click();
  await player.press(/^Roll up/, player.actions);
  await player.actions.getByRole('form', { name: 'Roll up' }).waitFor();
  expect(await player.log.innerText()).not.toContain('is rolled up');
  await player.press(/^(Roll|Do it)$/, player.actions);
  await player.sees('Aki is rolled up', player.log);
});
