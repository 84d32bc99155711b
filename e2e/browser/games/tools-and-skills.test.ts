import { expect } from 'vitest';
import { type Person, PHONE } from '../../testing/browser.ts';
import { step, test } from '../../testing/fixture.ts';
import { onScreen } from '../../testing/map-table.ts';

const openTab = (ana: Person, name: string) => ana.actions.getByRole('tab', { name }).click();
const lastCard = (gm: Person) => gm.log.getByRole('article').last().innerText();

async function walkTo(ana: Person, x: number, y: number) {
  await ana.press('Fit the map');
  await ana.page.mouse.click(...(await onScreen(ana.page, x + 0.5, y + 0.5)));
  await ana.press('Move');
}

async function tokensShownTo(person: Person) {
  await person.press('Token list');
  await person.sees('Hibari', person.region('Tokens'));
  const tokens = await person.region('Tokens').innerText();
  await person.press('Token list');
  return tokens;
}

// Nothing here depends on how the dice fall.
test('a night at the Plum Theatre', async ({ server, browser }) => {
  const [gm, ana] = await Promise.all([browser.person(), browser.person(PHONE)]);

  await step('the shop sells a bundle, and says why it will not sell more', async () => {
    await gm.page.goto(server.url);
    await gm.press('Play A Full House');
    await gm.finish('Open the table');
    await gm.decideForOwn();
    await ana.join(await gm.invitation(), 'Ana');
    await ana.press(/^Play Hibari/);
    await ana.press('Put the tip away');

    await openTab(ana, 'Shop');
    await ana.press(/^Buy Kunai/);
    await ana.press('Bundles: more');
    await ana.press(/^(Do it|Buy)/, ana.actions);
    await ana.sees('Hibari buys 6 Kunai for 20 starting tokens (5 left).', ana.log);

    // The manager's advance is ten earned tokens, which buy custom tools too.
    await ana.press(/^Buy Birdlime/);
    await ana.press(/^(Do it|Buy)/, ana.actions);
    await ana.sees(/Hibari buys .*Birdlime for 10 earned tokens/, ana.log);

    await ana.press(/^Buy Senbon/);
    await ana.sees('That costs 10 starting tokens, and Hibari has 5.', ana.actions);
    await ana.press('Cancel');
    await ana.press(/^Buy Pepper egg/);
    await ana.sees('Starting tokens buy standard tools only.', ana.actions);
    await ana.press('Cancel');
  });

  await step('the volley slider shows the penalty that the roll then takes', async () => {
    await openTab(ana, 'Main');
    await ana.press(/^Kunai/, ana.actions);
    await ana.actions.getByRole('radio', { name: 'Tall doorman' }).check();
    await ana.actions.getByRole('slider').fill('4');
    await ana.sees('-3 to hit', ana.actions);
    await ana.press('Roll', ana.actions);
    await gm.press('Block (+2)', gm.questions);
    await expect.poll(() => lastCard(gm)).toMatch(/throws 4 Kunai[\s\S]*[-−]3 volley of 4[\s\S]*Tall doorman · Block/);
    await ana.button(/^Kunai 5 left/, ana.actions).waitFor();
  });

  await step('a trap that only the GM can see springs when she walks in', async () => {
    await gm.menu('Mission');
    await gm.dialog.getByRole('tab', { name: 'Scenes' }).click();
    await gm.dialog.getByRole('heading', { name: 'Under the stage' }).click();
    await gm.finish(/^Bring the party in/);
    await ana.sees('Painted mountains lean', ana.log);
    expect(await tokensShownTo(gm)).toContain('Caltrops');
    expect(await tokensShownTo(ana)).not.toContain('Caltrops');

    await walkTo(ana, 8, 12);
    await ana.sees('A trap springs on Hibari: Caltrops', ana.questions);
    expect(await ana.questions.innerText()).not.toContain('ghost');
  });

  await step('she dodges this one, and her standing choice blocks the next unasked', async () => {
    await ana.questions.getByLabel('Next time').selectOption('Always block');
    await ana.press('Dodge (+4)', ana.questions);
    await expect.poll(() => lastCard(gm)).toMatch(/Caltrops[\s\S]*Hibari · Dodge/);
    await walkTo(ana, 3, 7);
    await expect.poll(() => lastCard(gm)).toMatch(/A trap springs on Hibari: Ninja wire[\s\S]*Hibari · Block/);
  });
});
