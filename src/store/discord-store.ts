import { type Kysely, sql } from 'kysely';
import { failed } from './database.ts';
import type { Schema, WebhookRow } from './schema.ts';

type Kept = Pick<WebhookRow, 'address' | 'seen' | 'progress'>;
const KEPT = ['address', 'seen', 'progress'] as const;

/** Webhooks and players' Discord ids. They lie beside a table's records, so no view, log or table file can hold them. */
export class DiscordStore {
  private readonly sql: Kysely<Schema>;

  constructor(sql: Kysely<Schema>) {
    this.sql = sql;
  }

  webhook(table: string): Promise<Kept | undefined> {
    return this.sql.selectFrom('webhooks').select(KEPT).where('table_id', '=', table).executeTakeFirst().catch(failed);
  }

  /** Whoever was posting to the old one loses their lease. */
  async setWebhook(table: string, kept: Kept): Promise<void> {
    const row = { ...kept, wake_at: 0, lease: '', busy_until: 0 };
    await this.sql
      .insertInto('webhooks')
      .values({ table_id: table, ...row })
      .onConflict((conflict) => conflict.column('table_id').doUpdateSet(row))
      .execute()
      .catch(failed);
  }

  async removeWebhook(table: string): Promise<void> {
    await this.sql.deleteFrom('webhooks').where('table_id', '=', table).execute().catch(failed);
  }

  /** The tables that have new commits or something left to do, and no lease. The longest neglected come first. */
  async due(now: number, most: number): Promise<string[]> {
    const hasNews = sql<boolean>`exists (
      select 1 from commits where commits.table_id = webhooks.table_id and commits.seq > webhooks.seen)`;
    const rows = await this.sql
      .selectFrom('webhooks')
      .innerJoin('tables', 'tables.id', 'webhooks.table_id')
      .select('table_id')
      .where('hidden_since', 'is', null)
      .where('address', 'is not', null)
      .where('busy_until', '<=', now)
      .where((where) => where.or([where('wake_at', '<=', now), hasNews]))
      .orderBy('busy_until')
      .limit(most)
      .execute()
      .catch(failed);
    return rows.map((row) => row.table_id);
  }

  /** Of servers that ask at once, one gets it. If that one dies, the table is due again as the lease runs out. */
  takeLease(table: string, lease: string, now: number, until: number): Promise<Kept | undefined> {
    return this.sql
      .updateTable('webhooks')
      .set({ lease, busy_until: until, wake_at: 0 })
      .where('table_id', '=', table)
      .where('busy_until', '<=', now)
      .returning(KEPT)
      .executeTakeFirst()
      .catch(failed);
  }

  /** False, with nothing changed, if the lease has been lost. */
  async save(table: string, lease: string, changes: Partial<WebhookRow>): Promise<boolean> {
    const update = this.sql.updateTable('webhooks').set(changes).where('table_id', '=', table);
    return (await update.where('lease', '=', lease).returning('seen').execute().catch(failed)).length > 0;
  }

  /** By seat. */
  async users(table: string): Promise<Map<string, string>> {
    const query = this.sql.selectFrom('discord_users').selectAll().where('table_id', '=', table);
    return new Map((await query.execute().catch(failed)).map((row) => [row.seat, row.user_id]));
  }

  /** The table may be waiting for this very seat, so it is looked at again. */
  async setUser(table: string, seat: string, user: string | null): Promise<void> {
    await this.sql
      .transaction()
      .execute(async (sql) => {
        await sql.updateTable('webhooks').set({ seen: 0 }).where('table_id', '=', table).execute();
        await sql.deleteFrom('discord_users').where('table_id', '=', table).where('seat', '=', seat).execute();
        if (user) await sql.insertInto('discord_users').values({ table_id: table, seat, user_id: user }).execute();
      })
      .catch(failed);
  }
}
