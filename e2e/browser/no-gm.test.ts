import { expect } from 'vitest';
import { PHONE } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { MapTable } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';

test('alone on a phone, a mission is begun in one tap, lost and tried again', async ({ server, browser }) => {
  const ana = await browser.person(PHONE);
  await ana.page.goto(server.url);
  await ana.press('Alone, with no GM: Borrowed Names');
  await ana.sees(/Four thieves have taken/, ana.region('Briefing'));
  await ana.press(/^Play /, ana.actions);
  await ana.sees(/a wind that tastes of salt/, ana.region('The story'));
  expect(await ana.violations()).toEqual([]);
  await ana.press('Go on');
  await ana.page.getByRole('button', { name: 'Plays itself' }).waitFor();
  await ana.region('Tip').waitFor();
  await expect.poll(async () => (await ana.page.getByRole('application').boundingBox())?.height).toBeGreaterThan(320);
  await ana.page.locator('[data-pane="tools"]').click();
  await ana.press('Give up');
  await ana.press('Lose?');
  await ana.sees('The mission is lost', ana.region('The ending'));
  expect(await ana.violations()).toEqual([]);
  await ana.page.reload();
  await ana.press('Try the scene again');
  await ana.button('Wait', ana.actions).waitFor();
  await ana.page.locator('[data-pane="tools"]').click();
  await ana.press('Give up');
  await ana.press('Lose?');
  await ana.press('Try the scene again');
  await ana.button('Wait', ana.actions).waitFor();
  await ana.menu('Invite players');
  expect(await ana.page.getByLabel('Invitation link').inputValue()).toContain('#invite=');
});

test('the foes play their round for one tap, and idle rounds are folded', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'naruto-wars');
  const foes = ['north', 'south'];
  await table.do(
    ...foes.map((character) => ({ type: 'add-character', character, sheet: { side: 'foes' } })),
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', hp: 99, maxHp: 99 } },
    { type: 'start-combat', order: [...foes, 'aki'] },
  );
  const gm = await seated(browser, table, table.token);
  await Promise.all([gm.button('Stop').waitFor(), gm.press('Play the foes')]);
  await gm.sees("Aki's turn", gm.page.locator('.turn-banner'));
  await gm.sees(/^Why: /, gm.log);
  const round = { type: 'pass-round' };
  await table.do({ type: 'end-combat' }, { type: 'say', text: 'Later.' }, round, round, round, round);
  await gm.sees('3 moves and waits', gm.log);
});
