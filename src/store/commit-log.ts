import { randomUUID } from 'node:crypto';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { Reply } from '../engine/pipeline/request.ts';
import { undoneAmong } from '../engine/state/log.ts';
import { type Account, accountIn, NO_CHANGES, reversalIn } from './commit-row.ts';
import { type Database, failed } from './database.ts';
import { GroupCommit } from './group-commit.ts';
import type { CommitRow, Schema } from './schema.ts';
import { inSlices } from './slices.ts';

const CHECK_MS = 6_000;
const TRIAL_BYTES = 2 ** 16;
const PAGE = 250;
const SLICE_BYTES = 2 ** 21;
/** Neither database reads a text to find its size. */
const BYTES = {
  account: sql<number>`octet_length(account)`,
  told: sql<number>`octet_length(account) + coalesce(octet_length(reply), 0)`,
  whole: sql<number>`octet_length(account) + coalesce(octet_length(reply), 0) + octet_length(changes)`,
};

type Direction = 'forwards' | 'backwards';

interface Slice {
  first: number;
  last: number;
  bytes: number;
}

function between(table: string, { first, last }: Omit<Slice, 'bytes'>): RawBuilder<boolean> {
  return sql`table_id = ${table} and seq between ${first} and ${last}`;
}

/** One spoilt entry must not close the whole log. The next backup reports it. */
async function soundAccountIn(row: Pick<CommitRow, 'account'>): Promise<Account | undefined> {
  const account = await inSlices(accountIn(row)).catch(() => undefined);
  return Array.isArray(account?.told) ? account : undefined;
}

/** Every table's commits. What they told is only ever added to. */
export class CommitLog {
  private readonly sql: Kysely<Schema>;
  private readonly group: GroupCommit;
  private trial: Promise<void> | undefined;

  constructor(database: Database) {
    this.sql = database.sql;
    this.group = new GroupCommit(database);
  }

  /** True once it is on disk. False if its place or its command was taken first, or its table is gone. */
  append(row: CommitRow): Promise<boolean> {
    return this.group.append(row);
  }

  /** Throws unless a commit could be stored. Those who ask at once share one trial. */
  async check(): Promise<void> {
    this.trial ??= this.tryWriting().finally(() => {
      this.trial = undefined;
    });
    const giveUp = setTimeout(CHECK_MS, undefined, { ref: false }).then(() => failed(new Error('it does not answer')));
    await Promise.race([this.trial, giveUp]).catch(failed);
  }

  /** The sequence number of a table's last commit; undefined if there is no such table. */
  async head(table: string): Promise<number | undefined> {
    const shown = sql<boolean>`exists (select 1 from tables where id = ${table} and hidden_since is null)`;
    const query = this.sql.selectFrom('commits').select('seq').where('table_id', '=', table).where(shown);
    return (await query.orderBy('seq', 'desc').limit(1).executeTakeFirst().catch(failed))?.seq;
  }

  async seqOf(table: string, id: string): Promise<number | undefined> {
    const query = this.sql.selectFrom('commits').select('seq').where('table_id', '=', table).where('id', '=', id);
    return (await query.executeTakeFirst().catch(failed))?.seq;
  }

  async idOf(table: string, seq: number): Promise<string | undefined> {
    const query = this.sql.selectFrom('commits').select('id').where('table_id', '=', table).where('seq', '=', seq);
    return (await query.executeTakeFirst().catch(failed))?.id;
  }

  async replyTo(table: string, command: string): Promise<Reply | undefined> {
    const query = this.sql.selectFrom('commits').select('reply').where('table_id', '=', table);
    const row = await query.where('command', '=', command).executeTakeFirst().catch(failed);
    return row?.reply ? JSON.parse(row.reply) : undefined;
  }

  /** From just after one sequence number up to and including another. */
  async *rows(table: string, after: number, upTo: number, direction?: Direction): AsyncGenerator<CommitRow> {
    const query = this.sql.selectFrom('commits').selectAll().orderBy('seq');
    const step = direction === 'backwards' ? -1 : 1;
    let [next, left] = [step > 0 ? after + 1 : upTo, upTo - after];
    for await (const slice of this.slices(table, after + 1, upTo, 'whole', direction)) {
      const rows = await query.where(between(table, slice)).execute().catch(failed);
      for (const row of step > 0 ? rows : rows.reverse()) {
        if (row.seq !== next) throw new Error(`Commit ${next} is missing.`);
        [next, left] = [next + step, left - 1];
        yield row;
      }
    }
    if (left > 0) throw new Error(`Commit ${next} is missing.`);
  }

  /** What was told in the commits from `first` to `last`, and whether each was later undone. */
  async *accounts(
    table: string,
    first: number,
    last: number,
    direction?: Direction,
  ): AsyncGenerator<{ account: Account; undone: boolean }> {
    const commits = this.sql.selectFrom('commits').orderBy('seq');
    const undos = this.sql.selectFrom('commits').select(['seq', 'undoes', 'account']).where('table_id', '=', table);
    for await (const slice of this.slices(table, first, last, 'account', direction)) {
      const later = await undos.where('undoes', '>=', slice.first).execute().catch(failed);
      const undone = undoneAmong(later.sort((a, b) => a.seq - b.seq).map(reversalIn));
      const rows = await commits.select(['seq', 'account']).where(between(table, slice)).execute().catch(failed);
      for (const row of direction === 'backwards' ? rows.reverse() : rows) {
        const account = await soundAccountIn(row);
        if (account) yield { account, undone: undone.has(row.seq) };
      }
    }
  }

  /** As `accounts`, where it does not matter what was undone. */
  async *told(table: string, first: number, last: number): AsyncGenerator<Account> {
    const commits = this.sql.selectFrom('commits').select('account');
    for await (const slice of this.slices(table, first, last, 'account')) {
      for (const row of await commits.where(between(table, slice)).execute().catch(failed)) {
        const account = await soundAccountIn(row);
        if (account) yield account;
      }
    }
    await setImmediate();
  }

  /** What the commits up to `last` count for, once their changes are dropped. */
  async sizeWithoutChanges(table: string, last: number): Promise<number> {
    let size = last * NO_CHANGES.length;
    for await (const { bytes } of this.slices(table, 1, last, 'told')) size += bytes;
    return size;
  }

  async dropChanges(table: string, last: number): Promise<void> {
    const update = this.sql.updateTable('commits').set({ changes: NO_CHANGES }).where('changes', '!=', NO_CHANGES);
    for await (const slice of this.slices(table, 1, last, 'whole'))
      await update.where(between(table, slice)).execute().catch(failed);
  }

  /** For a table that is being deleted. */
  async remove(table: string): Promise<void> {
    const query = this.sql.selectFrom('commits').select('seq').where('table_id', '=', table).orderBy('seq', 'desc');
    const last = (await query.limit(1).executeTakeFirst().catch(failed))?.seq ?? 0;
    for await (const slice of this.slices(table, 1, last, 'whole', 'backwards'))
      await this.sql.deleteFrom('commits').where(between(table, slice)).execute().catch(failed);
  }

  /** Deleting nothing needs the same locks and rights as a commit. Only after a failure is the disk tried as well. */
  private async tryWriting(): Promise<void> {
    await this.sql.deleteFrom('commits').where('table_id', '=', '').execute();
    if (!this.group.isFailing) return;
    const filler = { id: randomUUID(), ruleset: '', invite_hash: ' '.repeat(TRIAL_BYTES), hidden_since: 0 };
    await this.sql.insertInto('tables').values(filler).execute();
    await this.sql.deleteFrom('tables').where('id', '=', filler.id).execute();
    this.group.isFailing = false;
  }

  /** Runs of commits that are few and small enough to handle at once. SQLite never yields, so this does between them. */
  private async *slices(
    table: string,
    first: number,
    last: number,
    measure: keyof typeof BYTES,
    direction: Direction = 'forwards',
  ): AsyncGenerator<Slice> {
    const query = this.sql
      .selectFrom('commits')
      .select(['seq', BYTES[measure].as('bytes')])
      .orderBy('seq');
    for (let done = 0; done <= last - first; done += PAGE) {
      const page =
        direction === 'forwards'
          ? { first: first + done, last: Math.min(first + done + PAGE - 1, last) }
          : { first: Math.max(last - done - PAGE + 1, first), last: last - done };
      const slices: Slice[] = [];
      for (const { seq, bytes } of await query.where(between(table, page)).execute().catch(failed)) {
        const open = slices.at(-1);
        if (open && open.bytes + bytes <= SLICE_BYTES) Object.assign(open, { last: seq, bytes: open.bytes + bytes });
        else slices.push({ first: seq, last: seq, bytes });
      }
      for (const [index, slice] of (direction === 'forwards' ? slices : slices.reverse()).entries()) {
        if (done + index > 0) await setImmediate();
        yield slice;
      }
    }
  }
}
