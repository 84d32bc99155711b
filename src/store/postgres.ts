import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Listener } from './database.ts';
import { noticeIn } from './notice.ts';
import { COMMIT_COLUMNS, type Schema } from './schema.ts';

const CHANNEL = 'makimono';
const RETRY_MS = 500;
const PATIENCE_MS = 5_000;

/** One statement is one transaction and one round trip. Rows go in key order, so two servers cannot deadlock. */
const APPEND = `
  with kept as (
    insert into commits (${COMMIT_COLUMNS})
    select * from unnest($1::text[], $2::int[], $3::text[], $4::int[], $5::text[], $6::text[], $7::text[], $8::text[])
      as sent (${COMMIT_COLUMNS})
    where exists (select 1 from tables where tables.id = sent.table_id and hidden_since is null)
    order by table_id, seq
    on conflict do nothing
    returning table_id, seq, id
  )
  select table_id, id, pg_notify('${CHANNEL}', json_build_object('kind', 'commit', 'table', table_id, 'seq', seq)::text)
  from kept`;

/** Where the search path finds Makimono's tables, or else where it would put them. */
const SCHEMA_NAME = `
  select coalesce(
    (select nspname from pg_attribute
      join pg_class on pg_class.oid = attrelid join pg_namespace on pg_namespace.oid = relnamespace
      where attrelid = to_regclass('tables') and attname = 'invite_hash'),
    current_schema()) as name`;

/** A lost connection also fails whatever was using it, and that is where it is reported. */
function ignore(): void {}

/** Every connection to the database. */
class Lines {
  private readonly sockets = new Set<Socket>();

  open(): Socket {
    const socket = new Socket().on('close', () => this.sockets.delete(socket));
    this.sockets.add(socket);
    return socket;
  }

  /** If `work` stalls, all are cut. The system would take many minutes to give up on a machine that has vanished. */
  async guard(work: () => Promise<unknown> | undefined): Promise<void> {
    const timer = setTimeout(() => {
      for (const socket of this.sockets) socket.destroy();
    }, PATIENCE_MS);
    try {
      await work();
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Listens until the returned function is called, and reconnects whenever the line drops. */
async function listen(config: pg.ClientConfig, lines: Lines, listener: Listener): Promise<() => Promise<void>> {
  let client: pg.Client | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(): Promise<void> {
    const fresh = new pg.Client({ ...config, query_timeout: PATIENCE_MS }).on('error', ignore);
    fresh.on('notification', ({ payload = '' }) => {
      const notice = noticeIn(payload);
      if (notice) listener.notice(notice);
    });
    client = fresh;
    await fresh.connect();
    await fresh.query(`listen ${CHANNEL}`);
  }

  // A line that has silently died looks like a quiet one, so it is tried now and then.
  async function tend(): Promise<void> {
    try {
      await lines.guard(() => client?.query('select 1'));
    } catch {
      client?.end().catch(ignore);
      if (!stopped) await connect().then(() => listener.reconnected(), ignore);
    }
    if (!stopped) timer = setTimeout(tend, RETRY_MS);
  }

  await connect();
  timer = setTimeout(tend, RETRY_MS);
  return async () => {
    stopped = true;
    clearTimeout(timer);
    await client?.end();
  };
}

/** SQL_ASCII keeps whatever bytes it is given. Any other encoding would refuse some name in mid-play. */
async function requireUnicode(pool: pg.Pool): Promise<void> {
  const [{ server_encoding: encoding }] = (await pool.query('show server_encoding')).rows;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new Error(
    `its encoding is ${encoding}, which cannot hold every name. Make one with "createdb --encoding UTF8 --locale C --template template0", and bring any tables over with pg_dump.`,
  );
}

export async function openPostgres(url: string, name: string): Promise<Database> {
  const lines = new Lines();
  const stream = (): Socket => lines.open();
  const config = { connectionString: url, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true, stream };
  const pool = new pg.Pool(config).on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const kysely = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  let stopListening: (() => Promise<void>) | undefined;
  const close = (): Promise<void> => lines.guard(() => Promise.all([stopListening?.(), pool.end()]));
  const schemaName = async (): Promise<string> => (await pool.query(SCHEMA_NAME)).rows[0].name;
  try {
    await requireUnicode(pool);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    name,
    sql: kysely,
    blobType: 'bytea',
    channel: {
      async listen(listener) {
        stopListening = await listen(config, lines, listener);
      },
      async announce(notice) {
        await pool.query('select pg_notify($1, $2)', [CHANNEL, JSON.stringify(notice)]);
      },
    },
    async append(rows) {
      const values = COMMIT_COLUMNS.map((column) => rows.map((row) => row[column]));
      const query = { name: 'append', text: APPEND, values, query_timeout: 6 * PATIENCE_MS };
      const result = await pool.query<{ table_id: string; id: string }>(query);
      const kept = new Set(result.rows.map(({ table_id, id }) => `${table_id} ${id}`));
      return rows.map(({ table_id, id }) => kept.has(`${table_id} ${id}`));
    },
    // Autovacuum does this.
    reclaim: async () => {},
    schemaName,
    async copyAside(label) {
      const schema = await schemaName();
      const copy = `${label}-${Date.now()}`;
      await kysely
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute(async (transaction) => {
          const { rows } = await sql<{ name: string }>`
            select tablename as name from pg_tables where schemaname = ${schema}`.execute(transaction);
          await transaction.schema.createSchema(copy).execute();
          for (const { name } of rows)
            await sql`create table ${sql.id(copy, name)} as table ${sql.id(name)}`.execute(transaction);
        });
      return `the schema "${copy}"`;
    },
    close,
  };
}
