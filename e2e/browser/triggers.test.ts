import { expect } from 'vitest';
import { type Person, PHONE } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import { MapTable, onScreen } from '../testing/map-table.ts';

function pick({ dialog }: Person, field: string, label: string): Promise<unknown> {
  return dialog.getByLabel(field, { exact: true }).last().selectOption({ label });
}

test('the GM writes a talk and a trigger, and a player on a phone plays them to a win', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'eighteen-rules');
  const home = { scene: 'road', when: { type: 'chooses', label: 'Walk home' }, then: [{ type: 'win', text: 'Tea.' }] };
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 10, height: 6, ground: 'grass' } },
    { type: 'add-scene', scene: 'road', name: 'Road' },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', at: [1, 1] } },
    { type: 'add-character', character: 'keeper', sheet: { name: 'Keeper', side: 'town', at: [3, 1] } },
    { type: 'put-trigger', trigger: 'home', fields: home },
  );
  const [gm, ana] = await Promise.all([browser.person(), browser.person(PHONE)]);
  await gm.page.goto(table.link(table.token));
  await ana.page.goto(table.link(await table.player('Ana', 'aki')));

  await gm.menu('Mission');
  await gm.dialog.getByRole('tab', { name: 'Talks' }).click();
  await gm.press('New talk');
  await gm.fill('Name', 'Toll');
  await pick(gm, 'Speaker', 'Keeper');
  await gm.dialog.getByLabel('Players can begin it').check();
  await gm.fill('What is said', 'Nobody passes after dark.');
  await gm.press('Add a choice');
  await gm.fill('The players say or do', 'We are expected.');
  await pick(gm, 'Check', 'Deception');
  await gm.fill('To reach', 1);
  expect(await gm.violations()).toEqual([]);
  await gm.press('Save');

  await gm.dialog.getByRole('tab', { name: 'Triggers' }).click();
  await gm.press('New trigger');
  await gm.fill('Name', 'Way out');
  await pick(gm, 'Add a condition', 'A talk has ended');
  await pick(gm, 'Talk', 'Toll');
  await pick(gm, 'Add what happens', 'Go on to a scene');
  await pick(gm, 'Scene', 'Road');
  await gm.press('Save');
  await gm.sees('Place: fill this in.', gm.dialog);
  await gm.press('Pick on the map');
  await gm.dialog.getByRole('application').scrollIntoViewIfNeeded();
  await gm.page.mouse.click(...(await onScreen(gm.dialog, 5.5, 3.5)));
  await gm.sees('At column 5, row 3.', gm.dialog);
  await gm.page.mouse.click(...(await onScreen(gm.dialog, 7.5, 4.5)));
  expect(await gm.violations()).toEqual([]);
  await gm.press('Save');
  await gm.sees('When any of the party reaches columns 5–7, rows 3–4, if the talk “Toll” has ended:', gm.dialog);
  await gm.finish();

  await ana.press(/^Talk to Keeper/, ana.actions);
  await ana.sees(/% /, ana.region('Talk'));
  await ana.page.reload();
  expect(await ana.violations()).toEqual([]);
  await ana.press(/^We are expected/, ana.region('Talk'));
  await ana.region('Talk').waitFor({ state: 'detached' });
  await table.do({ type: 'move', actor: 'aki', to: [5, 3] });
  await ana.press('Walk home', ana.region('What you can do here'));
  await ana.sees('The mission is won', ana.region('The ending'));
});
