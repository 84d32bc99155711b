import Libsql from 'libsql';
import { COMMIT_COLUMNS, type CommitRow } from './schema.ts';

const INSERT = `insert into commits (${COMMIT_COLUMNS}) select ${COMMIT_COLUMNS.map((_, index) => `?${index + 1}`)}
  where exists (select 1 from tables where id = ?1) on conflict do nothing`;

/** A checkpoint holds up every write. In a longer run, more of the pages are the same ones again. */
const CHECKPOINT_PAGES = 4_000;

/** A write waits up to `timeout` milliseconds for another connection's. */
export function connect(file: string, timeout = 5_000): Libsql.Database {
  const connection = new Libsql(file, { timeout });
  connection.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  connection.exec(`pragma wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
  return connection;
}

/** A full disk rolls the transaction back by itself, and a second rollback would fail and hide that cause. */
export function rollBack(connection: Libsql.Database): void {
  if (connection.inTransaction) connection.exec('rollback');
}

/** `Database.append`, on the calling thread. */
export function appenderFor(connection: Libsql.Database): (rows: readonly CommitRow[]) => boolean[] {
  let prepared: Libsql.Statement | undefined;
  return (rows) => {
    // It cannot be prepared before the schema is there.
    prepared ??= connection.prepare(INSERT);
    const insert = prepared;
    connection.exec('begin immediate');
    try {
      const kept = rows.map((row) => insert.run(COMMIT_COLUMNS.map((column) => row[column])).changes === 1);
      connection.exec('commit');
      return kept;
    } catch (error) {
      rollBack(connection);
      throw error;
    }
  };
}
