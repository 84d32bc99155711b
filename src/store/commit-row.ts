import type { Work } from '../engine/base/work.ts';
import type { Reply } from '../engine/pipeline/request.ts';
import type { Commit } from '../engine/state/log.ts';
import { parseInSteps } from './json-steps.ts';
import type { CommitRow } from './schema.ts';
import type { StoredChange } from './stored-change.ts';

export type Account = Omit<Commit, 'changes'>;

/** In place of a commit's changes, once they are no longer kept. */
export const NO_CHANGES = 'null';

/** What lets a command that is sent again get the same answer. */
export interface Receipt {
  command: string;
  reply: Reply;
}

export function rowOf(table: string, account: Account, changes: string, receipt?: Receipt): CommitRow {
  return {
    table_id: table,
    seq: account.seq,
    id: account.id,
    undoes: account.undoes?.seq ?? null,
    command: receipt?.command ?? null,
    reply: receipt ? JSON.stringify(receipt.reply) : null,
    account: JSON.stringify(account),
    changes,
  };
}

export function accountIn({ account }: Pick<CommitRow, 'account'>): Work<Account> {
  return parseInSteps(account) as Work<Account>;
}

/** What a row reverses. If its account is spoilt, its own column still names the last commit. */
export function reversalIn(row: Pick<CommitRow, 'seq' | 'undoes' | 'account'>): Pick<Commit, 'seq' | 'undoes'> {
  let earlier: unknown;
  try {
    earlier = (JSON.parse(row.account) as Account).undoes?.earlier;
  } catch {}
  return { seq: row.seq, undoes: { seq: row.undoes ?? 0, id: '', earlier: Array.isArray(earlier) ? earlier : [] } };
}

/** Null if they are no longer kept. */
export function changesIn({ changes }: Pick<CommitRow, 'changes'>): Work<StoredChange[] | null> {
  return parseInSteps(changes) as Work<StoredChange[] | null>;
}

/** What a commit counts for against a table's storage. */
export function sizeOf({ account, changes, reply }: CommitRow): number {
  return Buffer.byteLength(account) + Buffer.byteLength(changes) + Buffer.byteLength(reply ?? '');
}
