import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { rulesets } from '../../src/rulesets/index.ts';
import { wonTable } from '../../src/server/testing/won-table.ts';
import { DESKTOP, type Person, PHONE } from '../testing/browser.ts';
import { step, test } from '../testing/fixture.ts';

async function openFile({ page }: Person, url: string, buffer: Buffer): Promise<void> {
  await page.goto(url);
  await page
    .locator('section', { hasText: 'Open a table file' })
    .locator('input[type=file]')
    .setInputFiles({ name: 'party.makimono', mimeType: '', buffer });
  await page.waitForURL(/\/t\//);
}

const tab = ({ dialog }: Person, name: string) => dialog.getByRole('tab', { name, exact: true }).click();

/** What the party has to show for its first mission. */
async function keepsakes(ana: Person): Promise<string[]> {
  await ana.menu('Between missions');
  await tab(ana, 'Advance');
  const level = await ana.region('What changed').innerText();
  await tab(ana, 'Sell');
  const goods = await ana.dialog.locator('.purse b, .deal .grow > :not(small)').allInnerTexts();
  await ana.finish();
  await ana.menu('Journal');
  await tab(ana, 'Pages');
  await ana.sees('What we owe', ana.dialog);
  await ana.finish();
  return [level, ...goods];
}

async function peopleMet(ana: Person): Promise<string[]> {
  await ana.menu('Journal');
  await tab(ana, 'People');
  const names = ana.dialog.getByRole('listitem').locator('b');
  await names.first().waitFor();
  const met = await names.allInnerTexts();
  await ana.finish();
  return met;
}

test.for(rulesets)(
  '$name: a party goes from one mission to the next',
  { timeout: 300_000 },
  async (ruleset, { server, browser }) => {
    const ana = await browser.person(rulesets.indexOf(ruleset) % 2 ? DESKTOP : PHONE);
    const notice = ana.page.locator('.notice').last();
    await ana.page.addLocatorHandler(notice, () => notice.getByRole('button').last().click(), { noWaitAfter: true });
    await openFile(ana, server.url, wonTable(ruleset));
    await ana.readUntil(ana.region('The ending'));

    await step('it rests, advances and shops', async () => {
      await ana.press('Rest, shop and advance', ana.region('The ending'));
      await ana.press('Rest the party');
      await ana.sees('The party is rested', ana.dialog);
      await ana.press(/^Advance /);
      await ana.dialog.locator('.lesson input').nth(1).check();
      const learnt = await ana.dialog.locator('.lesson b').nth(1).innerText();
      await ana.press(/^Take level/);
      await ana.sees(learnt, ana.region('What changed'));
      await tab(ana, 'Buy');
      const money = async () =>
        (await ana.dialog.locator('.purse b').allInnerTexts()).reduce((sum, one) => sum + Number(one), 0);
      const buy = ana.dialog.getByRole('button', { name: /^Buy /, disabled: false }).first();
      const left = (await money()) - Number(await buy.locator('b').innerText());
      await buy.dblclick();
      await expect.poll(money).toBe(left);
      expect(await ana.violations()).toEqual([]);
      expect(await money()).toBe(left);
      await ana.finish();
    });

    await ana.menu('Journal');
    await tab(ana, 'Pages');
    await ana.press('New page');
    await ana.fill('Title', 'What we owe');
    await ana.press('Save');
    await ana.button('Edit').waitFor();
    await ana.finish();
    const [kept, met] = [await keepsakes(ana), await peopleMet(ana)];

    await step('it begins a generated mission', async () => {
      await ana.press('Go on to a new mission');
      await ana.dialog.getByRole('radio', { name: 'Trivial' }).check();
      await ana.fill('Seed', 12);
      await ana.press('Make the mission');
      await ana.button('Begin this mission').click({ timeout: 120_000 });
      await ana.region('The ending').waitFor({ state: 'detached' });
      expect(await keepsakes(ana)).toEqual(kept);
      expect(await peopleMet(ana)).toEqual(expect.arrayContaining(met));
    });

    await step('it is exported and imported', async () => {
      await ana.menu('Save or delete the table');
      const [download] = await Promise.all([ana.page.waitForEvent('download'), ana.press('Save the table as a file')]);
      await openFile(ana, server.url, await readFile(await download.path()));
      await ana.readUntil(ana.button(/^Hear .* out/));
      expect(await keepsakes(ana)).toEqual(kept);
      expect(await peopleMet(ana)).toEqual(expect.arrayContaining(met));
    });
  },
);
