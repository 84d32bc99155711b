import { expect } from 'vitest';
import { type Person, PHONE } from '../testing/browser.ts';
import { step, test } from '../testing/fixture.ts';
import { MapTable, onScreen } from '../testing/map-table.ts';
import { seated } from '../testing/seated.ts';

const tab = (person: Person, name: string) => person.page.getByRole('tab', { name, exact: true }).last().click();
const pick = (person: Person, label: string, option: string) =>
  person.dialog.getByLabel(label, { exact: true }).selectOption({ label: option });
const reads = (person: Person, text: string | RegExp) => person.sees(text, person.dialog.getByLabel('What it does'));

/** Aki has no techniques yet. A bandit stands next to her, and an archer far to the east. */
async function yard(url: string): Promise<MapTable> {
  const table = await MapTable.make(url, 'eighteen-rules');
  const foe = (weapon: object) => ({
    side: 'foes',
    hp: 60,
    ac: 1,
    proficiency: 30,
    weapons: { weapon },
    holding: ['weapon'],
  });
  const sheets = {
    aki: { name: 'Aki', at: [2, 3], hp: 30, chakra: 20 },
    bandit: { name: 'Bandit', at: [3, 3], ...foe({ name: 'Club', damage: 5 }) },
    archer: { name: 'Archer', at: [9, 3], ...foe({ name: 'Bow', damage: 5, range: 100 }) },
  };
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', map: { width: 10, height: 7 } },
    { type: 'enter-scene', scene: 'yard' },
    ...Object.entries(sheets).map(([character, sheet]) => ({ type: 'add-character', character, sheet })),
  );
  return table;
}

test('a player builds five techniques on a phone, and fights with them', async ({ server, browser }) => {
  const table = await yard(server.url);
  const ana = await seated(browser, table, await table.player('Ana', 'aki'), PHONE);

  async function build(name: string, pattern: string, fields: Record<string, string | number>, words: RegExp) {
    await ana.fill('New technique', name);
    await ana.page.keyboard.press('Enter');
    await ana.press(new RegExp(`^${pattern}`));
    for (const [label, value] of Object.entries(fields)) await ana.fill(label, value);
    await reads(ana, words);
  }

  await step('each starts from a pattern, and is read back as its numbers change', async () => {
    await ana.press('Sheet');
    await ana.press('Edit');
    await tab(ana, 'Techniques');
    await build('Reed Doubles', 'Clone', { 'Number summoned': 3 }, /Makes 3 copies/);
    await build('Log Trick', 'Substitution', { 'Step in feet': 20 }, /undoes a hit.*20 feet/);
    const toad = { 'Its name': 'Old Bellows', 'Its hit points': 40, 'Its size': 2 };
    await build('Marsh Pact', 'Summons', toad, /Summons Old Bellows, with 40 hit points and 2 cells a side/);
    await build('Clay Rampart', 'Wall', { 'Barrier hit points': 25 }, /wall 15 feet long, with 25 hit points/);
    await build('Heron Stance', 'Stance', { Attack: 3 }, /\+3 to Attack.*1 chakra each turn/);
    expect(await ana.violations()).toEqual([]);
    await ana.press('Save');
    await ana.press(/^Reed Doubles/);
    await ana.sees(/Makes 3 copies/, ana.dialog.locator('.item-more'));
    await ana.finish();
  });

  // From here the GM only plays the foes.
  const cast = async () => Object.values((await table.view()).characters);
  const named = async (name: string) => (await cast()).find((one) => one.name === name);
  const tap = async (x: number, y: number) => ana.page.touchscreen.tap(...(await onScreen(ana.page, x + 0.5, y + 0.5)));
  const confirm = () => ana.actions.locator('button[type=submit]').click();
  const choose = (name: string) => ana.actions.locator('.offer:not(.blocked)', { hasText: name }).first().click();
  const keptUp = ana.page.getByRole('list', { name: 'Kept up' });

  async function whoseTurn() {
    const { characters, combat } = await table.view();
    return characters[combat?.turn ?? '']?.name;
  }

  async function passTo(name: string) {
    await ana.press(/^End turn/, ana.actions);
    await expect.poll(whoseTurn).toBe(name);
  }

  await table.do({ type: 'start-combat', order: ['aki', 'bandit', 'archer'] });

  await step('the stance is kept up, and the wall stops an arrow', async () => {
    await choose('Heron Stance');
    await ana.sees(/1 chakra/, keptUp);
    await choose('Clay Rampart');
    await tap(6, 3);
    await confirm();
    await ana.sees('Clay Rampart', keptUp);
    await passTo('Bandit');
    await table.do({ type: 'end-turn' });
    await expect(table.do({ type: 'attack', actor: 'archer', target: 'aki' })).rejects.toThrow(
      /wall|Rampart|see|sight/,
    );
    await table.do({ type: 'end-turn' });
  });

  await step('the giant summons is hers to play, straight after her', async () => {
    await choose('Marsh Pact');
    await tap(3, 4);
    await confirm();
    await expect.poll(() => named('Old Bellows')).toMatchObject({ hp: 40, size: 2, at: [3, 4], summoner: 'aki' });
    await passTo('Old Bellows');
    await ana.attack(/^Slam/, 'Bandit');
    await expect.poll(async () => (await named('Bandit'))?.hp).toBeLessThan(60);
    await passTo('Bandit');
  });

  await step('the substitution undoes a hit, and takes her where she taps', async () => {
    await table.do({ type: 'attack', actor: 'bandit', target: 'aki', dice: { d20: [15] } });
    await ana.press(/^Log Trick/, ana.questions);
    await ana.sees('Where does Aki step to?', ana.questions);
    await tap(1, 1);
    await expect.poll(() => named('Aki')).toMatchObject({ hp: 30, at: [1, 1] });
    await table.do({ type: 'end-turn' }, { type: 'end-turn' });
  });

  await step('three clones come, and all has been paid for', async () => {
    await choose('Reed Doubles');
    await confirm();
    await expect.poll(async () => (await cast()).filter(({ summoner }) => summoner === 'aki')).toHaveLength(4);
    // Ten for the five techniques, and two turns of upkeep.
    expect(await named('Aki')).toMatchObject({ chakra: 8 });
    await ana.press('Dismiss Heron Stance', keptUp);
    await keptUp.getByText('Heron Stance').waitFor({ state: 'detached' });
    await passTo('Old Bellows');
    await ana.actions.getByRole('heading', { name: 'Old Bellows' }).waitFor();
    await passTo('Aki 2');
  });
});

test('the GM writes a condition, a cycle of elements and a secret technique', async ({ server, browser }) => {
  const table = await yard(server.url);
  const gm = await seated(browser, table, table.token);
  const ana = await seated(browser, table, await table.player('Ana', 'aki'), PHONE);
  await gm.menu('Compendium');

  await step('a condition is put together from choices', async () => {
    await gm.press('New condition');
    await gm.fill('Name', 'Mired');
    await gm.dialog.getByLabel('Moving', { exact: true }).first().check();
    await pick(gm, 'Add to bonuses', 'Defense');
    await gm.fill('Defense', -2);
    await reads(gm, 'cannot move and has -2 to Defense');
    await gm.press('Save');
  });

  await step('one element beats another', async () => {
    await gm.press('New element');
    await gm.fill('Name', 'Ash');
    await gm.press('Save');
    await gm.press('New element');
    await gm.fill('Name', 'Brine');
    await pick(gm, 'Beats', 'Ash');
    await gm.press('Save');
  });

  await step('a fault shows beside its field, and leaves the keyboard alone', async () => {
    await gm.press('New technique');
    await gm.press(/^Mist/);
    await gm.fill('Name', 'Drowning Fog');
    await pick(gm, 'Type of zone damage', 'Brine');
    await gm.sees('Zone damage: is needed with a type', gm.dialog.locator('.form-fields'));
    expect(await gm.dialog.locator('input:focus').inputValue()).toBe('Drowning Fog');
    await gm.fill('Zone damage', '1d6');
    await pick(gm, 'Add to zone conditions', 'Mired');
    await reads(gm, /1d6 brine damage and Mired.*Mired: Its bearer cannot move/);
  });

  await step('one toggle keeps it from the players', async () => {
    await gm.dialog.getByLabel(/^Secret/).check();
    expect(await gm.violations()).toEqual([]);
    await gm.press('Save');
    await gm.dialog.getByText('Drowning Fog').click();
    await gm.sees(/Leaves a zone of radius 10 feet/, gm.dialog);
    await ana.menu('Compendium');
    await ana.sees('Brine', ana.dialog);
    expect(await ana.page.content()).not.toContain('Drowning Fog');
  });
});
