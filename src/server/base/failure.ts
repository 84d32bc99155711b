import type { FastifyBaseLogger } from 'fastify';
import { ContentError } from '../../content/files/fault.ts';
import { Refusal } from '../../engine/base/refusal.ts';
import { StoreError } from '../../store/database.ts';
import type { Failure } from './protocol.ts';

export const STATUS: Record<Failure['code'], number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'too-large': 413,
  rule: 422,
  dice: 422,
  'too-many': 429,
  internal: 500,
  unavailable: 503,
};

const STORE_FAILURES = {
  away: {
    code: 'unavailable',
    message: 'The server cannot use its database just now. Send the same request again shortly.',
    retryAfter: 1,
  },
  locked: {
    code: 'unavailable',
    message: "Another program has locked the server's database. Send the same request again shortly.",
    retryAfter: 1,
  },
  full: {
    code: 'unavailable',
    message: "The server's disk is full or cannot be written. Nothing is lost: play goes on once its host makes room.",
    retryAfter: 5,
  },
  damaged: {
    code: 'internal',
    message: "Part of the server's database is damaged. Its host can restore a backup of this table.",
  },
} satisfies Record<string, Failure>;

/** The server's own refusals, beside the engine's. */
export class Denial extends Error {
  override readonly name = 'Denial';
  readonly failure: Failure;

  constructor(code: Failure['code'], message: string, retryAfter?: number) {
    super(message);
    this.failure = { code, message, retryAfter };
  }
}

export function deny(code: Failure['code'], message: string, retryAfter?: number): never {
  throw new Denial(code, message, retryAfter);
}

export function noSuchTable(): never {
  return deny('not-found', 'There is no such table. It may have been deleted.');
}

export function noSuchPicture(): never {
  return deny('not-found', 'There is no such picture.');
}

export function serverIsStopping(): never {
  return deny('unavailable', 'The server is stopping. Send the same request again once it is back.', 5);
}

/** What a client is told of anything thrown. A fault is logged, and its details stay on the server. */
export function failureOf(thrown: unknown, log: FastifyBaseLogger, table?: string): Failure {
  if (thrown instanceof Refusal) return thrown.reason;
  if (thrown instanceof Denial) return thrown.failure;
  if (thrown instanceof ContentError) return { code: 'invalid', message: thrown.message, question: thrown.question };
  log.error({ err: thrown, table }, 'request failed');
  if (thrown instanceof StoreError) return STORE_FAILURES[thrown.trouble ?? 'away'];
  return { code: 'internal', message: "Makimono has a fault here, and nothing was changed. See the server's log." };
}
