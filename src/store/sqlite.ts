import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Driver, Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import Libsql from 'libsql';
import type { Database } from './database.ts';
import { COMMIT_COLUMNS, type CommitRow, type Schema } from './schema.ts';

export const SQLITE_FILE = 'makimono.db';
const CACHED_STATEMENTS = 200;

/** SQLite can roll a change of schema back, which Kysely does not assume. A kill in mid-migration needs it. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** A full disk rolls the transaction back by itself, and a second rollback would fail and hide that cause. */
function rollBack(connection: Libsql.Database): void {
  if (connection.inTransaction) connection.exec('rollback');
}

class Dialect extends SqliteDialect {
  private readonly connection: Libsql.Database;

  constructor(connection: Libsql.Database, database: SqliteDatabase) {
    super({ database });
    this.connection = connection;
  }

  override createDriver(): Driver {
    return Object.assign(super.createDriver(), { rollbackTransaction: async () => rollBack(this.connection) });
  }

  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** Kysely prepares a statement each time it runs one. This prepares each once. */
function withPreparedStatements(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, ReturnType<SqliteDatabase['prepare']>>();
  return {
    close: () => connection.close(),
    prepare(text) {
      const known = statements.get(text);
      if (known) return known;
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      const prepared = connection.prepare(text);
      const statement = {
        reader: prepared.columns().length > 0,
        all: prepared.all.bind(prepared),
        run: prepared.run.bind(prepared),
        iterate: prepared.iterate.bind(prepared),
      };
      statements.set(text, statement);
      return statement;
    },
  };
}

/** Only one server may keep a folder's tables in memory. The system frees the lock however its holder ends. */
function lockFolder(folder: string): Libsql.Database {
  const lock = new Libsql(join(folder, 'server.lock'), { timeout: 1_000 });
  try {
    lock.exec('pragma journal_mode = off; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    throw new Error('another Makimono server is using this folder. Stop it, or choose another with --data.');
  }
}

export function openSqlite(folder: string, exclusive: boolean): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const name = join(folder, SQLITE_FILE);
  const connection = new Libsql(name, { timeout: 5_000 });
  connection.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  const lock = exclusive ? lockFolder(folder) : undefined;
  const database = withPreparedStatements(connection);
  const kysely = new Kysely<Schema>({ dialect: new Dialect(connection, database) });
  const insert = `insert into commits (${COMMIT_COLUMNS}) select ${COMMIT_COLUMNS.map((_, index) => `?${index + 1}`)}
    where exists (select 1 from tables where id = ?1) on conflict do nothing`;

  function append(rows: readonly CommitRow[]): boolean[] {
    const statement = database.prepare(insert);
    connection.exec('begin immediate');
    try {
      const kept = rows.map((row) => statement.run(COMMIT_COLUMNS.map((column) => row[column])).changes === 1);
      connection.exec('commit');
      return kept;
    } catch (error) {
      rollBack(connection);
      throw error;
    }
  }

  return {
    name,
    sql: kysely,
    blobType: 'blob',
    // There is one connection: taking it from Kysely keeps this out of another's transaction.
    append: (rows) => kysely.connection().execute(async () => append(rows)),
    async copyAside(label) {
      const copy = join(folder, `${label}-${Date.now()}.db`);
      // Half a copy must not pass for a backup.
      const partial = `${copy}.partial`;
      try {
        await sql`vacuum into ${partial}`.execute(kysely);
        renameSync(partial, copy);
      } finally {
        rmSync(partial, { force: true });
      }
      return copy;
    },
    async close() {
      await kysely.destroy();
      lock?.exec('rollback');
      lock?.close();
    },
  };
}
