import type { Kysely, SelectQueryBuilder } from 'kysely';
import { CommitInserter } from './commit-inserter.ts';
import { CommitLog } from './commit-log.ts';
import { type Database, failed } from './database.ts';
import { DiscordStore } from './discord-store.ts';
import type { Snapshot } from './ledger.ts';
import { PictureStore } from './picture-store.ts';
import type { CommitRow, Schema, TableRow, TokenRow } from './schema.ts';
import { SeatStore } from './seat-store.ts';
import { partsOf, Snapshots } from './snapshots.ts';

const TABLE_COLUMNS = ['id', 'ruleset', 'invite_hash'] as const;
/** An import that has been hidden for longer than this was cut short. */
const IMPORT_MS = 6 * 3_600_000;

export interface WholeTable {
  table: TableRow;
  tokens: TokenRow[];
  commits: CommitRow[];
  snapshot?: Snapshot;
}

/** Everything that is kept, on either database. A failure of the database is thrown as a `StoreError`. */
export class Store {
  readonly database: Database;
  readonly commits: CommitLog;
  readonly seats: SeatStore;
  readonly discord: DiscordStore;
  readonly pictures: PictureStore;
  readonly snapshots: Snapshots;
  private readonly sql: Kysely<Schema>;

  constructor(database: Database) {
    this.database = database;
    this.sql = database.sql;
    this.commits = new CommitLog(database);
    this.seats = new SeatStore(database.sql);
    this.discord = new DiscordStore(database.sql);
    this.pictures = new PictureStore(database.sql);
    this.snapshots = new Snapshots(database.sql);
  }

  /** All of it or none, in one transaction. A large table comes in through an `Intake`. */
  async addTable({ table, tokens, commits, snapshot }: WholeTable): Promise<void> {
    await this.sql
      .transaction()
      .execute(async (transaction) => {
        await transaction.insertInto('tables').values(table).execute();
        for (const token of tokens) await transaction.insertInto('tokens').values(token).execute();
        await new CommitInserter(transaction).addAll(commits);
        for (const part of snapshot ? partsOf(snapshot) : [])
          await transaction.insertInto('snapshot_parts').values(part).execute();
      })
      .catch(failed);
  }

  table(id: string): Promise<TableRow | undefined> {
    return this.shown.select(TABLE_COLUMNS).where('id', '=', id).executeTakeFirst().catch(failed);
  }

  tables(): Promise<TableRow[]> {
    return this.shown.select(TABLE_COLUMNS).orderBy('id').execute().catch(failed);
  }

  async countTables(): Promise<number> {
    const query = this.shown.select(({ fn }) => fn.countAll().as('count'));
    return Number((await query.executeTakeFirstOrThrow().catch(failed)).count);
  }

  /** The table is gone at once. Its rows stay until `clearAway`. */
  async deleteTable(id: string): Promise<void> {
    await this.sql.updateTable('tables').set({ hidden_since: 0 }).where('id', '=', id).execute().catch(failed);
  }

  /** Removes deleted tables and abandoned imports, a little at a time, and gives their room back. */
  async clearAway(now: number = Date.now()): Promise<void> {
    const hidden = this.sql
      .selectFrom('tables')
      .select('id')
      .where('hidden_since', '<', now - IMPORT_MS);
    const tables = await hidden.execute().catch(failed);
    for (const { id } of tables) {
      await this.deleteTable(id);
      await this.commits.remove(id);
      await this.pictures.remove(
        id,
        (await this.pictures.list(id)).map((picture) => picture.id),
      );
      await this.sql.deleteFrom('tables').where('id', '=', id).execute().catch(failed);
    }
    if (tables.length > 0) await this.database.reclaim().catch(failed);
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private get shown(): SelectQueryBuilder<Schema, 'tables', object> {
    return this.sql.selectFrom('tables').where('hidden_since', 'is', null);
  }
}
