import { expect } from 'vitest';
import { type Person, PHONE } from '../../testing/browser.ts';
import { step, test } from '../../testing/fixture.ts';

const meter = (player: Person, label: string) =>
  player.actions.getByRole('listitem').filter({ hasText: label }).innerText();

async function missionTab(gm: Person, name: string) {
  await gm.menu('Mission');
  await gm.dialog.getByRole('tab', { name }).click();
}

async function goOnTo(gm: Person, scene: string) {
  await missionTab(gm, 'Scenes');
  const card = gm.dialog.locator('details', { has: gm.page.getByRole('heading', { name: scene }) });
  await card.locator('summary').click();
  await gm.press('Bring the party in', card);
  await gm.dialog.waitFor({ state: 'detached' });
}

async function callFor(gm: Person, hero: string, skill: string, target: number, toward?: string) {
  await gm.press('Call for a roll');
  for (const name of ['Daigo', 'Sayo', 'Renzo', 'Fumie']) {
    await gm.dialog.getByRole('checkbox', { name }).setChecked(name === hero);
  }
  await gm.dialog.getByLabel('Roll', { exact: true }).selectOption({ label: skill });
  await gm.fill('Target number', target);
  if (toward) await gm.dialog.getByRole('radio', { name: toward }).check();
  await gm.finish('Call for it');
}

/** Whether Tsuru knows Renzo, which she does on a 6 or more. */
async function isRecognised(gm: Person) {
  const verdicts = gm.log.getByText(/against 25/);
  const before = await verdicts.count();
  await gm.press('Reputation check');
  const group = (name: string) => gm.actions.getByRole('group', { name, exact: true });
  await group('Hero').getByRole('radio', { name: 'Renzo' }).check();
  await group('Observer').getByRole('radio', { name: 'Madam Tsuru' }).check();
  await gm.actions.getByRole('radio', { name: 'Far and wide' }).check();
  await gm.actions.getByLabel('In the same circle').check();
  await gm.press('Roll', gm.actions);
  return (await verdicts.nth(before).innerText()).includes('success');
}

// The dice are the server's own, so nothing here depends on how a roll comes out.
test('Borrowed Names', async ({ server, browser }) => {
  const [gm, ana, ben] = await Promise.all([browser.person(), browser.person(PHONE), browser.person(PHONE)]);

  await step('the first roll is at most five clicks from the home page', async () => {
    let clicks = 0;
    await gm.page.exposeFunction('countClick', () => clicks++);
    await gm.page.addInitScript('addEventListener("pointerdown", () => countClick(), true)');
    await gm.page.goto(server.url);
    await gm.press('Play Borrowed Names');
    await gm.finish('Open the table');
    await gm.press(/^Intimidate/, gm.actions);
    await gm.press('Roll', gm.actions);
    await gm.log.getByRole('img', { name: /^d20 shows/ }).waitFor();
    expect(clicks).toBeGreaterThan(0);
    expect(clicks).toBeLessThanOrEqual(5);
  });

  await step('two players read the briefing, without its secret, and pick their ninja', async () => {
    const link = await gm.invitation();
    await Promise.all([ana.join(link, 'Ana'), ben.join(link, 'Ben')]);
    await ana.press('Read the briefing');
    await ana.sees('Four thieves have taken', ana.dialog);
    expect(await ana.page.content()).not.toContain('Okabe stole');
    await ana.finish();
    await ana.press(/Play Sayo/, ana.actions);
    await ben.press(/Play Renzo/, ben.actions);
    await expect.poll(() => meter(ben, 'Chakra')).toMatch(/13\s*\/13/);
  });

  await step('at the gate: a called check with a secret number, a handout and an objective', async () => {
    await callFor(gm, 'Sayo', 'Spot', 12);
    await ana.press('Roll', ana.questions);
    await ana.press('Spend', ana.questions);
    await gm.sees('against 12', gm.log);
    await expect.poll(() => meter(ana, 'Action points')).toMatch(/Action points\s+5/);
    expect(await ana.page.content()).not.toContain('against 12');

    await ana.press('Put the tip away');
    await gm.press('Reveal The poster');
    await ben.press('Read it');
    await ben.sees('eleven unpaid suppers', ben.dialog);
    await ben.finish();
    await gm.page.getByRole('tab', { name: 'Mission' }).click();
    await gm.press(/^Get into Ushio Landing/);
    await ana.sees('Objective done: Get into Ushio Landing');
  });

  await step('at the playhouse: a secret reputation check becomes Fame on the next roll', async () => {
    await goOnTo(gm, 'The playhouse');
    await ben.sees('No refunds');
    while (!(await isRecognised(gm)));
    await gm.sees('Madam Tsuru has recognised Renzo');
    expect(await ben.page.content()).not.toContain('recognise');

    await callFor(gm, 'Renzo', 'Bluff', 17, 'Madam Tsuru');
    await ben.press('Roll', ben.questions);
    await ben.sees(/\+4\s*Fame/, ben.questions);
    await ben.press('Keep', ben.questions);
    await gm.press('Reveal The contract');
    await ana.sees('may apply at my office');
    await ana.press('Go on', ana.region('Talk'));
    await ana.press(/^Stay hidden/, ana.region('Talk'));
    await gm.sees('Tsuru will be at the court', gm.log);
  });

  await step('on the wharf: a talent and a three-tap attack, with no scrolling on a phone', async () => {
    await goOnTo(gm, 'The salt wharf');
    await gm.press('Start combat');
    const acting = gm.page.getByRole('list', { name: 'Turn order' }).locator('[aria-current=true] b');
    for (let name = await acting.innerText(); name !== 'Sayo'; name = await acting.innerText()) {
      await gm.press('Next turn');
      await expect.poll(() => acting.innerText()).not.toBe(name);
    }
    await ana.press('Put the tip away');
    await expect.poll(() => ana.page.title()).toContain('Your turn');
    for (const name of [/^Kunai/, /^Find the Gap/, /^End turn/]) {
      const box = await ana.button(name, ana.actions).boundingBox();
      expect(box && box.y + box.height).toBeLessThan(844);
    }
    await ana.press(/^Find the Gap/, ana.actions);
    await expect.poll(() => meter(ana, 'Action points')).toMatch(/Action points\s+4/);
    // The round's one point is spent, so this roll is not held.
    await ana.attack(/^Kunai/, 'Bruiser 1');
    await gm.sees('Sayo attacks Bruiser 1: Kunai', gm.log);
    await gm.sees(/against 12: a (hit|miss)/, gm.log);
    await gm.press('End combat');
  });

  await step("at the court: the reward is a level, with the class's new talent, jutsu and chakra", async () => {
    await goOnTo(gm, 'The court at dawn');
    await missionTab(gm, 'Rewards');
    await gm.press("Give A night's lessons");
    await gm.finish();
    for (const player of [ana, ben]) {
      await player.menu('Between missions');
      await player.press(/^Advance /, player.dialog);
      await player.press('Take level 4');
      await player.region('What changed').waitFor();
      await player.finish();
    }
    await gm.sees('Sayo reaches level 4', gm.log);
    await expect.poll(() => meter(ana, 'Action points')).toMatch(/Action points\s+11/);
    await ana.actions.getByRole('tab', { name: 'Fight' }).click();
    await ana.button(/^Sidestep/, ana.actions).waitFor();
    await expect.poll(() => meter(ben, 'Chakra')).toMatch(/16\s*\/16/);
    await ben.actions.getByRole('tab', { name: 'Fight' }).click();
    expect(await ben.button(/^White Thread/, ben.actions).innerText()).toContain('5 chakra');
  });
});
