import type { Kysely } from 'kysely';
import { failed } from './database.ts';
import type { ClaimRow, Schema, TokenRow } from './schema.ts';

/** Who may come in: invitations, links to seats, claims on them, and the host's key. */
export class SeatStore {
  private readonly sql: Kysely<Schema>;

  constructor(sql: Kysely<Schema>) {
    this.sql = sql;
  }

  /** The claims that were made with the old invitation go with it. */
  async setInvite(table: string, hash: string): Promise<void> {
    await this.sql
      .transaction()
      .execute(async (sql) => {
        await sql.updateTable('tables').set({ invite_hash: hash }).where('id', '=', table).execute();
        await sql.deleteFrom('claims').where('table_id', '=', table).execute();
      })
      .catch(failed);
  }

  async addToken(token: TokenRow): Promise<void> {
    await this.sql.insertInto('tokens').values(token).execute().catch(failed);
  }

  tokens(table: string): Promise<TokenRow[]> {
    return this.sql.selectFrom('tokens').selectAll().where('table_id', '=', table).execute().catch(failed);
  }

  token(table: string, hash: string): Promise<TokenRow | undefined> {
    const query = this.sql.selectFrom('tokens').selectAll().where('table_id', '=', table).where('hash', '=', hash);
    return query.executeTakeFirst().catch(failed);
  }

  async removeOtherTokens({ table_id, seat, hash }: TokenRow): Promise<void> {
    const seats = this.sql.deleteFrom('tokens').where('table_id', '=', table_id).where('seat', '=', seat);
    await seats.where('hash', '!=', hash).execute().catch(failed);
  }

  async addClaim(claim: ClaimRow): Promise<void> {
    await this.sql.insertInto('claims').values(claim).execute().catch(failed);
  }

  claims(table: string): Promise<ClaimRow[]> {
    return this.sql
      .selectFrom('claims')
      .selectAll()
      .where('table_id', '=', table)
      .orderBy('id')
      .execute()
      .catch(failed);
  }

  async removeClaim({ table_id, id }: ClaimRow): Promise<void> {
    await this.sql.deleteFrom('claims').where('table_id', '=', table_id).where('id', '=', id).execute().catch(failed);
  }

  /** The claim's token becomes its seat's only one. False, with nothing changed, if the claim has gone. */
  grantClaim({ table_id, id, seat, hash }: ClaimRow, since: number): Promise<boolean> {
    return this.sql
      .transaction()
      .execute(async (sql) => {
        const rivals = sql.deleteFrom('claims').where('table_id', '=', table_id).where('seat', '=', seat);
        if (!(await rivals.where('id', '=', id).returning('id').executeTakeFirst())) return false;
        await rivals.execute();
        await sql.deleteFrom('tokens').where('table_id', '=', table_id).where('seat', '=', seat).execute();
        await sql.insertInto('tokens').values({ table_id, hash, seat, since }).execute();
        return true;
      })
      .catch(failed);
  }

  hostKey(offered: string): Promise<string> {
    return this.keptKey('host_key', offered);
  }

  /** Seals the saves of tables with no GM. */
  sealKey(offered: string): Promise<string> {
    return this.keptKey('seal_key', offered);
  }

  /** Every key that opens a sealed save: the database's own, and those that it has taken over. */
  async sealKeys(): Promise<string[]> {
    const rows = await this.sql.selectFrom('seal_key').select('key').orderBy('id').execute().catch(failed);
    return rows.map(({ key }) => key);
  }

  async adoptSealKeys(keys: readonly string[]): Promise<void> {
    const held = await this.sealKeys();
    const fresh = [...new Set(keys)].filter((key) => !held.includes(key));
    const rows = fresh.map((key, index) => ({ id: held.length + index + 1, key }));
    if (rows.length > 0) await this.sql.insertInto('seal_key').values(rows).execute().catch(failed);
  }

  /** The first key that is offered is kept for good, so servers that share a database share it. */
  private async keptKey(name: 'host_key' | 'seal_key', offered: string): Promise<string> {
    const insert = this.sql.insertInto(name).values({ id: 1, key: offered });
    await insert
      .onConflict((conflict) => conflict.doNothing())
      .execute()
      .catch(failed);
    return (await this.sql.selectFrom(name).select('key').executeTakeFirstOrThrow().catch(failed)).key;
  }
}
