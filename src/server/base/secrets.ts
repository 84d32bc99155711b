import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { cryptoFaces } from '../../dice/internal.ts';
import type { CommandContext } from '../../engine/pipeline/request.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { keeperOf } from '../../engine/state/keeper.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { TableRow, TokenRow } from '../../store/schema.ts';
import type { Store } from '../../store/store.ts';
import type { CreatedTable } from './protocol.ts';

/** A token or an invitation. */
export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** Secrets are long and random, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export async function issueToken(store: Store, table: string, seat: string, since = 0): Promise<string> {
  const token = newSecret();
  await store.seats.addToken({ table_id: table, hash: hashOf(token), seat, since });
  return token;
}

/** A new table's secrets, for its keeper, and the rows that keep their hashes. */
export function keysFor(
  id: string,
  { ruleset, records }: EngineTable,
): { keys: CreatedTable; table: TableRow; tokens: TokenRow[] } {
  const [token, invite] = [newSecret(), newSecret()];
  const seat = keeperOf(records);
  return {
    keys: { id, token, invite, ...(seat !== GM && { seat }) },
    table: { id, ruleset: ruleset.id, invite_hash: hashOf(invite) },
    tokens: [{ table_id: id, hash: hashOf(token), seat, since: 0 }],
  };
}

/** For a table, a seat or a picture. It is safe in a URL, as a file's name and as a program's argument. */
export function newId(): string {
  return randomBytes(10).toString('hex');
}

export const ID = /^[\w-]{1,80}$/;

/** A commit's id begins with its time, which its entry shows anyway, so that the index of ids grows at one end. */
export function newContext(): CommandContext {
  const at = Date.now();
  return { id: at.toString(36) + randomUUID().slice(-10), at, dice: cryptoFaces };
}
