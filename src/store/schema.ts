// The rows of both databases. JSON is kept as text: PostgreSQL's jsonb reorders keys and refuses \u0000.

export interface TableRow {
  id: string;
  ruleset: string;
  invite_hash: string;
}

export interface TokenRow {
  hash: string;
  table_id: string;
  seat: string;
  /** Up to this commit, it reads nothing that was kept from the GM. 0 unless the GM granted it, or its parent. */
  since: number;
}

/** Somebody is asking for a seat back. `hash` is that of the token that a grant brings to life. */
export interface ClaimRow {
  table_id: string;
  id: string;
  seat: string;
  code: string;
  hash: string;
}

/** The primary key (table_id, seq) settles a race between servers, and (table_id, command) a command sent twice. */
export interface CommitRow {
  table_id: string;
  seq: number;
  id: string;
  undoes: number | null;
  /** Who sent the command, and the id that they gave it. */
  command: string | null;
  reply: string | null;
  /** The commit without its changes: all that the log needs. */
  account: string;
  /** A list of `StoredChange`, or null once the history has been dropped. */
  changes: string;
}

export interface SnapshotPartRow {
  table_id: string;
  /** Random, since two servers may save the same moment. */
  snapshot: string;
  part: number;
  seq: number;
  /** 1 if the log before it may not rebuild the table. Any other snapshot is only a cache. */
  base: number;
  /** The first release kept none. */
  checksum: number | null;
  json: string;
}

export interface PictureRow {
  table_id: string;
  id: string;
  /** Who uploaded it. */
  seat: string;
  type: string;
  bytes: Uint8Array;
}

export interface SparePictureRow {
  table_id: string;
  id: string;
  since: number;
}

/** A table's Discord webhook. Times are milliseconds since 1970. */
export interface WebhookRow {
  table_id: string;
  /** A secret. Null once Discord has said that it is gone. */
  address: string | null;
  /** The last commit that has been looked at. */
  seen: number;
  /** When to look again though there is no new commit. */
  wake_at: number | null;
  /** Only its holder may post, and nobody may take it before `busy_until`. */
  lease: string;
  busy_until: number;
  /** JSON. */
  progress: string;
}

export interface Schema {
  /** A table is hidden while it is imported, and with a time of 0 while it is deleted. */
  tables: TableRow & { hidden_since: number | null };
  tokens: TokenRow;
  claims: ClaimRow;
  host_key: { id: number; key: string };
  seal_key: { id: number; key: string };
  commits: CommitRow;
  snapshot_parts: SnapshotPartRow;
  pictures: PictureRow;
  spare_pictures: SparePictureRow;
  webhooks: WebhookRow;
  discord_users: { table_id: string; seat: string; user_id: string };
}

export const COMMIT_COLUMNS = ['table_id', 'seq', 'id', 'undoes', 'command', 'reply', 'account', 'changes'] as const;
