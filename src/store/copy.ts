import type { CommitRow, PictureRow, TableRow } from './schema.ts';
import type { Store } from './store.ts';

/** Copies a table with its id, tokens and receipts, so that every link goes on working. All of it or none. */
export async function copyTable(from: Store, to: Store, table: TableRow): Promise<void> {
  const { id } = table;
  const commits: CommitRow[] = [];
  for await (const row of from.commits.rows(id, 0, (await from.commits.head(id)) ?? 0)) commits.push(row);
  const pictures: PictureRow[] = [];
  for (const listed of await from.pictures(id)) {
    const picture = await from.picture(id, listed.id);
    if (picture) pictures.push(picture);
  }
  await to.addTable({ table, tokens: await from.tokens(id), commits, pictures, snapshot: await from.snapshot(id) });
}
