// The server runs in this process, so that a tunnel's addresses can be names for loopback, and Discord a stand-in.
import { expect } from 'vitest';
import { rulesets } from '../../src/rulesets/index.ts';
import { makeTable } from '../../src/server/testing/client.ts';
import { discordStandIn, WEBHOOK } from '../../src/server/testing/discord.ts';
import { serve } from '../../src/server/testing/serve.ts';
import { PHONE } from '../testing/browser.ts';
import { test } from '../testing/fixture.ts';

test("Invite shows the tunnel's link, and a seat outlives its address", async ({ browser }) => {
  browser.allow(/Failed to load resource/);
  const { api, url } = await serve({ rulesets, share: 'opening', openToAll: true });
  const at = (name: string): string => url.replace('127.0.0.1', `${name}.localhost`);
  const openAt = (name: string): unknown => Object.assign(api.settings, { share: 'open', publicUrl: at(name) });
  const { table, token, invite } = await makeTable(url, { ruleset: rulesets[0]?.id });
  const invitation = (name: string): string => `${at(name)}/t/${table}#invite=${invite}`;
  const [gm, ann] = [await browser.person(), await browser.person(PHONE)];

  await gm.page.goto(`${url}/t/${table}#token=${token}&invite=${invite}`);
  await gm.menu('Invite players');
  await gm.sees('This address works on this computer only');
  openAt('first');
  await gm.sees('passes through Cloudflare');
  expect(await gm.page.getByLabel('Invitation link').inputValue()).toBe(invitation('first'));

  await ann.join(invitation('first'), 'Ann');
  await ann.press('Show my link');
  const saved = await ann.page.getByLabel('Link to my seat').inputValue();
  await ann.finish();

  openAt('second');
  await ann.page.goto(invitation('second'));
  await ann.fill('Your saved seat link', saved);
  await ann.press('Back to my seat');
  await ann.press('I have it');

  openAt('third');
  // The old address answers no more.
  await ann.page.evaluate("WebSocket = class { close() {} }; dispatchEvent(new Event('offline'))");
  await ann.fill('The new invitation', invitation('third'));
  await ann.press('Go there');
  await ann.page.waitForURL(`${at('third')}/t/${table}`);
  await ann.actions.waitFor();
  const { table: played } = await api.lobby.visit(table);
  expect([...played.records.all('seat').values()].filter(({ role }) => role === 'player')).toHaveLength(1);
});

test('the GM connects a Discord channel, and a player gives their id', async ({ browser }) => {
  browser.allow(/status of 400/);
  const discord = await discordStandIn();
  const { url } = await serve({ rulesets, fetch: discord.fetch, limits: { discordEveryMs: 100 } });
  const seat = await makeTable(url, { ruleset: rulesets[0]?.id });
  const player = await seat.seatAnother('Ann');
  const [gm, ann] = [await browser.person(), await browser.person(PHONE)];

  await gm.page.goto(`${url}/t/${seat.table}#token=${seat.token}`);
  await gm.menu('Discord');
  await gm.fill('Webhook address', 'general');
  await gm.press('Connect');
  await gm.sees('That is not the address of a Discord webhook');
  await gm.fill('Webhook address', WEBHOOK);
  await gm.press('Connect');
  await gm.sees('The last post was on');
  expect(discord.posted).toHaveLength(1);

  await ann.page.goto(`${url}/t/${seat.table}#token=${player.token}`);
  await ann.menu('Discord');
  await ann.fill('Your Discord user id', '200000000000000002');
  await ann.press('Save');
  await ann.sees('You are mentioned in the channel');
  expect((await player.call('GET', '/discord')).body).toEqual({ posting: true, user: '200000000000000002' });
});
