import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { makeTable } from '../../src/server/testing/client.ts';
import { PHONE } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { MapTable } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';
import type { TestServer } from '../testing/server.ts';

const LONG_NAME = 'Hattori Masanari of the Hidden Village of Iga, the Younger';

/** A mapped scene with long notes and a counter, and a player whose names are long. */
async function crowded(server: TestServer): Promise<{ table: MapTable; token: string }> {
  const table = new MapTable(await makeTable(server.url, { ruleset: 'tools-and-skills' }));
  const add = (character: string, x: number, sheet: object) => ({
    type: 'add-character',
    character,
    sheet: { at: [x, 1], ...sheet },
  });
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', notes: 'Rain falls.\n'.repeat(40), map: { width: 9, height: 6 } },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'put-note', fields: { kind: 'counter', title: 'Alarm', revealed: true } },
    add('aki', 0, { name: LONG_NAME, conditions: ['poisoned', 'soaked', 'weary'], tools: { kunai: 5, shuriken: 9 } }),
    add('guard', 1, { name: 'Captain of the Eastern Gatehouse Night Watch', side: 'foes' }),
    add('rin', 2, { name: `Rin, sister of ${LONG_NAME}` }),
    add('sho', 3, {}),
    { type: 'assign', target: 'rin', open: true },
  );
  return { table, token: await table.player('Anastasia Wolfeschlegel of the Tuesday group', 'aki') };
}

/** Whether all of it is in view and uncovered, with nothing scrolled. */
function isWhole(element: Locator): Promise<boolean> {
  return element.evaluate((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => node.contains(document.elementFromPoint((left + right) / 2, y)));
  });
}

/** The short words that are broken across lines, which happens only where text has been left no room. */
function brokenWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const broken: string[] = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (text.parentElement?.closest('.visually-hidden')) continue;
      for (const { 0: word, index } of (text.textContent ?? '').matchAll(/\b\w{2,10}\b/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });
}

test("on a laptop, the GM's log and cards find room beside long notes", async ({ server, browser }) => {
  const { table } = await crowded(server);
  await table.player('Ben', 'sho');
  await table.do({ type: 'call', actors: ['aki', 'rin', 'sho', 'guard'], command: { type: 'check', skill: 'spot' } });
  const gm = await seated(browser, table, table.token, { viewport: { width: 1280, height: 800 } });
  await gm.questions.waitFor();
  expect((await gm.page.locator('.log-scroller').boundingBox())?.height).toBeGreaterThan(180);
  await expect.poll(() => isWhole(gm.button('Roll', gm.questions))).toBe(true);
  expect(await isWhole(gm.page.getByLabel('Chat', { exact: true }))).toBe(true);

  await gm.press('Settle all with the defaults');
  await gm.questions.waitFor({ state: 'detached' });
  const choices = ['Bow.', 'Lie.', 'Pay.', 'Run.', 'Fight.'].map((text) => ({ text }));
  await table.do(
    { type: 'put-talk', talk: 'gate', fields: { speaker: 'guard', steps: { halt: { says: 'Halt!', choices } } } },
    { type: 'open-talk', talk: 'gate' },
  );
  await expect.poll(() => isWhole(gm.button('Fight.'))).toBe(true);
});

test.for([
  { width: 320, height: 568 },
  { width: 844, height: 390 },
])('at $width x $height the actions, the roll and the bar are all in view', async (viewport, { server, browser }) => {
  const { table, token } = await crowded(server);
  await table.do({ type: 'start-combat', order: ['aki', 'guard'] });
  const ana = await seated(browser, table, token, { ...PHONE, viewport });
  for (const name of [/^Kunai/, /^Shuriken/, /^Strike/, 'End turn', 'Party'])
    await expect.poll(() => isWhole(ana.button(name)), { message: `${name}` }).toBe(true);
  await ana.press(/^Shuriken/);
  await ana.region('Odds').waitFor();
  for (const name of ['Roll', 'Party']) await expect.poll(() => isWhole(ana.button(name))).toBe(true);
  expect(await brokenWords(ana.page)).toEqual([]);
});

test('on a small phone, long names squeeze nothing to a letter a line', async ({ server, browser }) => {
  const { table, token } = await crowded(server);
  await table.do(
    { type: 'put-note', fields: { kind: 'reward', title: 'Pay', prize: { add: { hp: 1 } } } },
    { type: 'strike', actor: 'aki', target: 'guard', answers: { defense: ['dodge'] } },
    { type: 'damage', target: 'aki', amount: 1 },
  );
  const small = { ...PHONE, viewport: { width: 320, height: 568 } };
  const ana = await seated(browser, table, token, small);
  for (const pane of ['Table', 'Log', 'Party']) {
    await ana.press(pane);
    expect(await brokenWords(ana.page), pane).toEqual([]);
  }
  await ana.press(/^Rin, sister/);
  await ana.button(/^Play Rin/).waitFor();
  expect(await brokenWords(ana.page), 'sheet').toEqual([]);

  const gm = await seated(browser, table, table.token, small);
  await gm.menu('Seats');
  await gm.press('Remove');
  await gm.button(/^Remove Anastasia/).waitFor();
  expect(await brokenWords(gm.page), 'seats').toEqual([]);
  await gm.finish();
  await gm.menu('Mission');
  await gm.dialog.getByRole('tab', { name: 'Rewards' }).click();
  expect(await brokenWords(gm.page), 'mission').toEqual([]);
});

test('folding the side panel widens the map, and is remembered', async ({ server, browser }) => {
  const { table } = await crowded(server);
  await table.do({ type: 'start-combat', order: ['guard', 'aki'] });
  const gm = await seated(browser, table, table.token, { viewport: { width: 1280, height: 800 } });
  const mapWidth = async (): Promise<number> => (await gm.page.getByRole('application').boundingBox())?.width ?? 0;
  const unfolded = await mapWidth();
  await gm.press('Fold the side panel');
  await gm.page.reload();
  await gm.button('Play the foes', gm.log).waitFor();
  expect(await mapWidth()).toBeGreaterThan(unfolded + 200);
  await gm.press('Unfold the side panel');
  await gm.button('Next turn').waitFor();
});

test('on a phone, a tip expires though forms cover it, and a new deed is shown', async ({ server, browser }) => {
  const { table, token } = await crowded(server);
  const put = (when: object, what: object) => ({ type: 'put-trigger', fields: { scene: 'yard', when, then: [what] } });
  await table.do(put({ type: 'enters' }, { type: 'tell', tip: true, text: 'Mind the step.' }));
  const ana = await seated(browser, table, token, PHONE);
  await ana.region('Tip').waitFor();
  await ana.press(/^Kunai/);
  await table.do({ type: 'start-combat', order: ['aki', 'guard'] });
  await ana.sees('Your turn');
  await ana.press('Cancel');
  await ana.actions.getByRole('tab', { name: 'Checks' }).click();
  await table.do(put({ type: 'chooses', label: 'Ring the bell' }, { type: 'win' }));
  await ana.button(/^Ring the bell/).waitFor();
  expect(await ana.region('Tip').count()).toBe(0);
});
