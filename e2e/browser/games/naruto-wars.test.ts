import { expect } from 'vitest';
import { type Person, PHONE } from '../../testing/browser.ts';
import { step, test } from '../../testing/fixture.ts';
import { hosted } from '../../testing/hosted.ts';

async function makeHero(player: Person, name: string) {
  await player.press('Make a character');
  await player.fill('Name', name);
  await player.dialog.getByRole('tab', { name: 'Way' }).click();
  await player.dialog.getByRole('radio', { name: 'From scratch' }).check();
  await player.dialog.getByRole('tab', { name: 'Adjust' }).click();
  await player.dialog.getByRole('tab', { name: 'Abilities' }).click();
  await player.press('Strong');
  await player.dialog.getByRole('tab', { name: 'Weapons and gear' }).click();
  await player.press('Blade and shuriken');
  await player.press('Create');
  await player.finish('Done');
}

const actionPoints = (player: Person) => player.actions.getByRole('listitem').filter({ hasText: 'Action points' });

// The dice are the server's own, so the guard is made easy to hit, and to fall at the first blow.
test('an evening of Naruto Wars', async ({ browser }) => {
  const server = await hosted();
  const [gm, ana, ben] = await Promise.all([browser.person(), browser.person(PHONE), browser.person()]);

  await step('the GM opens a table, and two players join and make characters', async () => {
    const link = await gm.openTable(server.url, 'Naruto Wars', 'The bridge');
    await Promise.all([ana.join(link, 'Ana'), ben.join(link, 'Ben')]);
    await makeHero(ana, 'Aki');
    await makeHero(ben, 'Daichi');
    await gm.press('Add enemies');
    await gm.fill('How many', 2);
    await gm.dialog.getByRole('spinbutton').nth(1).fill('1');
    await gm.fill('Defense bonus', -20);
    await gm.finish('Add 2');
    await expect.poll(() => ana.button(/^Guard 2/).innerText()).toContain('unhurt');
    await expect.poll(() => gm.button(/^Guard 2/).innerText()).toContain('1/1');
  });

  await step('a whisper and a secret roll reach only those they are for', async () => {
    await ben.say('/w gm I pocket the key');
    await ben.say('/sr 2d6');
    await ben.say('Nothing here.');
    await gm.sees('I pocket the key', gm.log);
    await gm.sees('secret', gm.log);
    await ana.sees('Nothing here.', ana.log);
    expect(await ana.log.innerText()).not.toMatch(/pocket|secret/);
  });

  await step('a called check keeps its number secret, and its roll leads to the rule', async () => {
    await gm.press('Call for a roll');
    await gm.dialog.getByRole('checkbox', { name: 'Aki' }).uncheck();
    await gm.dialog.getByRole('spinbutton').first().fill('87');
    await gm.finish('Call for it');
    await ben.press('Roll', ben.questions);
    await ben.press('Keep', ben.questions);
    await gm.sees('against 87', gm.log);
    await ben.press(/d20 shows/, ben.log);
    expect(await ben.log.getByRole('note').innerText()).toMatch(/book|filled/);
    expect(await ben.log.innerText()).not.toContain('87');
  });

  await step('a held roll shows the same die after the server is killed, and a point is then spent on it', async () => {
    await gm.press('Start combat');
    for (;;) {
      const acting = gm.page.getByRole('list', { name: 'Turn order' }).locator('[aria-current=true] b');
      const name = await acting.innerText();
      if (name === 'Aki') break;
      await gm.press('Next turn');
      await expect.poll(() => acting.innerText()).not.toBe(name);
    }
    await expect.poll(() => ana.page.title()).toContain('Your turn');
    for (const name of [/^Short blade/, /^End turn/]) {
      const box = await ana.button(name, ana.actions).boundingBox();
      expect(box && box.y + box.height).toBeLessThan(844);
    }
    await ana.attack(/^Short blade/, 'Guard 1');
    const die = ana.questions.getByRole('img', { name: /^d20 shows/ });
    const held = await die.innerText();
    expect(await ana.violations()).toEqual([]);

    await server.kill();
    await ana.sees('Offline');
    await ben.say('Still there?');
    await server.start();
    await gm.sees('Still there?', gm.log);
    await ana.page.reload();
    expect(await die.innerText()).toBe(held);

    await ana.press('Spend', ana.questions);
    await expect.poll(() => actionPoints(ana).innerText()).toMatch(/Action points\s+4/);
    await gm.log
      .getByRole('img', { name: `d20 shows ${held}`, exact: true })
      .last()
      .waitFor();
    await expect.poll(() => ben.button(/^Guard 1/).innerText()).toContain('out');
    expect(await gm.log.getByText('Still there?').count()).toBe(1);
  });

  await step('an action out of turn says why, and the GM can do it anyway and undo it', async () => {
    await ben.press(/^Short blade/, ben.actions);
    await ben.sees(/turn.*C-4/, ben.actions);
    await ben.press('Cancel');
    await gm.press(/^Guard 2/);
    await gm.press(/^Unarmed/, gm.actions);
    await gm.actions.getByRole('radio', { name: 'Daichi' }).check();
    await gm.press('Do it anyway');
    await ben.sees('A ruling of the Ninja Master', ben.log);
    await gm.press('Undo');
    await ben.sees('Struck out', ben.log);
    expect(await gm.violations()).toEqual([]);
  });

  await step('the second player ends the fight from the keyboard', async () => {
    await ana.press(/^End turn/, ana.actions);
    const acting = gm.page.getByRole('list', { name: 'Turn order' }).locator('[aria-current=true] b');
    for (let name = 'Aki'; ; await gm.press('Next turn')) {
      await expect.poll(() => acting.innerText()).not.toBe(name);
      name = await acting.innerText();
      if (name === 'Daichi') break;
    }
    const { keyboard } = ben.page;
    await ben.actions.locator('.offer:not(.blocked)', { hasText: 'Short blade' }).press('Enter');
    await ben.actions.getByRole('radio', { name: 'Guard 2' }).waitFor();
    for (const key of ['Tab', 'Space', 'Enter']) await keyboard.press(key);
    await ben.button('Keep', ben.questions).press('Enter');
    await expect
      .poll(() =>
        ana
          .region('Scene')
          .getByRole('button', { name: /^Guard 2/ })
          .innerText(),
      )
      .toContain('out');
    await gm.press('End combat');
    await ana.page.getByRole('list', { name: 'Turn order' }).waitFor({ state: 'detached' });
    expect(await actionPoints(ben).innerText()).toMatch(/Action points\s+5/);
  });

  await step(
    'a player edits the sheet, and a tap on a stat rolls it with real dice once the GM allows them',
    async () => {
      await gm.menu('Settings');
      await gm.dialog.getByRole('checkbox', { name: 'real dice' }).click();
      await gm.finish();
      await ben.press('Sheet');
      await ben.press('Edit');
      await ben.dialog.getByRole('tab', { name: 'Abilities' }).click();
      await ben.fill('Wisdom', 18);
      await ben.press('Save');
      await ben.button('Edit').waitFor();
      expect(await ben.violations()).toEqual([]);
      await ben.press(/^Wisdom/);
      await ben.questions.getByRole('checkbox', { name: 'My own dice' }).check();
      await ben.fill('d6 showed', 5);
      await ben.press('Spend', ben.questions);
      const card = gm.log.getByRole('article').last();
      await expect.poll(() => card.innerText()).toMatch(/\+4 Wisdom\s+\+5 Action point.*real dice/s);
    },
  );

  await step('a house rule is announced, and a shared display follows with no controls', async () => {
    await gm.menu('House rules');
    await gm.dialog.getByRole('checkbox', { name: 'Massive damage' }).uncheck();
    await gm.finish('Announce changes');
    await gm.menu('Seats');
    await gm.press('Add a shared display');
    const display = await browser.person();
    await display.page.goto(await gm.page.getByLabel('Display link').inputValue());
    await display.sees(/House rule.*Massive damage/i, display.log);
    expect(await display.page.getByRole('textbox').or(display.actions).count()).toBe(0);
    await display.page.close();
    await gm.finish();
  });

  await step('a seat moves to another device, until the GM removes it', async () => {
    await ana.menu('Move to another device');
    const laptop = await browser.person();
    await laptop.page.goto(await ana.page.getByLabel('Link to my seat').inputValue());
    await laptop.sees('Aki', laptop.actions);
    await laptop.page.goto(server.url);
    await laptop.sees('Naruto Wars · Player');
    expect(await laptop.violations()).toEqual([]);
    await gm.menu('Seats');
    await gm.press('Remove', gm.dialog.getByRole('listitem').filter({ hasText: 'Ana' }));
    await gm.press('Remove Ana?');
    await ana.sees('You have no seat here');
  });
});
