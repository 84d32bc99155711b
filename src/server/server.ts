import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import Fastify, { type FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { faultsOf } from '../engine/base/parse-fields.ts';
import { rulesets } from '../rulesets/index.ts';
import { openStore } from '../store/open.ts';
import { Backups } from './backups/backups.ts';
import { isLoopback, isReachable, lanUrls, localUrl } from './base/addresses.ts';
import { SERVER_LIMITS } from './base/limits.ts';
import { Metrics } from './base/metrics.ts';
import { newId, newSecret } from './base/secrets.ts';
import type { Settings } from './base/settings.ts';
import { Poster } from './discord/poster.ts';
import type { Api, ZodTypes } from './http/api.ts';
import { gentleCloser } from './http/gentle-close.ts';
import { addGuards } from './http/guards.ts';
import { addOpenApi } from './http/openapi.ts';
import { sendError } from './http/send-error.ts';
import { serveClient } from './http/web-client.ts';
import { Renderer } from './pictures/renderer.ts';
import { ROUTES } from './routes/index.ts';
import { startBackupRounds } from './tables/backup-rounds.ts';
import { Lobby } from './tables/lobby.ts';
import { MissionMaker } from './threads/mission-maker.ts';
import { Simulations } from './threads/simulations.ts';

export interface RunningServer {
  api: Api;
  url: string;
  /** For other devices on the network. */
  lanUrls: string[];
  /** Stops taking work, finishes what it has, and closes the database. */
  close(): Promise<void>;
}

function validatorOf({ schema }: { schema: z.ZodType }): (input: unknown) => { value: unknown } | { error: Error } {
  return (input) => {
    const { success, data, error } = schema.safeParse(input ?? {});
    if (success) return { value: data };
    const faults = faultsOf(error).slice(0, 10);
    const sentences = faults.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
    return { error: Object.assign(new Error(sentences.join('; ')), { faults }) };
  };
}

function createApi(
  { logLevel = 'warn', logStream = process.stderr, trustProxy = 0, share }: Settings,
  bodyLimit: number,
): Api {
  const api = Fastify({
    bodyLimit,
    requestTimeout: 15 * 60_000,
    // The tunnel is one proxy, on this machine. A phone on the network is none.
    trustProxy: share
      ? (address, hop) => hop === 0 && isLoopback(address)
      : trustProxy > 0 && ((_address, hop) => hop < trustProxy),
    return503OnClosing: false,
    frameworkErrors: sendError,
    // Fastify would otherwise load compilers of its own, which take a while.
    schemaController: {
      compilersFactory: { buildValidator: () => validatorOf, buildSerializer: () => () => JSON.stringify } as never,
    },
    logger: {
      level: logLevel,
      stream: logStream,
      // Neither headers nor query strings: a mistaken client could have put a token in either.
      serializers: { req: ({ method, url, ip }: FastifyRequest) => ({ method, path: url.split('?')[0], ip }) },
    },
  }).withTypeProvider<ZodTypes>();

  api.setErrorHandler(sendError);
  // Many clients say that they send JSON even when they send nothing.
  const parseJson = api.getDefaultJsonParser('error', 'ignore');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  );
  return api;
}

/** Tried before the data is touched, so that a port in use leaves it as it was. */
async function requirePort({ port, host }: Settings): Promise<void> {
  const trial = createServer((socket) => socket.destroy());
  try {
    await once(trial.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new Error(`Port ${port} is in use. Stop what uses it, or choose another with --port.`);
    throw new Error(`Cannot listen on ${host}, port ${port}: ${message}`, { cause: error });
  }
  await once(trial.close(), 'close');
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  await requirePort(settings);
  const limits = { ...SERVER_LIMITS, ...settings.limits };
  const api = createApi(settings, limits.messageBytes);
  const { log } = api;
  const backups = new Backups(settings.data);
  const store = await openStore(settings, {
    exclusive: true,
    onBlank: () => backups.requireNone(),
    onNotRewritten: (err) => log.warn({ err }, 'the database could not be rewritten to give disk back'),
    onCopy: (copy) => log.warn({ copy }, 'the database was copied, then migrated'),
  });
  const lobby = new Lobby({
    id: newId(),
    store,
    backups,
    simulations: new Simulations(limits),
    missionMaker: new MissionMaker(limits),
    renderer: new Renderer(store, settings.data, limits),
    rulesets: settings.rulesets ?? rulesets,
    limits,
    log,
    metrics: new Metrics(),
  });
  const heartbeat = setInterval(() => lobby.beat(), limits.heartbeatMs);
  const stopBackups = startBackupRounds(lobby, settings.backupMinutes ?? 0);

  let poster: Poster | undefined;
  const closeApi = gentleCloser(api);

  async function close(): Promise<void> {
    clearInterval(heartbeat);
    await poster?.close();
    await lobby.host.simulations.close();
    await lobby.host.missionMaker.close();
    await closeApi();
    await lobby.drain();
    await stopBackups();
    await store.close();
  }

  try {
    const makesKey = !settings.hostKey && !settings.openToAll && isReachable(settings);
    const hostKey = makesKey ? await store.seats.hostKey(newSecret()) : settings.hostKey;
    api.decorate('lobby', lobby).decorate('settings', { ...settings, hostKey });
    poster = new Poster(lobby, api.settings);
    api.decorate('poster', poster);
    await addGuards(api);
    await addOpenApi(api);
    await serveClient(api);
    for (const routes of ROUTES) await api.register(async (scope) => routes(scope.withTypeProvider<ZodTypes>()));
    await lobby.clearAway();
    await store.database.channel?.listen(lobby);
    await api.listen({ port: settings.port, host: settings.host });
  } catch (error) {
    await close();
    throw error;
  }
  const address = api.server.address() as AddressInfo;
  return { api, url: localUrl(address), lanUrls: lanUrls(address), close };
}
