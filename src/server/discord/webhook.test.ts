import { expect, test } from 'vitest';
import { WEBHOOK, WEBHOOK_TOKEN } from '../testing/discord.ts';
import { webhookAddress } from './webhook.ts';

const POSTED_TO = `https://discord.com/api/v10/webhooks/100000000000000001/${WEBHOOK_TOKEN}?wait=true`;
const at = (host: string): string => WEBHOOK.replace('discord.com', host);

test("each of Discord's own spellings leads to one address", () => {
  for (const pasted of [
    ` ${WEBHOOK}/\n`,
    at('discordapp.com'),
    at('ptb.discord.com'),
    WEBHOOK.replace('api', 'api/v9'),
  ])
    expect(webhookAddress(pasted)).toBe(POSTED_TO);
  const thread = 'thread_id=100000000000000002';
  expect(webhookAddress(`${WEBHOOK}?${thread}`)).toBe(`${POSTED_TO}&${thread}`);
});

test.each([
  '',
  WEBHOOK.replace('https', 'http'),
  ...['example.org', 'discord.com.example.org', 'discord.com@example.org', 'notdiscord.com', 'discordxcom'].map(at),
  ...['user@discord.com', 'discord.com:8443', 'cdn.discord.com', 'localhost', 'dіscord.com'].map(at),
  ...['/../../users/@me', '/slack', '?wait=false', '#x', '\nhttps://example.org', '%2f'].map((end) => WEBHOOK + end),
  `https://example.org/?${WEBHOOK}`,
  'https://discord.com/channels/100000000000000001/100000000000000002',
])('refuses %j', (pasted) => {
  expect(webhookAddress(pasted)).toBeUndefined();
});
