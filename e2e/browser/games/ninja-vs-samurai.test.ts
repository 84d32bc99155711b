import { expect } from 'vitest';
import { type Person, PHONE } from '../../testing/browser.ts';
import { step, test } from '../../testing/fixture.ts';
import { drag, MapTable, onScreen } from '../../testing/map-table.ts';
import { seated } from '../../testing/seated.ts';

const meter = (ana: Person, label: string) => ana.actions.getByRole('listitem').filter({ hasText: label }).innerText();
const lastCard = (gm: Person) => gm.log.getByRole('article').last().innerText();

async function tap(ana: Person, x: number, y: number) {
  await ana.press('Fit the map');
  await ana.page.mouse.click(...(await onScreen(ana.page, x, y)));
}

async function walkTo(ana: Person, x: number, y: number) {
  await tap(ana, x + 0.5, y + 0.5);
  await ana.press('Move');
}

/** Finishes the open action with the player's own dice. */
async function rollOwn(ana: Person, faces: string) {
  await ana.actions.getByLabel('My own dice').check();
  await ana.fill('d6 showed', faces);
  await ana.press(/^(Roll|Do it)$/, ana.actions);
}

async function setLockSteps(gm: Person, steps: string) {
  await gm.menu('House rules');
  await gm.fill('Lock steps', steps);
  await gm.finish('Announce changes');
}

// The player types her own dice, and each face is one that the guards' dice cannot overturn.
test('a night at Egret Castle', async ({ server, browser }) => {
  const [gm, ana] = await Promise.all([browser.person(), browser.person(PHONE)]);
  const received: string[] = [];
  ana.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(`${payload}`)));

  await step('the first roll is four clicks from the home page', async () => {
    await gm.page.goto(server.url);
    await gm.press('Play The Deep Measure');
    await gm.finish('Open the table');
    await gm.decideForOwn();
    await gm.press(/^Sneak/, gm.actions);
    await gm.press('Roll', gm.actions);
    await gm.sees('Suzu sneaks', gm.log);
  });

  await step('a player picks Nagi, and swims the moat on her breath', async () => {
    await gm.menu('Settings');
    await gm.dialog.getByLabel('Players may type in real dice').click();
    await gm.finish();
    await ana.join(await gm.invitation(), 'Ana');
    await ana.press(/^Play Nagi/);

    await walkTo(ana, 7, 16);
    await ana.press(/^Dive/, ana.actions);
    await tap(ana, 7.5, 10.5);
    await ana.actions.getByLabel('My own dice').check();
    await ana.press('Do it');
    await expect.poll(() => meter(ana, 'Breath')).toMatch(/30\/40/);
    await walkTo(ana, 7, 5);
    await expect.poll(() => meter(ana, 'Breath')).toMatch(/20\/40/);
  });

  await step('she surfaces unseen', async () => {
    await ana.press(/^Surface/, ana.actions);
    await rollOwn(ana, '6');
    await ana.sees('+5 ready', ana.actions);
    await expect.poll(() => lastCard(gm)).toMatch(/Landing sentry[\s\S]*against 11: notices nothing/);
  });

  await step("the lock's card offers key, pick and force, and the first pick breaks", async () => {
    await walkTo(ana, 7, 3);
    await ana.button(/^Pick Water gate/, ana.actions).waitFor();
    await tap(ana, 7.5, 3);
    await ana.dialog.waitFor();
    expect(await ana.dialog.innerText()).toMatch(/Unlock[\s\S]*Pick[\s\S]*3 picks[\s\S]*Force/);
    await ana.press(/^Pick/);
    await rollOwn(ana, '1');
    await ana.sees("Nagi's pick breaks (2 picks left).", ana.log);
    expect(received.join()).not.toContain('Hungry sentry');
  });

  await step('the next pick opens the door, and shows who is behind it', async () => {
    // A 6 could still be tied, unless the lock is a step easier.
    await setLockSteps(gm, '-1 1 2');
    await ana.press(/^Pick Water gate/, ana.actions);
    await rollOwn(ana, '6');
    await ana.sees('Nagi opens Water gate.', ana.log);
    await ana.press('Token list');
    await ana.sees('Hungry sentry', ana.region('Tokens'));
    await ana.sees('Open door', ana.region('Tokens'));
    await ana.press('Token list');
  });

  await step('her Sneak Attack drops him, and ends her hiding', async () => {
    await ana.press(/^Blowpipe/, ana.actions);
    await ana.actions.getByRole('radio', { name: 'Hungry sentry' }).check();
    await rollOwn(ana, '2 5 5');
    await gm.press('Make a Reaction Roll', gm.questions);
    await expect
      .poll(() => lastCard(gm))
      .toMatch(/\+5 Sneak Attack[\s\S]*takes 13 damage[\s\S]*Hungry sentry is now down/);
    await expect.poll(() => ana.actions.innerText()).not.toContain('+5 ready');
  });

  await step('in General Movement the GM drags one, and the rest follow', async () => {
    await gm.press('Switch to General Movement');
    await gm.sees('General Movement', gm.actions);
    await drag(gm.page, [6.5, 17.5], [15.5, 18.5]);
    await gm.log.getByRole('article').filter({ hasText: 'The group travels' }).getByText('3 more moves').click();
    await expect.poll(() => lastCard(gm)).toMatch(/The group travels[\s\S]*Tokuji moves[\s\S]*Omitsu moves/);
  });

  await step('each round the Control Roll puts the list in a new order', async () => {
    const order = async () => {
      const cards = await gm.page.getByRole('list', { name: 'Turn order' }).getByRole('button').allTextContents();
      return cards.filter((card) => !card.includes('down'));
    };
    await gm.press('Start combat');
    await gm.sees('Round 1', gm.log);
    const first = await order();
    for (const _ of first) {
      const turn = await lastCard(gm);
      await gm.press('Next melee');
      await expect.poll(() => lastCard(gm)).not.toBe(turn);
    }
    await gm.sees('Round 2', gm.log);
    const second = await order();
    const rolls = second.map((card) => Number(/initiative (\d+)/.exec(card)?.[1]));
    expect(rolls).toEqual(rolls.toSorted((a, b) => b - a));
    // Nine d12s repeat once in 5,000,000,000 rounds.
    expect(second).not.toEqual(first);
  });
});

test('one tap does not roll a made character up again', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'ninja-vs-samurai');
  await table.do({ type: 'add-character', character: 'aki', sheet: { name: 'Aki' } });
  const player = await seated(browser, table, await table.player('Ben', 'aki'));
  await player.actions.getByRole('tab', { name: 'More' }).click();
  await player.press(/^Roll up/, player.actions);
  await player.actions.getByRole('form', { name: 'Roll up' }).waitFor();
  expect(await player.log.innerText()).not.toContain('is rolled up');
  await player.press(/^(Roll|Do it)$/, player.actions);
  await player.sees('Aki is rolled up', player.log);
});

test('a fight is grappled, thrown and climbed through from a phone', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'ninja-vs-samurai');
  const weapons = { tanto: { damage: 3, weight: 2 }, star: { name: 'Star', kind: 'thrown', count: 2 } };
  const attributes = { stamina: 9, movement: 4, awareness: 4, carry: 1 };
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 8, height: 6 } },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [2, 2], attributes, weapons } },
    { type: 'add-character', character: 'gon', sheet: { name: 'Gon', side: 'foes', at: [3, 2] } },
    { type: 'start-combat', order: ['aki', 'gon'] },
    { type: 'condition', target: 'aki', add: 'knocked-down' },
  );
  const ben = await seated(browser, table, await table.player('Ben', 'aki'), PHONE);
  const tab = (name: string) => ben.actions.getByRole('tab', { name }).click();
  const conditionsOf = async (id: string) => (await table.view()).characters[id].conditions;
  await ben.sees('Burdened by 1', ben.actions);
  await ben.press(/^Stand up/, ben.actions);
  await expect.poll(() => conditionsOf('aki')).toEqual([]);

  await tab('Fight');
  await ben.attack(/^Grab/, 'Gon');
  await expect.poll(() => conditionsOf('gon')).toEqual(['held']);
  await ben.press(/^Release/, ben.actions);
  await expect.poll(() => conditionsOf('gon')).toEqual([]);

  await ben.attack(/^Star/, 'Gon');
  await ben.sees(/1 left/, ben.actions);

  await tab('Movement');
  await ben.press(/^Climb/, ben.actions);
  await ben.sees('Yards high, if known', ben.actions);
  await ben.page.keyboard.press('Escape');
  await table.do({ type: 'climb', actor: 'aki', height: 12, dice: { d6: [6, 6, 1, 1, 6], d4: [1, 1, 1, 1] } });
  await ben.sees('5 of 12 yd up', ben.actions);
  await ben.button(/^Climb on/, ben.actions).waitFor();
});
