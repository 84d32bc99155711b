import { join } from 'node:path';
import { type Database, StoreError } from './database.ts';
import { migrate } from './migrations.ts';
import { nameOfPostgres, openPostgres } from './postgres.ts';
import { openSqlite, SQLITE_FILE } from './sqlite.ts';
import { Store } from './store.ts';

export interface Location {
  /** The folder for SQLite and for backups. */
  data: string;
  /** A PostgreSQL URL, which replaces SQLite. */
  database?: string;
}

export interface Opening {
  /** Keeps any other server out of a SQLite folder. */
  exclusive?: boolean;
  /** Called with the place of the copy that was taken before a migration. */
  onCopy?(place: string): void;
}

export async function openStore(
  { data, database: url }: Location,
  { exclusive, onCopy }: Opening = {},
): Promise<Store> {
  let database: Database | undefined;
  try {
    database = url ? openPostgres(url) : openSqlite(data, exclusive === true);
    const copy = await migrate(database);
    if (copy) onCopy?.(copy);
    return new Store(database);
  } catch (error) {
    await database?.close();
    throw new StoreError(error, `Cannot open ${url ? nameOfPostgres(url) : join(data, SQLITE_FILE)}`);
  }
}
