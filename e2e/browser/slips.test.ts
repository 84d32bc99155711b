import type { Locator } from 'playwright-core';
import { describe, expect } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/web/ui/state/second-tap.ts';
import { DESKTOP, type Person, PHONE, type TestBrowser } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { MapTable } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';
import type { TestServer } from '../testing/server.ts';

/** Aki, Rin and a guard in a yard, and with `fighting` in that order. */
async function yard(server: TestServer, fighting = true): Promise<MapTable> {
  const table = await MapTable.make(server.url, 'tools-and-skills');
  const add = (name: string, side: string, x: number) => ({
    type: 'add-character',
    character: name.toLowerCase(),
    sheet: { name, side, hp: 40, at: [x, 1], tools: { shuriken: 9 } },
  });
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 8, height: 4 } },
    { type: 'enter-scene', scene: 'yard' },
    add('Aki', 'party', 0),
    add('Rin', 'party', 2),
    add('Guard', 'foes', 1),
  );
  if (fighting) await table.do({ type: 'start-combat', order: ['aki', 'rin', 'guard'] });
  return table;
}

/** A double click whose second half comes once the first has had its effect. */
async function doubleClick({ page }: Person, button: Locator, effect: () => Promise<unknown>): Promise<void> {
  await button.click();
  await effect();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** The page goes by the clock to tell a new press from a slip. */
function outlastDoubleTap({ page }: Person): Promise<void> {
  return page.waitForTimeout(DOUBLE_TAP_MS);
}

/** Commands are answered in order, so whatever was sent before this line has been done. */
async function settled(person: Person): Promise<void> {
  await person.say('Done.');
  await person.sees('Done.', person.log);
}

describe('a second tap', () => {
  const HASTY = { ...DESKTOP, hasty: true };

  test('on Next turn skips nobody, and nor does a held key', async ({ server, browser }) => {
    const table = await yard(server);
    const gm = await seated(browser, table, table.token, HASTY);
    await doubleClick(gm, gm.button('Next turn'), () => gm.sees("Rin's turn"));
    await outlastDoubleTap(gm);
    await gm.button('Next turn').focus();
    await gm.page.keyboard.down('Enter');
    await gm.sees("Guard's turn");
    await outlastDoubleTap(gm);
    await gm.page.keyboard.down('Enter');
    await gm.page.keyboard.up('Enter');
    await settled(gm);
    expect((await table.view()).combat).toEqual({ round: 1, turn: 'guard' });
  });

  test('does not answer the next question', async ({ server, browser }) => {
    const table = await yard(server, false);
    await table.do({ type: 'call', actors: ['aki', 'rin'], command: { type: 'check', skill: 'spot' } });
    const gm = await seated(browser, table, table.token, HASTY);
    await doubleClick(gm, gm.button('Roll', gm.questions), () => gm.sees('calls on Rin', gm.questions));
    await settled(gm);
    expect(Object.keys((await table.view()).pending)).toHaveLength(1);
  });

  test('does not confirm a removal, by mouse or by a finger whose taps are not counted', async ({
    server,
    browser,
  }) => {
    const table = await yard(server);
    await table.player('Ana', 'aki');
    const gm = await seated(browser, table, table.token, HASTY);
    await gm.menu('Seats');
    await doubleClick(gm, gm.button('Remove'), () => gm.button('Remove Ana?').waitFor());
    await gm.button('Remove Ana?').blur();
    await gm.button('Remove').evaluate(async (button) => {
      const tap = { bubbles: true, cancelable: true, pointerType: 'touch', detail: 1 };
      const taps = [1, 2].map(() => ['pointerdown', 'pointerup', 'click'].map((type) => new PointerEvent(type, tap)));
      for (const events of taps) {
        for (const event of events) button.dispatchEvent(event);
        await new Promise(requestAnimationFrame);
      }
    });
    await gm.button('Remove Ana?').waitFor();
    await gm.finish();
    await settled(gm);
    expect(Object.values((await table.view()).seats).map(({ name }) => name)).toContain('Ana');
  });

  test('counts on a stepper', async ({ server, browser }) => {
    const table = await yard(server);
    await table.do({ type: 'put-note', note: 'alarm', fields: { kind: 'counter', title: 'Alarm' } });
    const gm = await seated(browser, table, table.token, HASTY);
    await gm.button('Step Alarm up').dblclick();
    await expect.poll(async () => (await table.view()).notes.alarm?.count).toBe(2);
  });
});

describe('an editor', () => {
  test('leaves alone what another device changed while it was open', async ({ server, browser }) => {
    const table = await yard(server, false);
    const gm = await seated(browser, table, table.token);
    await gm.page.getByRole('tab', { name: 'Scenes' }).click();
    await gm.press(/^Edit Yard/);
    await gm.fill('Name', 'Court');
    await table.do({ type: 'edit-scene', scene: 'yard', fog: true, notes: 'An ambush.', map: { width: 12 } });
    await gm.finish('Save');
    await gm.menu('Settings');
    await gm.page.getByLabel('Table name').focus();
    await table.do({ type: 'configure', name: 'Renamed' });
    await gm.page.getByRole('heading', { name: 'Renamed', includeHidden: true }).waitFor();
    await gm.finish();
    await settled(gm);
    const { scenes, table: settings } = await table.view();
    expect(scenes.yard).toMatchObject({ name: 'Court', fog: true, notes: 'An ambush.', map: { width: 12 } });
    expect(settings.name).toBe('Renamed');
  });

  test('says beside the field what is wrong with a value, and saves nothing', async ({ server, browser }) => {
    const table = await yard(server, false);
    const gm = await seated(browser, table, table.token);
    await gm.press('Sheet');
    await gm.press('Edit');
    for (const [label, bad, good, complaint] of [
      ['Name', '', 'Aki', 'Name: cannot be empty.'],
      ['HP', '', '40', 'HP: cannot be empty.'],
      ['HP', '999', '40', 'HP: cannot be above the maximum of 40.'],
      ['HP', '1.5', '40', 'HP: must be a whole number.'],
    ] as const) {
      await gm.fill(label, bad);
      await gm.dialog.getByRole('tab').last().click();
      await gm.press('Save');
      const input = gm.page.getByLabel(label, { exact: true });
      await gm.sees(complaint, gm.page.locator('[data-kind]', { has: input }));
      await gm.fill(label, good);
    }
    expect((await table.view()).characters.aki).toMatchObject({ name: 'Aki', hp: 40 });
  });
});

describe('what is stale', () => {
  /** A phone whose queries pass through `screen`, which may hold one back or answer in the server's place. */
  async function screened(
    browser: TestBrowser,
    table: MapTable,
    screen: (query: string) => 'hold' | 'fail' | undefined,
  ): Promise<Person> {
    const ana = await browser.person(PHONE);
    await ana.page.routeWebSocket(/live$/, (socket) => {
      const toServer = socket.connectToServer();
      socket.onMessage((message) => {
        const { id, query } = JSON.parse(`${message}`);
        const verdict = screen(query);
        const error = { code: 'unavailable', message: 'Busy.' };
        if (verdict === 'fail') socket.send(JSON.stringify({ type: 'refused', id, error }));
        else if (!verdict) toServer.send(message);
      });
    });
    await ana.page.goto(table.link(await table.player('Ana', 'aki')));
    return ana;
  }

  test("the last aim's odds are hidden until the new ones come", async ({ server, browser }) => {
    let slow = false;
    const ana = await screened(browser, await yard(server), (query) => (slow && query === 'odds' ? 'hold' : undefined));
    await ana.press(/^Shuriken/, ana.actions);
    await ana.region('Odds').waitFor();
    slow = true;
    await ana.actions.getByRole('radio', { name: 'Rin' }).check();
    await ana.region('Odds').waitFor({ state: 'hidden' });
  });

  test('a query that failed is asked again', async ({ server, browser }) => {
    let failures = 2;
    const ana = await screened(browser, await yard(server), (query) =>
      query === 'panel' && failures-- > 0 ? 'fail' : undefined,
    );
    await ana.button(/^Strike/, ana.actions).waitFor();
    expect(failures).toBeLessThan(0);
  });

  test('closing a form on a phone does not play the last wound again', async ({ server, browser }) => {
    const table = await yard(server);
    const ana = await seated(browser, table, await table.player('Ana', 'aki'), PHONE);
    await table.do({ type: 'damage', target: 'aki', amount: '2d6' });
    await ana.sees('Aki takes', ana.log);
    await ana.press(/^Strike/, ana.actions);
    await ana.page.locator('.wound').waitFor({ state: 'detached' });
    await ana.press('Cancel', ana.actions);
    await ana.sees('Aki takes', ana.log);
    expect(await ana.page.locator('.wound, .latest [data-fresh=true]').count()).toBe(0);
  });
});

test("a call's form follows whoever is ticked, and keeps what the GM chose", async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'naruto-wars');
  await table.do(
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki' } },
    { type: 'add-character', character: 'rin', sheet: { name: 'Rin', reputation: 10 } },
    { type: 'add-character', character: 'guard', sheet: { name: 'Guard', side: 'foes' } },
    { type: 'reputation', actor: 'rin', observer: 'guard', opinion: 'bad', dice: { d20: [20] } },
  );
  const gm = await seated(browser, table, table.token);
  await gm.press('Call for a roll');
  const rin = gm.dialog.getByRole('checkbox', { name: 'Rin' });
  await rin.uncheck();
  await gm.dialog.getByLabel('Roll', { exact: true }).selectOption('Diplomacy');
  await gm.fill('Target number', 17);
  await rin.check();
  await gm.dialog.getByRole('checkbox', { name: 'Aki' }).uncheck();
  await gm.finish('Call for it');
  await gm.press('Roll', gm.questions);
  await gm.sees('Infamy', gm.log);
  await gm.sees('against 17', gm.log);
});
