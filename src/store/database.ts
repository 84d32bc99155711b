import type { Kysely } from 'kysely';
import type { Notice } from './notice.ts';
import type { CommitRow, Schema } from './schema.ts';

export interface Listener {
  notice(notice: Notice): void;
  /** The line was down, so notices may have been lost. */
  reconnected(): void;
}

/** What differs between SQLite and PostgreSQL. The rest is written once, in store.ts. */
export interface Database {
  /** For messages. It holds no password. */
  readonly name: string;
  readonly sql: Kysely<Schema>;
  readonly blobType: 'blob' | 'bytea';
  /** Present when other servers may be writing too. */
  readonly channel?: { listen(listener: Listener): Promise<void>; announce(notice: Notice): Promise<void> };
  /** One durable transaction. False for a row whose place or command is taken, or whose table is gone. */
  append(rows: readonly CommitRow[]): Promise<boolean[]>;
  /** Gives the disk back the room of what has been deleted. */
  reclaim(): Promise<void>;
  /** Rewrites a file that was made without the means to `reclaim`. It is slow, so it is for the server's start. */
  allowReclaiming?(): Promise<void>;
  /** Where there are schemas: the one that holds the tables. */
  schemaName?(): Promise<string>;
  /** Copies everything as it stands, and says where to. */
  copyAside(label: string): Promise<string>;
  close(): Promise<void>;
}

export type DatabaseTrouble = 'full' | 'damaged' | 'locked';

/** By PostgreSQL's codes and SQLite's numbers. A failed read in SQLite has only its words. */
const TROUBLES: Record<string, DatabaseTrouble> = {
  '53100': 'full',
  XX001: 'damaged',
  // SQLITE_IOERR_WRITE, which is how a quota shows.
  778: 'full',
  'database or disk is full': 'full',
  'database disk image is malformed': 'damaged',
  'database is locked': 'locked',
};

export function troubleOf(error: unknown): DatabaseTrouble | undefined {
  if (error instanceof StoreError) return error.trouble;
  const { code = '', errcode = '', message } = error as NodeJS.ErrnoException & { errcode?: number };
  return TROUBLES[code] ?? TROUBLES[errcode] ?? TROUBLES[message];
}

/** The database could not be reached, read or written. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly trouble: DatabaseTrouble | undefined;

  constructor(cause: unknown, what = 'The database failed') {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(`${what}: ${message || code}`, { cause });
    this.trouble = troubleOf(cause);
  }
}

/** Whether the same read may work later, which it will not if what was stored is at fault. */
export function isPassing(error: unknown): boolean {
  return error instanceof StoreError && error.trouble !== 'damaged';
}

export function failed(cause: unknown): never {
  throw cause instanceof StoreError ? cause : new StoreError(cause);
}
