import { expect } from 'vitest';
import { type Person, PHONE } from '../../testing/browser.ts';
import { step, test } from '../../testing/fixture.ts';
import { MapTable, onScreen } from '../../testing/map-table.ts';
import { seated } from '../../testing/seated.ts';

const meter = (person: Person, label: string) =>
  person.actions.getByRole('listitem').filter({ hasText: label }).textContent();
const tab = (person: Person, name: string) => person.page.getByRole('tab', { name, exact: true }).last().click();
const choose = (person: Person, label: string, option: string) =>
  person.dialog.getByLabel(label, { exact: true }).selectOption({ label: option });

test('preparing a table of Eighteen Rules', async ({ server, browser }) => {
  const gm = await browser.person();

  await step('a new table is offered a base of 8, and the technique editor can take a choice back', async () => {
    await gm.page.goto(server.url);
    await gm.press('New table of Eighteen Rules');
    await gm.dialog.getByLabel('Base of technique DCs: 8').check();
    await gm.finish('Open the table');

    await gm.press('New character');
    await gm.fill('Name', 'Aki');
    await tab(gm, 'Adjust');
    await tab(gm, 'Techniques');
    await gm.fill('New technique', 'Ember');
    await gm.page.keyboard.press('Enter');
    await gm.fill('Damage', '2d6');
    await gm.dialog.getByText('How it is used').click();
    await choose(gm, 'Save', 'Dexterity');
    await choose(gm, 'Area', 'Cone');
    await gm.fill('Area size in feet', 15);
    await choose(gm, 'Save', 'None');
    await choose(gm, 'Area', 'None');
    await gm.fill('Area size in feet', '');
    await tab(gm, 'Death');
    await gm.dialog.getByLabel('Not to be killed').check();
    await gm.press('Create');
    await gm.finish('Done');

    await gm.button('Ember 2d6 damage', gm.actions).waitFor();
    await gm.page.getByRole('heading', { name: 'Not to be killed' }).waitFor();
    await gm.press('Sheet', gm.actions);
    await gm.sees('DC 10', gm.dialog);
    await gm.finish();
  });

  await step('a reward of ryo buys wares of its own rank only', async () => {
    await tab(gm, 'More');
    await gm.press('Give ryo', gm.actions);
    await gm.fill('Ryo', 300);
    await gm.press('Do it', gm.actions);
    await tab(gm, 'Shop');
    await gm.press(/^Short sword/, gm.actions);
    await expect.poll(() => meter(gm, 'Ryo')).toBe('Ryo 260');
    await gm.press(/^Long sword/, gm.actions);
    await gm.sees(/of Chunin rank/, gm.actions);
    await gm.press('Cancel');
  });

  await step('three guards made from the quick fields can attack', async () => {
    await gm.press('Add enemies');
    await gm.finish('Add 3');
    await gm.press(/^Guard 3/);
    await gm.attack(/^Sword/, 'Aki');
    await gm.sees('Guard 3 attacks Aki with Sword', gm.log);
  });
});

async function typeDice(person: Person, dice: Record<string, string>, within = person.actions) {
  await within.getByLabel('My own dice').check();
  for (const [die, faces] of Object.entries(dice)) await within.getByLabel(`${die} showed`).fill(faces);
}

// Each types in their own dice. Nobue stands west of Tetsuji, with two haulers beyond him and a wall behind them.
test('a fight in Eighteen Rules', async ({ server, browser }) => {
  const table = await MapTable.make(server.url, 'eighteen-rules');
  const art = (fields: object) => ({ techniqueBonus: 2, hp: 40, ...fields });
  const gust = { area: { shape: 'cone', size: 15 }, damage: '2d6', damageType: 'wind', save: 'dex' };
  const parry = { action: 'reaction', damage: '1d6' };
  const sheets = {
    nobue: art({
      name: 'Nobue',
      at: [1, 2],
      abilities: { wis: 4 },
      techniques: { gust, shutter: parry },
    }),
    tetsuji: art({
      name: 'Tetsuji',
      at: [3, 2],
      techniques: { parry, shove: { school: 'taijutsu', range: 5, damage: '1d8', push: 15 } },
    }),
    near: art({
      name: 'Near',
      side: 'foes',
      at: [4, 2],
      resistances: { wind: 1 },
      techniques: { parry, jet: { damage: '2d4' } },
    }),
    far: art({ name: 'Far', side: 'foes', at: [6, 2], abilities: { pow: 2 } }),
  };
  await table.do(
    { type: 'configure', realDice: true },
    { type: 'house-rule', name: 'dcBase', value: 8 },
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 9, height: 5, walls: [[8, 0, 8, 5]] } },
    { type: 'enter-scene', scene: 'yard' },
    ...Object.entries(sheets).map(([character, sheet]) => ({ type: 'add-character', character, sheet })),
    { type: 'start-combat', order: Object.keys(sheets) },
  );
  const ana = await seated(browser, table, await table.player('Ana', 'nobue'));
  const ben = await seated(browser, table, await table.player('Ben', 'tetsuji'), PHONE);
  const gm = await seated(browser, table, table.token);
  const sheetOf = async (id: string) => (await table.view()).characters[id];
  const nextTurn = () => table.do({ type: 'end-turn' });

  await step('a cone warns of the ally in it, and gives one card with a row for each target', async () => {
    await ana.press(/^Gust/, ana.actions);
    await typeDice(ana, { d20: '10', d6: '6 4' });
    await ana.page.mouse.click(...(await onScreen(ana.page, 2.5, 2.5)));
    await ana.sees('This also catches Tetsuji', ana.actions);
    await ana.press('Roll', ana.actions);
    await typeDice(ben, { d20: '19' }, ben.questions);
    await ben.press('No clash', ben.questions);
    await gm.sees('comes at Near', gm.questions);
    await typeDice(gm, { d20: '2' }, gm.questions);
    await gm.press('No clash', gm.questions);

    const rows = gm.log.getByRole('article').filter({ hasText: 'Nobue uses Gust' }).locator('.target-row');
    await expect
      .poll(() => rows.allTextContents())
      .toEqual([
        expect.stringMatching(/^Tetsuji.*AC 10: a hit.*a success.*half damage.*takes 5 wind/),
        expect.stringMatching(/^Near.*AC 10: a hit.*a failure.*10 becomes 5.*takes 5 wind/),
      ]);
    await expect.poll(() => meter(ben, 'Hit points')).toBe('Hit points 35/40');
    await expect.poll(() => meter(ana, 'Main')).toBe('Main 0/1');
    expect(await meter(ana, 'Minor')).toBe('Minor 1/1');
  });

  await step('a push is previewed, asks the second body for its save, and ends at the wall', async () => {
    await nextTurn();
    await ben.actions.locator('.offer:not(.blocked)', { hasText: 'Shove' }).click();
    await ben.actions.getByRole('checkbox', { name: 'Near' }).check();
    await ben.sees('Near: Hits Far · Far: Hits something solid', ben.actions);
    await typeDice(ben, { d20: '15', d8: '4 1 2 3' });
    await ben.press('Roll', ben.actions);
    await ben.sees(/Waiting for the GM/, ben.questions);
    await gm.press('No clash', gm.questions);
    await gm.sees('Near is pushed into Far', gm.questions);
    await typeDice(gm, { d20: '3' }, gm.questions);
    await gm.press('Power +2', gm.questions);

    await ana.sees('Near follows', ana.log);
    expect(await ana.log.innerText()).toMatch(/Near crashes into Far.*Far is pushed.*Far slams.*Near follows/s);
    expect(await sheetOf('near')).toMatchObject({ at: [6, 2], hp: 30 });
    expect(await sheetOf('far')).toMatchObject({ at: [7, 2], hp: 35 });
  });

  await step('a target with a reaction technique is offered a clash, and the higher DC wins it', async () => {
    await nextTurn();
    await gm.actions.locator('.offer:not(.blocked)', { hasText: 'Jet' }).click();
    await gm.actions.getByRole('checkbox', { name: 'Nobue' }).check();
    await gm.press('Roll', gm.actions);
    await ana.questions.getByLabel('d6 showed').fill('6');
    await ana.press('Clash with Shutter (DC 16)', ana.questions);

    await ben.sees("Nobue's Shutter wins", ben.log);
    await expect.poll(() => meter(ana, 'Reaction')).toBe('Reaction 0/1');
    expect([(await sheetOf('nobue'))?.hp, (await sheetOf('near'))?.hp]).toEqual([40, 24]);
  });

  async function rollSave(face: string) {
    await tab(ana, 'Checks');
    await ana.press(/^Power save/, ana.actions);
    await typeDice(ana, { d20: face });
    await ana.press('Roll', ana.actions);
  }

  await step('two taps of Inspiration both cost a point, and go to the GM', async () => {
    await table.do(...['nobue', 'tetsuji'].map((target) => ({ type: 'reward', target, inspiration: 2 })));
    await rollSave('4');
    await ben.sees("Nobue's die shows 4", ben.questions);
    expect(await ben.violations()).toEqual([]);
    await Promise.all([ana.press('Spend', ana.questions), ben.press('Spend', ben.questions)]);
    await gm.press('It succeeds', gm.questions);

    await ana.sees('the GM rules that the roll succeeds', ana.log);
    for (const player of [ana, ben]) await expect.poll(() => meter(player, 'Inspiration')).toBe('Inspiration 1');
  });

  await step('one tap each on the card lets a good die through without a pause', async () => {
    await rollSave('5');
    for (const player of [ben, ana]) {
      const pass = player.button(/^Let it stand, and from now on/, player.questions);
      await pass.click();
      await pass.waitFor({ state: 'detached' });
    }
    await rollSave('17');
    await ana.log.getByRole('article').last().getByRole('img', { name: 'd20 shows 17' }).waitFor();
    expect((await table.view()).pending).toEqual({});
  });
});
