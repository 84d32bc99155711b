// Moving a table out of SQLite, with its id, tokens and receipts, so that every link goes on working.
import { type Kysely, sql } from 'kysely';
import { CommitInserter } from './commit-inserter.ts';
import { failed } from './database.ts';
import type { Schema, TableRow } from './schema.ts';
import type { Store } from './store.ts';

/** `updated`: it had been copied before and played on since. `forked`: it has been played on in both places. */
export type Copied = 'copied' | 'updated' | 'already there' | 'forked';

/** Whatever the schema keeps for a table besides its commits, in the order that it was defined. */
async function partsOfTable({ database }: Store): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select part.name from sqlite_schema as part join pragma_table_info(part.name) as field
    where part.type = 'table' and field.name = 'table_id' and part.name != 'commits' order by part.rowid`.execute(
    database.sql,
  );
  return rows.map(({ name }) => name);
}

/** A row at a time, since one may be a large picture. */
async function replaceRows(from: Store, to: Kysely<Schema>, part: string, table: string): Promise<void> {
  const name = sql.id(part);
  await sql`delete from ${name} where table_id = ${table}`.execute(to);
  const listing = sql<{ place: number }>`select rowid as place from ${name} where table_id = ${table}`;
  for (const { place } of (await listing.execute(from.database.sql)).rows) {
    const { rows } = await sql<object>`select * from ${name} where rowid = ${place}`.execute(from.database.sql);
    const [row = {}] = rows;
    const columns = sql.join(Object.keys(row).map((column) => sql.id(column)));
    await sql`insert into ${name} (${columns}) values (${sql.join(Object.values(row))})`.execute(to);
  }
}

/** The host's key stays as it is if `to` already has one. */
export async function copyKeys(from: Store, to: Store): Promise<void> {
  const host = await from.database.sql.selectFrom('host_key').select('key').executeTakeFirst().catch(failed);
  if (host) await to.seats.hostKey(host.key);
  await to.seats.adoptSealKeys(await from.seats.sealKeys());
}

/** All of it or none. `from` is on SQLite, and nobody plays there meanwhile. */
export async function copyTable(from: Store, to: Store, table: TableRow): Promise<Copied> {
  const { id } = table;
  const [ours = 0, theirs = 0] = [await from.commits.head(id), await to.commits.head(id)];
  const shared = Math.min(ours, theirs);
  if ((await from.commits.idOf(id, shared)) !== (await to.commits.idOf(id, shared))) return 'forked';
  if (theirs >= ours) return 'already there';
  await to.database.sql
    .transaction()
    .execute(async (transaction) => {
      if (theirs > 0) await transaction.updateTable('tables').set(table).where('id', '=', id).execute();
      else await transaction.insertInto('tables').values(table).execute();
      // If somebody plays there meanwhile, a commit's place is taken and all of this is rolled back.
      await new CommitInserter(transaction).addAll(from.commits.rows(id, theirs, ours));
      for (const part of await partsOfTable(from)) await replaceRows(from, transaction, part, id);
    })
    .catch(failed);
  return theirs > 0 ? 'updated' : 'copied';
}
