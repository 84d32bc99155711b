import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Driver, Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, sql } from 'kysely';
import Libsql from 'libsql';
import type { Database } from './database.ts';
import type { CommitRow, Schema } from './schema.ts';
import { appenderFor, connect, rollBack } from './sqlite-connection.ts';
import { WritingThread } from './writing-thread.ts';

export const SQLITE_FILE = 'makimono.db';
const CACHED_STATEMENTS = 200;
/** The server counts as busy for this long after commits last arrived together. */
const BUSY_MS = 20;

/** SQLite can roll a change of schema back, which Kysely does not assume. A kill in mid-migration needs it. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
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
  const connection = connect(name);
  const lock = exclusive ? lockFolder(folder) : undefined;
  const kysely = new Kysely<Schema>({ dialect: new Dialect(connection, withPreparedStatements(connection)) });
  const appendHere = appenderFor(connection);
  const thread = new WritingThread(name);
  let busyUntil = 0;

  /** A lone commit is soonest written here. On a busy server, the next commands are played while a thread writes. */
  function append(rows: readonly CommitRow[]): Promise<boolean[]> {
    const now = performance.now();
    if (rows.length > 1) busyUntil = now + BUSY_MS;
    if (now < busyUntil || thread.isWriting) return thread.append(rows);
    // Taking the connection from Kysely keeps this out of another's transaction.
    return kysely.connection().execute(async () => appendHere(rows));
  }

  return {
    name,
    sql: kysely,
    blobType: 'blob',
    append,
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
      await thread.close();
      await kysely.destroy();
      lock?.exec('rollback');
      lock?.close();
    },
  };
}
