import { PHONE } from '../../testing/browser.ts';
import { test } from '../../testing/fixture.ts';
import { MapTable } from '../../testing/map-table.ts';
import { seated } from '../../testing/seated.ts';

test('on a phone, a ninja who is helpless from ability damage rests, and calls in a favour', async ({
  server,
  browser,
}) => {
  const table = await MapTable.make(server.url, 'naruto-wars');
  await table.do(
    { type: 'add-character', character: 'aki', sheet: { name: 'Aki', level: 3, actionPoints: 1, reputation: 5 } },
    { type: 'add-character', character: 'clerk', sheet: { name: 'Clerk', side: 'town' } },
    { type: 'give-entry', target: 'aki', category: 'talents', entry: 'a-name-that-opens-doors' },
    { type: 'change-ability', target: 'aki', ability: 'str', by: -10, cause: 'damage' },
    { type: 'energy-drain', target: 'aki' },
  );
  const ana = await seated(browser, table, await table.player('Ana', 'aki'), PHONE);
  await ana.sees('10 Strength damage', ana.actions);
  await ana.actions.getByRole('tab', { name: 'More' }).click();
  await ana.press(/^Rest/);
  await ana.sees('Aki regains 1 Strength');
  await ana.actions.getByRole('tab', { name: 'Fight' }).click();
  await ana.press(/^A Name That Opens Doors/);
  await ana.actions.getByRole('radio', { name: 'Clerk' }).check();
  await ana.press('Do it', ana.actions);
  await ana.sees('Clerk owes Aki a favour');
});
