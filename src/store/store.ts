import { setImmediate } from 'node:timers/promises';
import { type Kysely, type SelectQueryBuilder, sql } from 'kysely';
import { CommitLog } from './commit-log.ts';
import { type Database, failed } from './database.ts';
import { DiscordStore } from './discord-store.ts';
import type { Snapshot } from './ledger.ts';
import type { CommitRow, PictureRow, Schema, TableRow, TokenRow } from './schema.ts';
import { SeatStore } from './seat-store.ts';
import { partsOf, Snapshots } from './snapshots.ts';
import { SparePictures } from './spare-pictures.ts';

const ROWS_AN_INSERT = 250;
const TABLE_COLUMNS = ['id', 'ruleset', 'invite_hash'] as const;
/** An import that has been hidden for longer than this was cut short. */
const IMPORT_MS = 6 * 3_600_000;

export interface WholeTable {
  table: TableRow;
  tokens: TokenRow[];
  commits: CommitRow[];
  pictures: PictureRow[];
  snapshot?: Snapshot;
}

/** Everything that is kept, on either database. A failure of the database is thrown as a `StoreError`. */
export class Store {
  readonly database: Database;
  readonly commits: CommitLog;
  readonly seats: SeatStore;
  readonly discord: DiscordStore;
  readonly spares: SparePictures;
  readonly snapshots: Snapshots;
  private readonly sql: Kysely<Schema>;

  constructor(database: Database) {
    this.database = database;
    this.sql = database.sql;
    this.commits = new CommitLog(database);
    this.seats = new SeatStore(database.sql);
    this.discord = new DiscordStore(database.sql);
    this.spares = new SparePictures(database.sql);
    this.snapshots = new Snapshots(database.sql);
  }

  /** All of it or none, in one transaction. A large table comes in through an `Intake`. */
  async addTable({ table, tokens, commits, pictures, snapshot }: WholeTable): Promise<void> {
    await this.sql
      .transaction()
      .execute(async (transaction) => {
        await transaction.insertInto('tables').values(table).execute();
        for (const token of tokens) await transaction.insertInto('tokens').values(token).execute();
        for (const picture of pictures) await transaction.insertInto('pictures').values(picture).execute();
        for (let start = 0; start < commits.length; start += ROWS_AN_INSERT) {
          const rows = commits.slice(start, start + ROWS_AN_INSERT);
          await transaction.insertInto('commits').values(rows).execute();
        }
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
      for (const picture of await this.pictures(id)) {
        const removal = this.sql.deleteFrom('pictures').where('table_id', '=', id).where('id', '=', picture.id);
        await removal.execute().then(() => setImmediate(), failed);
      }
      await this.sql.deleteFrom('tables').where('id', '=', id).execute().catch(failed);
    }
    if (tables.length > 0) await this.database.reclaim().catch(failed);
  }

  async addToken(token: TokenRow): Promise<void> {
    await this.sql.insertInto('tokens').values(token).execute().catch(failed);
  }

  tokens(table: string): Promise<TokenRow[]> {
    return this.sql.selectFrom('tokens').selectAll().where('table_id', '=', table).execute().catch(failed);
  }

  async addPicture(picture: PictureRow): Promise<void> {
    await this.sql.insertInto('pictures').values(picture).execute().catch(failed);
  }

  async picture(table: string, id: string): Promise<PictureRow | undefined> {
    const query = this.sql.selectFrom('pictures').selectAll().where('table_id', '=', table).where('id', '=', id);
    const row = await query.executeTakeFirst().catch(failed);
    return row && { ...row, bytes: Buffer.from(row.bytes.buffer, row.bytes.byteOffset, row.bytes.length) };
  }

  /** A table's pictures, without their bytes. */
  pictures(table: string): Promise<{ id: string; seat: string; size: number }[]> {
    const query = this.sql.selectFrom('pictures').select(['id', 'seat', sql<number>`length(bytes)`.as('size')]);
    return query.where('table_id', '=', table).orderBy('id').execute().catch(failed);
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private get shown(): SelectQueryBuilder<Schema, 'tables', object> {
    return this.sql.selectFrom('tables').where('hidden_since', 'is', null);
  }
}
