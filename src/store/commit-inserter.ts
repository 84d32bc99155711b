import type { Kysely } from 'kysely';
import { sizeOf } from './commit-row.ts';
import { failed } from './database.ts';
import type { CommitRow, Schema } from './schema.ts';

const ROWS_AN_INSERT = 250;
const BYTES_AN_INSERT = 2 ** 20;

/** Stores the commits of a table that nobody is playing at, many to a statement. */
export class CommitInserter {
  private readonly sql: Kysely<Schema>;
  private rows: CommitRow[] = [];
  private bytes = 0;

  constructor(sql: Kysely<Schema>) {
    this.sql = sql;
  }

  /** True if it filled a statement, which has been run. */
  async add(row: CommitRow): Promise<boolean> {
    this.rows.push(row);
    this.bytes += sizeOf(row);
    const isFull = this.rows.length >= ROWS_AN_INSERT || this.bytes >= BYTES_AN_INSERT;
    if (isFull) await this.flush();
    return isFull;
  }

  async addAll(rows: Iterable<CommitRow> | AsyncIterable<CommitRow>): Promise<void> {
    for await (const row of rows) await this.add(row);
    await this.flush();
  }

  async flush(): Promise<void> {
    const { rows } = this;
    [this.rows, this.bytes] = [[], 0];
    if (rows.length > 0) await this.sql.insertInto('commits').values(rows).execute().catch(failed);
  }
}
