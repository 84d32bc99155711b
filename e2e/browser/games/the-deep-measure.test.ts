import { expect } from 'vitest';
import { Person, PHONE, type TestBrowser } from '../../testing/browser.ts';
import { step, test } from '../../testing/fixture.ts';
import { onScreen } from '../../testing/map-table.ts';

async function tap(ana: Person, x: number, y: number) {
  await ana.press('Fit the map');
  await ana.page.touchscreen.tap(...(await onScreen(ana.page, x + 0.5, y + 0.5)));
}

async function walkTo(ana: Person, x: number, y: number) {
  await tap(ana, x, y);
  await ana.press('Move');
}

// No guard perceives her on this way, so no die matters.
test('alone on a phone, Nagi gets in by the water gate', async ({ server, browser }) => {
  const ana = await browser.person(PHONE);

  await step('the scene is described, and then the first tip is given', async () => {
    await ana.page.goto(server.url);
    await ana.press('Alone, with no GM: The Deep Measure');
    await ana.press(/^Play Nagi/);
    await ana.sees(/Rain has put out the moon/, ana.region('The story'));
    await ana.press('Go on');
    await ana.sees(/Tap Sneak/, ana.region('Tip'));
    await ana.press(/^Sneak/, ana.actions);
    await ana.sees('+5 ready', ana.actions);
  });

  await step('a dive under the lantern is tested by nobody', async () => {
    await walkTo(ana, 5, 16);
    await ana.press(/^Dive/, ana.actions);
    await tap(ana, 4, 5);
    await ana.press('Do it');
    await ana.press(/^Surface/, ana.actions);
    await ana.sees('Nagi surfaces', ana.log);
  });

  await step('she lifts the key, and it opens the gate', async () => {
    await walkTo(ana, 7, 3);
    await ana.press("Lift the sentry's key", ana.actions);
    await ana.sees('He sneezes.', ana.region('The story'));
    await ana.press('Go on');
    await ana.press(/^Unlock Water gate/, ana.actions);
    await ana.sees('Nagi opens Water gate.', ana.log);
  });

  await step('a tap on an ally at her heels is a tap on the floor', async () => {
    await walkTo(ana, 8, 2);
    await ana.sees(/Peek through a door/, ana.region('Tip'));
    await ana.press('Token list');
    await ana.sees('Hungry sentry', ana.region('Tokens'));
    await ana.press('Token list');
    for (const [x, y] of [
      [5, 3],
      [5, 4],
      [6, 3],
      [6, 4],
    ]) {
      await tap(ana, x, y);
      await ana.sees(/^Nagi: \d yd/);
    }
    await ana.press('Log');
    expect(await ana.log.innerText()).not.toMatch(/Awareness Test|alarm/);
  });
});

async function asNagi(browser: TestBrowser, url: string): Promise<Person> {
  const ana = await browser.person(PHONE);
  await ana.page.goto(url);
  await ana.press('Alone, with no GM: The Deep Measure');
  await ana.press(/^Play Nagi/);
  await ana.readUntil(ana.region('Tip'));
  return ana;
}

test('a walk that a tip stops says so beside the tip, and goes on for one tap', async ({ server, browser }) => {
  const ana = await asNagi(browser, server.url);
  await ana.sees(/Reach the stair/, ana.region('What now?'));

  await step('the sentry is clear of the toolbars, which the tip has pushed down', async () => {
    const toolbar = await ana.page.getByRole('group', { name: 'Map view' }).boundingBox();
    const foot = (toolbar?.y ?? Infinity) + (toolbar?.height ?? 0);
    await expect.poll(async () => (await onScreen(ana.page, 8, 4))[1]).toBeGreaterThanOrEqual(foot);
  });

  await step('she passes the gate sentries, who watch nobody, and stops for the tip', async () => {
    await walkTo(ana, 29, 14);
    await ana.sees(/Wait out here/, ana.region('Tip'));
    await ana.sees(/^Nagi stops short/, ana.region('Latest'));
    await ana.sees(/Reach the stair/, ana.region('What now?'));
  });

  await step('the rest of the way outlasts a wait', async () => {
    await ana.button('Walk on').waitFor();
    await ana.press('Wait', ana.actions);
    await ana.sees('Nagi waits.', ana.region('Latest'));
    await ana.press('Walk on');
    await ana.sees(/^Nagi moves/, ana.region('Latest').getByRole('article').first());
  });

  await step('a compass leads to the marks, which are off the screen', async () => {
    await ana.press('Fit the map');
    await ana.page.getByRole('application').focus();
    for (let times = 0; times < 6; times++) await ana.page.keyboard.press('+');
    await ana.press('Off the screen: the way on');
    await ana.button('Off the screen: the way on').waitFor({ state: 'detached' });
  });

  await ana.press('Log');
  await ana.sees(/^\d+ more moves$/, ana.log);
});

test('the rest of a walk is no longer offered once another tab has walked it', async ({ server, browser }) => {
  const ana = await asNagi(browser, server.url);
  await walkTo(ana, 29, 14);
  await ana.button('Walk on').waitFor();
  const other = new Person(await ana.page.context().newPage());
  await other.page.goto(ana.page.url());
  await walkTo(other, 29, 14);
  await ana.button('Never mind').waitFor({ state: 'detached' });
});
