import { setImmediate } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { failed } from './database.ts';
import type { PictureRow, Schema } from './schema.ts';

/** Tables' pictures, as they were uploaded. */
export class PictureStore {
  private readonly sql: Kysely<Schema>;

  constructor(sql: Kysely<Schema>) {
    this.sql = sql;
  }

  async add(picture: PictureRow): Promise<void> {
    await this.sql.insertInto('pictures').values(picture).execute().catch(failed);
  }

  async get(table: string, id: string): Promise<PictureRow | undefined> {
    const query = this.sql.selectFrom('pictures').selectAll().where('table_id', '=', table).where('id', '=', id);
    const row = await query.executeTakeFirst().catch(failed);
    return row && { ...row, bytes: Buffer.from(row.bytes.buffer, row.bytes.byteOffset, row.bytes.length) };
  }

  /** A table's pictures, without their bytes. */
  list(table: string): Promise<{ id: string; seat: string; size: number }[]> {
    const query = this.sql.selectFrom('pictures').select(['id', 'seat', sql<number>`length(bytes)`.as('size')]);
    return query.where('table_id', '=', table).orderBy('id').execute().catch(failed);
  }

  async totalSize(table: string): Promise<number> {
    return (await this.list(table)).reduce((sum, { size }) => sum + size, 0);
  }

  /** Since when each picture that its table does not name has been kept in case it is wanted. */
  async sparedSince(table: string): Promise<Map<string, number>> {
    const query = this.sql.selectFrom('spare_pictures').select(['id', 'since']).where('table_id', '=', table);
    return new Map((await query.execute().catch(failed)).map(({ id, since }) => [id, since]));
  }

  async spare(table: string, ids: string[], since: number): Promise<void> {
    if (ids.length === 0) return;
    await this.sql
      .insertInto('spare_pictures')
      .values(ids.map((id) => ({ table_id: table, id, since })))
      .onConflict((conflict) => conflict.columns(['table_id', 'id']).doUpdateSet({ since }))
      .execute()
      .catch(failed);
  }

  /** One at a time, since each may be large. */
  async remove(table: string, ids: string[]): Promise<void> {
    for (const id of ids) {
      for (const rows of ['pictures', 'spare_pictures'] as const)
        await this.sql.deleteFrom(rows).where('table_id', '=', table).where('id', '=', id).execute().catch(failed);
      await setImmediate();
    }
  }
}
