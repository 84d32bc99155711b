import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { PNG } from '../../src/content/testing/pictures.ts';
import { type Person, PHONE, type TestBrowser } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';
import type { TestServer } from '../testing/server.ts';

const tab = (person: Person, name: string) => person.dialog.getByRole('tab', { name, exact: true }).click();

async function choose(person: Person, button: string, name: string, contents: string | Buffer) {
  const [chooser] = await Promise.all([person.page.waitForEvent('filechooser'), person.press(button)]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
}

async function saved(person: Person, button: string) {
  const [download] = await Promise.all([person.page.waitForEvent('download'), person.press(button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function tableOf(server: TestServer, browser: TestBrowser, game: string) {
  const [gm, ann] = [await browser.person(), await browser.person(PHONE)];
  await ann.join(await gm.openTable(server.url, game, 'Night watch'), 'Ann');
  return { gm, ann };
}

test('a mission is chosen on the home page, run, saved and begun again', async ({ server, browser }) => {
  const [gm, ann] = [await browser.person(), await browser.person(PHONE)];
  await gm.page.goto(server.url);
  await gm.press(/^Play /);
  await gm.finish('Open the table');
  await ann.join(await gm.invitation(), 'Ann');
  await ann.press('Read the briefing');
  await ann.finish();
  await ann.press(/Play /, ann.actions);
  const hero = await ann.actions.getByRole('heading', { name: /^(?!Who will)/ }).innerText();

  await gm.menu('Mission');
  await tab(gm, 'Scenes');
  await tab(gm, 'Handouts');
  await gm.press('New handout');
  await gm.fill('Title', 'A torn map');
  await gm.fill('What the players read', 'Start at the <b>well</b>.');
  await gm.page.getByLabel(/^For the .* alone$/).fill('It is a forgery.');
  await choose(gm, 'Add a picture', 'map.png', PNG);
  await gm.button('Change the picture').waitFor();
  await gm.press('Save');
  const card = gm.dialog.getByRole('listitem').filter({ hasText: 'A torn map' });
  await card.getByRole('checkbox', { name: 'Ann' }).check();
  await gm.press('Show to Ann', card);
  await gm.sees('Shown to Ann', card);
  await ann.press('Read it');
  await ann.sees('Not shown to everyone', ann.dialog);
  await gm.press('Reveal A torn map');
  await ann.dialog.getByText('Not shown to everyone').waitFor({ state: 'detached' });
  await ann.sees('Start at the <b>well</b>.', ann.dialog);
  await ann.dialog.getByRole('img', { name: 'A torn map' }).waitFor();
  expect(await ann.page.content()).not.toContain('forgery');
  await ann.finish();

  await tab(gm, 'Objectives');
  await gm.dialog.getByRole('radio', { name: 'Done' }).first().click();
  await ann.sees('Objective done');
  await tab(gm, 'Rewards');
  await gm.press('New reward');
  await gm.fill('Title', 'Hard lessons');
  await gm.page.getByLabel('Add to a number').selectOption({ label: 'Reputation' });
  await gm.press('Gain a level');
  await gm.press('Save');
  await gm.press('Give Hard lessons');
  await ann.sees(`${hero}: Reputation +1`);
  expect(await gm.violations()).toEqual([]);
  await ann.press('Party');
  await ann.press('Table');

  await tab(gm, 'Save or go on');
  const file = await saved(gm, 'Save as a mission file');
  expect(file.name).toMatch(/\.zip$/);
  await gm.press('Begin with an empty table');
  await gm.press('Clear it all?');
  await ann.sees('cleared for a new mission');
  await tab(gm, 'Save or go on');
  await choose(gm, 'Begin a mission from a file', file.name, file.bytes);
  await gm.button(/^Put away /).waitFor();
  await tab(gm, 'Handouts');
  await gm.dialog.getByRole('img', { name: 'A torn map' }).waitFor();
  await ann.sees(hero, ann.actions);
});

test('a file clears the table or replaces a pack only when the GM has said so', async ({ server, browser }) => {
  browser.allow(/status of 400/);
  const gm = await browser.person();
  await gm.page.goto(server.url);
  await gm.press(/^Play /);
  await gm.finish('Open the table');
  await gm.menu('Mission');
  await tab(gm, 'Save or go on');
  const ford = 'kind: mission\nruleset: naruto-wars\nname: The ford\nbriefing: { picture: lost }\nscenes: { ford: {} }';
  await choose(gm, 'Begin a mission from a file', 'ford.yaml', ford);
  await gm.sees(/That clears away \d+ scenes/);
  await gm.press('Keep this mission');
  expect(await gm.log.innerText()).not.toContain('cleared');
  await choose(gm, 'Begin a mission from a file', 'ford.yaml', ford);
  await gm.press('Clear and begin');
  await gm.sees('The ford', gm.dialog);
  await gm.sees("The file lacks 1 of the mission's pictures.");
  await gm.finish();

  const pack = (name: string) => `kind: pack\nruleset: naruto-wars\nname: Farm\nentries: { weapons: { ${name}: {} } }`;
  await gm.menu('Compendium');
  await tab(gm, 'Packs');
  await choose(gm, 'Add a pack from a file', 'farm.yaml', pack('rake'));
  await gm.button('Save Farm').waitFor();
  await choose(gm, 'Add a pack from a file', 'farm.yaml', pack('flail'));
  await gm.sees('would change or remove Rake');
  await gm.press(/^Keep both/);
  await gm.button(/^Keep both/).waitFor({ state: 'detached' });
  await tab(gm, 'Weapons');
  await gm.sees('Rake', gm.dialog);
  await gm.sees('Flail', gm.dialog);
});

test('the first roll is four clicks from the home page', async ({ server, browser }) => {
  const gm = await browser.person();
  await gm.page.goto(server.url);
  await gm.press(/^Play /);
  await gm.finish('Open the table');
  await gm.press('Sheet', gm.actions);
  await gm.press(/^Fortitude/, gm.dialog);
  await gm.sees(/Fortitude/, gm.log);
});

test('homebrew is written, announced, found, put on a sheet and carried to another table', async ({
  server,
  browser,
}) => {
  const { gm, ann } = await tableOf(server, browser, 'Naruto Wars');
  await gm.menu('Compendium');
  await gm.dialog.locator('summary').nth(1).click();
  await gm.press('New weapon');
  await gm.fill('Name', 'Boat hook');
  await gm.fill('Damage', '2d4');
  await gm.press('Save');
  await ann.press('Log');
  await ann.sees('the weapon Boat hook is added', ann.log);
  await ann.press('Table');
  await gm.fill('Search the compendium', '');
  await gm.press('New enemy');
  await gm.fill('Name', 'River ghost');
  await gm.press('Save');
  await gm.dialog.getByText('River ghost').click();
  expect(await gm.violations()).toEqual([]);
  await gm.press('Add to the scene');
  await gm.fill('How many', 2);
  await gm.finish('Add 2');
  await ann.sees('River ghost 2');

  await ann.menu('Compendium');
  await ann.dialog.locator('summary').nth(1).click();
  await ann.fill('Search the compendium', 'HOOK boat');
  await ann.sees('Boat hook', ann.dialog);
  await ann.fill('Search the compendium', 'river ghost');
  await ann.sees('Nothing matches');
  await ann.finish();
  await ann.press('Make a character');
  await ann.fill('Name', 'Ren');
  await tab(ann, 'Way');
  await ann.dialog.getByRole('radio', { name: 'From scratch' }).check();
  await tab(ann, 'Adjust');
  await tab(ann, 'Weapons and gear');
  await ann.page.getByLabel('Add a ready weapon').selectOption({ label: 'Boat hook' });
  await ann.press('Create');
  await ann.finish('Done');
  await ann.sees(/Boat hook/, ann.actions);

  await gm.menu('Compendium');
  await tab(gm, 'Packs');
  const pack = await saved(gm, 'Save Homebrew');
  await gm.openTable(server.url, 'Naruto Wars', 'Second table');
  await gm.menu('Compendium');
  await tab(gm, 'Packs');
  await choose(gm, 'Add a pack from a file', pack.name, pack.bytes);
  await gm.button('Save Homebrew').waitFor();
  await tab(gm, 'Weapons');
  await gm.sees('Boat hook', gm.dialog);
});

test('a roster is previewed, added, taken out and printed', async ({ server, browser }) => {
  browser.allow(/status of 400/);
  const { gm, ann } = await tableOf(server, browser, 'Naruto Wars');
  await gm.menu('Characters in and out');
  await choose(gm, 'Choose a roster', 'party.csv', 'name,hp\nRen,many\n,3');
  await gm.sees(/party.csv, line 2, hp: "many" is not a number\.\s+party.csv, line 3, name/);
  await choose(gm, 'Choose a roster', 'party.csv', 'Name;Hit Points;Str;Side;Pet\nRen;12;14;;owl\nBandit;7;;Foes;');
  await gm.sees(/line 1, Pet/);
  expect(await gm.violations()).toEqual([]);
  await gm.finish('Add 2');
  await ann.press(/Play Ren/);

  await ann.menu('Characters in and out');
  const { name, bytes } = await saved(ann, 'CSV');
  expect([name, `${bytes}`]).toEqual(['Night watch roster.csv', expect.stringContaining(',Ren,party,12,12')]);
  expect(`${bytes}`).not.toContain('Bandit');

  await gm.menu('Compendium');
  await tab(gm, 'Ready characters');
  await gm.dialog.locator('summary').first().click();
  await gm.finish('Offer to the players');
  await gm.menu('Characters in and out');
  await gm.press("Print the party's sheets");
  await gm.dialog.getByText('12 / 12').first().waitFor();
  await gm.dialog.getByRole('article').nth(1).getByText(' / ').first().waitFor();
  const pdf = await gm.page.pdf();
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test('a table is saved, deleted and opened again from its file', async ({ server, browser }) => {
  const { gm, ann } = await tableOf(server, browser, 'Tools & Skills');
  await gm.say('Remember the lantern.');
  await ann.sees('Remember the lantern.');
  await gm.menu('Save or delete the table');
  const file = await saved(gm, 'Save the table as a file');
  await gm.dialog.getByRole('checkbox', { name: 'Delete' }).check();
  await gm.press('Delete the table');
  await ann.sees('There is no such table');
  await choose(gm, 'Open a table file', file.name, file.bytes);
  await gm.sees('Remember the lantern.', gm.log);
});
