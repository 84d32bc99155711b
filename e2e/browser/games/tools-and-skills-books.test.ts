import { PHONE } from '../../testing/browser.ts';
import { test } from '../../testing/fixture.ts';
import { MapTable, onScreen } from '../../testing/map-table.ts';
import { seated } from '../../testing/seated.ts';

test('on a phone, a player resists a seal, finds a trap and recalls a foe’s jutsu', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'tools-and-skills');
  const aki = {
    name: 'Aki',
    at: [1, 4],
    hp: 30,
    stats: { con: 20 },
    skills: { spot: 30, lore: 20 },
    tools: { 'smoke-bomb': 1 },
  };
  const jutsu = { spark: { name: 'Spark', damage: '1d6', damageType: 'fire', cp: 2 } };
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 12, height: 9 } },
    { type: 'enter-scene', scene: 'yard' },
    { type: 'add-character', character: 'aki', sheet: aki },
    {
      type: 'add-character',
      character: 'guard',
      sheet: { name: 'Guard', side: 'enemies', at: [10, 2], jutsu, tools: { caltrops: 1 } },
    },
    { type: 'set-trap', actor: 'guard', tool: 'caltrops', at: [5, 5] },
    { type: 'condition', target: 'aki', add: 'seal-chakra' },
  );
  const ann = await seated(browser, table, await table.player('Ann', 'aki'), PHONE);
  await table.do(
    { type: 'condition', target: 'aki', add: 'bleed' },
    { type: 'condition', target: 'aki', add: 'poison' },
    { type: 'pass-round' },
  );
  await ann.sees('Heals');
  await ann.press(/^Resist the chakra seal/, ann.actions);
  await ann.sees('chakra seal ends');

  await ann.actions.getByRole('tab', { name: 'Stealth' }).click();
  await ann.press(/^Search/, ann.actions);
  await ann.sees('Aki finds a trap: Caltrops');
  await ann.press('Fit the map');
  await ann.page.mouse.click(...(await onScreen(ann.page, 9.5, 5.5)));
  await ann.press('Move');
  await ann.sees(/Aki moves/);

  await ann.actions.getByRole('tab', { name: 'Checks' }).click();
  await ann.attack(/^Recall their jutsu/, 'Guard');
  await ann.sees(/Spark: .*1d6/);
});
