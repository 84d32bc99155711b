import type { Commit } from '../engine/log.ts';
import { migrateChange } from '../engine/migrations.ts';
import type { Reply } from '../engine/request.ts';
import type { CommitRow } from './schema.ts';

export type Account = Omit<Commit, 'changes'>;

/** What lets a command that is sent again get the same answer. */
export interface Receipt {
  command: string;
  reply: Reply;
}

export function rowOf(table: string, { changes, ...account }: Commit, receipt?: Receipt): CommitRow {
  return {
    table_id: table,
    seq: account.seq,
    id: account.id,
    undoes: account.undoes?.seq ?? null,
    command: receipt?.command ?? null,
    reply: receipt ? JSON.stringify(receipt.reply) : null,
    account: JSON.stringify(account),
    changes: JSON.stringify(changes),
  };
}

/** Its records come back in today's format. */
export function commitOf(row: CommitRow, ruleset: string): Commit {
  const changes: Commit['changes'] = JSON.parse(row.changes);
  return { ...JSON.parse(row.account), changes: changes.map((change) => migrateChange(change, ruleset)) };
}

/** What a commit counts for against a table's storage. */
export function sizeOf(row: CommitRow): number {
  return Buffer.byteLength(row.account) + Buffer.byteLength(row.changes);
}
