import type { AddressInfo } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalid } from '../../engine/base/refusal.ts';
import { keeperOf } from '../../engine/state/keeper.ts';
import { isLoopback, lanUrls } from '../base/addresses.ts';
import type { DiscordStatus } from '../base/protocol.ts';
import { greeting, type Progress } from '../discord/news.ts';
import { USER_ID, webhookAddress } from '../discord/webhook.ts';
import type { Api } from '../http/api.ts';
import type { Caller } from '../tables/caller.ts';

const NO_WEBHOOK = 'That is not the address of a Discord webhook, which begins https://discord.com/api/webhooks/.';
const NO_USER = 'That is not a Discord user id, which is a number of 17 to 20 digits.';

export function discordRoutes(api: Api): void {
  const { discord } = api.lobby.host.store;

  async function statusFor({ room, seat }: Caller): Promise<DiscordStatus> {
    const [row, users] = [await discord.webhook(room.id), await discord.users(room.id)];
    const status = { posting: Boolean(row?.address), user: users.get(seat) };
    if (!row || seat !== keeperOf(room.table.records)) return status;
    const progress: Progress = JSON.parse(row.progress);
    const { trouble, postedAt } = progress;
    return { ...status, trouble, postedAt, link: api.poster.linkTo(room.id, progress) };
  }

  /** An address that others can open too, and that will still be this server's next week. */
  function lastingOrigin({ protocol, host, hostname }: FastifyRequest): string | undefined {
    const own = `${protocol}://${host}`;
    if (!api.settings.share && !isLoopback(hostname) && URL.canParse(own)) return new URL(own).origin;
    return lanUrls(api.server.address() as AddressInfo)[0];
  }

  api.get(
    '/api/tables/:id/discord',
    { config: { access: 'player' }, schema: { summary: 'Whether the table posts to Discord. Never its webhook' } },
    ({ caller }) => statusFor(caller),
  );

  api.put(
    '/api/tables/:id/discord/webhook',
    {
      config: { access: 'keeper' },
      schema: {
        summary: 'From now on, posts what the whole party sees to this Discord webhook',
        body: z.object({ address: z.string() }),
      },
    },
    async (request) => {
      const { caller, body } = request;
      const { room } = caller;
      const address = webhookAddress(body.address) ?? invalid(NO_WEBHOOK);
      const { seq } = room.table;
      const origin = lastingOrigin(request);
      const progress: Progress = { cursor: seq, outbox: [greeting(room)], awaited: {}, failures: 0, origin };
      // Sent twice, it must not drop what is waiting to be posted.
      if ((await discord.webhook(room.id))?.address === address) return statusFor(caller);
      await discord.setWebhook(room.id, { address, seen: seq, progress: JSON.stringify(progress) });
      await room.announce('From now on, what the whole party sees, chat included, is posted to a Discord channel.');
      return statusFor(caller);
    },
  );

  api.delete(
    '/api/tables/:id/discord/webhook',
    { config: { access: 'keeper' }, schema: { summary: 'Stops posting to Discord, and forgets the webhook' } },
    async ({ caller }) => {
      const wasPosting = (await discord.webhook(caller.room.id))?.address;
      await discord.removeWebhook(caller.room.id);
      if (wasPosting) await caller.room.announce('The table no longer posts to Discord.');
      return statusFor(caller);
    },
  );

  api.put(
    '/api/tables/:id/discord/user',
    {
      config: { access: 'player' },
      schema: {
        summary: 'The Discord user to mention when this seat is awaited and away; null for nobody',
        body: z.object({ user: z.string().nullable() }),
      },
    },
    async ({ caller, body: { user } }) => {
      if (user !== null && !USER_ID.test(user)) invalid(NO_USER);
      await discord.setUser(caller.room.id, caller.seat, user);
      return statusFor(caller);
    },
  );
}
