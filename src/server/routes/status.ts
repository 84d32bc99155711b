import type { AddressInfo } from 'node:net';
import { z } from 'zod';
import { forbid } from '../../engine/base/refusal.ts';
import { lanUrls } from '../base/addresses.ts';
import type { ServerInfo } from '../base/protocol.ts';
import { VERSION } from '../base/version.ts';
import type { Api } from '../http/api.ts';
import { isLocal } from '../http/guards.ts';

const response = { 200: z.object({ ok: z.literal(true) }) };

export function statusRoutes(api: Api): void {
  const { store, metrics } = api.lobby.host;
  const config = { access: 'anyone' } as const;

  api.get('/api/health', { config, schema: { summary: 'The server is running', response } }, () => ({ ok: true }));

  api.get('/api/ready', { config, schema: { summary: 'The server can store a command', response } }, async () => {
    await store.commits.check();
    return { ok: true };
  });

  api.get(
    '/api/server',
    { config, schema: { summary: 'What a client needs to know of it' } },
    (request): ServerInfo => {
      // Anyone else has an address that works, and the machine's own may be private or a container's.
      const lanUrl = isLocal(request) ? lanUrls(api.server.address() as AddressInfo)[0] : undefined;
      const { hostKey, share, publicUrl = lanUrl } = api.settings;
      // A tunnel's address is not given out before its name exists.
      const ready = share === 'opening' ? undefined : publicUrl;
      return { version: VERSION, needsHostKey: Boolean(hostKey), publicUrl: ready, share };
    },
  );

  api.get(
    '/metrics',
    { config: { access: 'host', rateLimit: { max: 60 } }, schema: { summary: 'Prometheus metrics' } },
    async (request, reply) => {
      // Counts of commands would tell a player when the GM does something in secret.
      if (!api.settings.hostKey && !isLocal(request)) forbid('To read metrics from another machine, set a host key.');
      return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    },
  );
}
