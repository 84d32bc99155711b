import { isIP } from 'node:net';
import { hostname as machineName } from 'node:os';
import { finished } from 'node:stream';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { forbid } from '../../engine/base/refusal.ts';
import { isLoopback } from '../base/addresses.ts';
import { Denial, deny } from '../base/failure.ts';
import { hashOf } from '../base/secrets.ts';
import type { Settings } from '../base/settings.ts';
import { requireGm, requireKeeper, requirePlayer } from '../tables/caller.ts';
import type { Api } from './api.ts';

/** Nothing upgrades a request to HTTPS: a phone on a LAN has only plain HTTP. */
const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ["'self'", 'blob:', 'data:'],
  fontSrc: ["'self'", 'data:'],
  workerSrc: ["'self'", 'blob:'],
  connectSrc: ["'self'", 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** A load balancer asks for these by whatever name it likes. */
const PROBES = ['/api/health', '/api/ready'];

export function bearerOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

/** It comes from the server's own machine, and not through a proxy there. Behind a tunnel, everybody seems to. */
export function isLocal({ socket, headers, server }: FastifyRequest): boolean {
  if (server.settings.share) return false;
  return isLoopback(socket.remoteAddress ?? '') && !headers['x-forwarded-for'] && !headers.forwarded;
}

/** Against DNS rebinding: a stranger's site can point its own name here, but not an address or a local name. */
function checkHost(request: FastifyRequest, { publicUrl, allowHost = [], host }: Settings): void {
  const name = request.hostname.toLowerCase().replace(/^\[|\]$|\.$/g, '');
  if (isIP(name) || /^[^.]*$|\.(localhost|local|home\.arpa|internal)$/.test(name)) return;
  const known = [...allowHost, host, machineName(), publicUrl ? new URL(publicUrl).hostname : ''];
  if (known.some((one) => one.toLowerCase() === name || (one.startsWith('.') && name.endsWith(one)))) return;
  forbid(`This server does not answer to "${name}". Its host can allow that with --public-url or --allow-host.`);
}

function checkOrigin({ headers: { origin }, host }: FastifyRequest, { publicUrl }: Settings): void {
  if (origin === undefined || origin === publicUrl) return;
  if (!URL.canParse(origin) || new URL(origin).host !== host.toLowerCase())
    forbid('Origin: pages from other sites may not use this server.');
}

function checkHostKey(request: FastifyRequest, { hostKey, openToAll }: Settings): void {
  if (!hostKey) {
    if (openToAll || isLocal(request)) return;
    forbid('This server was started for its own machine. To use it through a proxy, its host must set --public-url.');
  }
  const given = request.headers['x-host-key'] ?? bearerOf(request) ?? '';
  // Comparing hashes gives a guesser's stopwatch nothing to go on.
  if (hashOf(String(given)) !== hashOf(hostKey))
    deny('unauthorized', "X-Host-Key: this needs the server's host key. Ask whoever runs it.");
}

async function checkAccess(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { access = 'anyone' } = request.routeOptions.config;
  const { lobby, settings } = request.server;
  if (access === 'host') checkHostKey(request, settings);
  if (access === 'host' || access === 'anyone') return;
  request.caller = await lobby.admit((request.params as { id: string }).id, bearerOf(request));
  const { room, seat } = request.caller;
  finished(reply.raw, room.hold());
  room.throttle.spend(seat);
  if (access === 'gm') requireGm(request.caller);
  if (access === 'keeper') requireKeeper(request.caller);
  if (access === 'player') requirePlayer(request.caller);
}

export async function addGuards(api: Api): Promise<void> {
  await api.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    // These need HTTPS, and browsers complain of them without it. They are the reverse proxy's to add.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await api.register(rateLimit, {
    global: false,
    timeWindow: 60_000,
    allowList: isLocal,
    errorResponseBuilder: (_request, { max, ttl, after }) =>
      new Denial('too-many', `One address may do this ${max} times a minute. Wait ${after}.`, Math.ceil(ttl / 1000)),
  });
  api.decorateRequest('caller');
  api.addHook('onRoute', ({ url, config }) => {
    if (url.startsWith('/api/') && !config?.access) throw new Error(`${url} does not say who may use it.`);
  });
  api.addHook('onRequest', async (request, reply) => {
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    if (PROBES.includes(request.url)) return;
    checkHost(request, api.settings);
    checkOrigin(request, api.settings);
  });
  // After the rate limit, which counts wrong keys too, and before a stranger's body is read.
  api.addHook('preParsing', checkAccess);
  // A body can take so long to arrive that its link has been ended.
  api.addHook('preHandler', async (request) => {
    if (!request.caller) return;
    const { room, link } = request.caller;
    if (!room.links.has(link.hash)) await api.lobby.link(room.id, link.hash);
  });
}
