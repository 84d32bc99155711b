// What a file of routes is written with. A route says who may use it, and its schemas check and describe it.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { FastifyBaseLogger, FastifyContextConfig, FastifyInstance, FastifyTypeProvider } from 'fastify';
import { z } from 'zod';
import type { Settings } from '../base/settings.ts';
import type { Poster } from '../discord/poster.ts';
import type { Caller } from '../tables/caller.ts';
import type { Lobby } from '../tables/lobby.ts';

/**
 * `host` needs the host key, if there is one; `seat` any seat's token; `player` any but a shared display's; `keeper`
 * the GM's, or with no GM that of whoever opened the table.
 */
export type Access = 'anyone' | 'host' | 'seat' | 'player' | 'keeper' | 'gm';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    /** Who is asking, on a route whose access needs a seat's token. */
    caller: Caller;
  }
  interface FastifyInstance {
    lobby: Lobby;
    poster: Poster;
    settings: Settings;
  }
}

export interface ZodTypes extends FastifyTypeProvider {
  validator: this['schema'] extends z.ZodType ? z.output<this['schema']> : unknown;
}

export type Api = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypes>;

export const tableParams = z.object({ id: z.string() });

/** The config of a route for somebody with no seat, who could be guessing at a secret. */
export function forGuests({ lobby }: Api): FastifyContextConfig {
  return { access: 'anyone', rateLimit: { max: lobby.host.limits.invitationsAMinute } };
}

/** The routes of this scope take a file's bytes as their body, whatever type it claims. */
export function takeFiles(api: Api): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
}

export function fileOf({ body }: { body: unknown }): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
