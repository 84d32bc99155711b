import { expect } from 'vitest';
import { type Person, PHONE } from '../../testing/browser.ts';
import { step, test } from '../../testing/fixture.ts';
import { drag, MapTable, onScreen } from '../../testing/map-table.ts';
import { seated } from '../../testing/seated.ts';

const tap = async ({ page }: Person, x: number, y: number) =>
  page.mouse.click(...(await onScreen(page, x + 0.5, y + 0.5)));
const finish = (person: Person) => person.press(/^(Roll|Do it)$/, person.actions);

async function yard(url: string, scene: object, characters: Record<string, object>): Promise<MapTable> {
  const table = await MapTable.make(url, 'ninja-vs-samurai');
  await table.do(
    { type: 'add-scene', scene: 'yard', name: 'Yard', ...scene },
    { type: 'enter-scene', scene: 'yard' },
    ...Object.entries(characters).map(([character, sheet]) => ({ type: 'add-character', character, sheet })),
  );
  return table;
}

test('the GM rearranges lanterns and patrols, marks an alarm and leads the group on', async ({ server, browser }) => {
  const map = { width: 12, height: 8, lights: [{ at: [2, 4], radius: 2 }] };
  const sentry = {
    name: 'Sentry',
    side: 'foes',
    at: [8, 3],
    facing: 'east',
    patrol: [
      [8, 1],
      [10, 6],
    ],
  };
  const table = await yard(server.url, { light: 'night', map }, { aki: { name: 'Aki', at: [0, 0] }, sentry });
  const lights = async () => Object.values((await table.view()).lights);
  const sheet = (id: string) => async () => (await table.view()).characters[id];
  const gm = await seated(browser, table, table.token);
  await step('a lantern is dragged and removed', async () => {
    await gm.press('Light and guards');
    await gm.press('Lantern');
    await drag(gm.page, [2.5, 4.5], [4.5, 5.5]);
    await expect.poll(lights).toMatchObject([{ at: [4, 5] }]);
    if (!(await gm.button('Remove').isVisible())) await tap(gm, 4, 5);
    await gm.press('Remove');
    await expect.poll(lights).toEqual([]);
  });
  await step('a stop is dragged, and the patrol cleared', async () => {
    await gm.press('Guard');
    await tap(gm, 8, 3);
    await gm.press('Patrol');
    await drag(gm.page, [8.5, 1.5], [6.5, 1.5]);
    await gm.press('Done');
    await expect
      .poll(async () => (await sheet('sentry')()).patrol)
      .toEqual([
        [6, 1],
        [10, 6],
      ]);
    await gm.press('Patrol');
    await gm.press('Clear patrol');
    await expect.poll(async () => (await sheet('sentry')()).patrol).toBeUndefined();
    await gm.press('Select and move');
  });
  await step('the group is led on', async () => {
    await table.do({ type: 'travel', actors: ['aki'], to: [0, 6] });
    await gm.press(/^Lead on/);
    await expect.poll(sheet('aki')).toMatchObject({ at: [0, 6] });
  });
  await step('a counter is made the alarm', async () => {
    await gm.press('Add a counter');
    await gm.fill('Title', 'Bells');
    await gm.dialog.getByLabel('Steps up when guards are alerted').check();
    await gm.finish('Save');
    await table.do({ type: 'move', actor: 'aki', to: [10, 3] });
    await expect.poll(async () => Object.values((await table.view()).notes)).toMatchObject([{ alarm: true, count: 1 }]);
  });
  await step('with no map, the steps are ticked', async () => {
    await table.do(
      { type: 'add-scene', scene: 'hall', name: 'Hall' },
      { type: 'enter-scene', scene: 'hall' },
      { type: 'house-rule', name: 'askSteps', value: true },
      { type: 'add-character', character: 'gon', sheet: { name: 'Gon', side: 'foes' } },
    );
    const ben = await seated(browser, table, await table.player('Ben', 'aki'), PHONE);
    await ben.press(/^Sneak/, ben.actions);
    await gm.sees('Who could notice', gm.questions);
    await gm.questions.getByRole('button').last().click();
    await gm.questions.getByLabel('Cover').check();
    await gm.questions.getByRole('button').last().click();
    await gm.sees(/\+1 Cover/, gm.log);
  });
});

test('a player peeks, throws, picks, rests, struggles and strikes blind from a phone', async ({ server, browser }) => {
  const doors = [{ id: 'gate', from: [2, 2], to: [3, 2] }];
  const map = { width: 7, height: 6, walls: [[0, 2, 7, 2]], doors, lights: [{ at: [5, 4], radius: 2 }] };
  const weapons = { knife: { name: 'Knife', damage: 1, lockPick: true } };
  const aki = {
    name: 'Aki',
    at: [2, 2],
    hp: 50,
    maxHp: 110,
    attributes: { awareness: 5 },
    weapons,
    items: { rope: 1 },
  };
  const table = await yard(server.url, { light: 'night', fog: true, map }, { aki });
  await table.do({ type: 'put-object', object: 'chest', fields: { name: 'Chest', at: [1, 2], lock: 'normal' } });
  const ben = await seated(browser, table, await table.player('Ben', 'aki'), PHONE);
  await step('peek', async () => {
    await ben.press('Peek');
    await ben.sees(/peeks/, ben.log);
  });
  await step('throw', async () => {
    await ben.press('Token list');
    await ben.press(/^Lantern/, ben.region('Tokens'));
    await ben.press('Throw at it');
    await finish(ben);
    await expect.poll(async () => Object.values((await table.view()).lights)).toMatchObject([{ out: true }]);
  });
  const find = async (name: RegExp) => {
    const isOffered = () => ben.button(name, ben.actions).isVisible();
    const lookThroughTabs = async () => {
      for (const tab of await ben.actions.getByRole('tab').all()) if (!(await isOffered())) await tab.click();
      return isOffered();
    };
    await expect.poll(lookThroughTabs).toBe(true);
    await ben.press(name, ben.actions);
  };
  await step('rest', async () => {
    await find(/^Rest/);
    await expect.poll(async () => (await table.view()).characters.aki.hp).toBeGreaterThan(50);
  });
  await step('strike blind', async () => {
    await find(/^Strike blind/);
    await tap(ben, 3, 3);
    await finish(ben);
    await ben.sees(/strikes/, ben.log);
  });
  await step('pick with a knife', async () => {
    await tap(ben, 1, 2);
    await ben.press(/^Pick Chest with Knife/);
    await ben.sees(/pick.*Chest/, ben.log);
  });
  await step('struggle', async () => {
    await table.do(
      { type: 'add-character', character: 'gon', sheet: { name: 'Gon', side: 'foes', at: [3, 2] } },
      { type: 'grab', actor: 'gon', target: 'aki' },
    );
    await find(/^Struggle/);
    await expect.poll(async () => (await table.view()).characters.aki.conditions).toEqual([]);
  });
  await step('toss', async () => {
    await ben.press('Belongings');
    await ben.press('Toss Rope');
    await tap(ben, 2, 4);
    await finish(ben);
    await ben.sees(/(tosses|throws) .*Rope/i, ben.log);
  });
});
