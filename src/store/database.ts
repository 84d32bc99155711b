import type { Kysely } from 'kysely';
import type { CommitRow, Schema } from './schema.ts';

/** What one server tells the others about a table. */
export type Notice = { table: string } & (
  | { kind: 'commit'; seq: number }
  | { kind: 'deleted' }
  | { kind: 'presence'; server: string; seats: string[]; asking: boolean }
  | { kind: 'ping'; server: string; seat: string; scene: string; at: [number, number] }
);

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
  /** Copies everything as it stands, and says where to. */
  copyAside(label: string): Promise<string>;
  close(): Promise<void>;
}

/** What waiting will not cure, by SQLite's and PostgreSQL's codes. A quota shows in SQLite as a failed write. */
const TROUBLES: Record<string, 'full' | 'damaged'> = {
  SQLITE_FULL: 'full',
  SQLITE_IOERR_WRITE: 'full',
  SQLITE_CORRUPT: 'damaged',
  '53100': 'full',
  XX001: 'damaged',
};

/** The database could not be reached, read or written. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly trouble: 'full' | 'damaged' | undefined;

  constructor(cause: unknown, what = 'The database failed') {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(`${what}: ${message || code}`, { cause });
    this.trouble = TROUBLES[code ?? ''];
  }
}

export function failed(cause: unknown): never {
  throw cause instanceof StoreError ? cause : new StoreError(cause);
}
