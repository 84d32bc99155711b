import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Database, StoreError } from './database.ts';
import { isBlank, migrate } from './migrations.ts';
import { openSqlite, SQLITE_FILE } from './sqlite/sqlite.ts';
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
  /** Called before a database that is missing or empty is set up. If it throws, that is not done. */
  onBlank?(): Promise<void>;
  /** Called with the place of the copy that was taken before a migration. */
  onCopy?(place: string): void;
  /** Called if an older file could not be rewritten so that it gives disk back. The next opening tries again. */
  onNotRewritten?(error: unknown): void;
}

/** It holds no password. */
function nameOfPostgres(url: string): string {
  const { host, pathname } = new URL(url);
  return `postgres://${host}${pathname}`;
}

function hasSqliteFile(data: string): boolean {
  return Boolean(statSync(join(data, SQLITE_FILE), { throwIfNoEntry: false })?.size);
}

export async function openStore(
  { data, database: url }: Location,
  { exclusive, onBlank, onCopy, onNotRewritten = () => {} }: Opening = {},
): Promise<Store> {
  let database: Database | undefined;
  try {
    // Asked before SQLite is, which would throw away the write-ahead log of an empty file.
    const hasFile = hasSqliteFile(data);
    if (!url && !hasFile) await onBlank?.();
    // Most hosts need no PostgreSQL, whose driver takes a while to load.
    if (url) database = await (await import('./postgres.ts')).openPostgres(url, nameOfPostgres(url));
    else database = openSqlite(data, exclusive === true);
    // A new PostgreSQL beside a SQLite file has lost nothing: the folder's tables are in that file.
    if ((url ? !hasFile : hasFile) && (await isBlank(database))) await onBlank?.();
    const copy = await migrate(database);
    if (copy) onCopy?.(copy);
    if (exclusive) await database.allowReclaiming?.().catch(onNotRewritten);
    return new Store(database);
  } catch (error) {
    await database?.close();
    throw new StoreError(error, `Cannot open ${url ? nameOfPostgres(url) : join(data, SQLITE_FILE)}`);
  }
}
