import { setImmediate } from 'node:timers/promises';
import { CommitInserter } from './commit-inserter.ts';
import { failed } from './database.ts';
import type { Snapshot } from './ledger.ts';
import type { CommitRow, PictureRow, TableRow, TokenRow } from './schema.ts';
import type { Store } from './store.ts';

/** A table too large to hold at once, which is stored a little at a time and stays hidden until it is whole. */
export class Intake {
  readonly id: string;
  private readonly store: Store;
  private readonly commits: CommitInserter;

  constructor(store: Store, id: string) {
    this.store = store;
    this.id = id;
    this.commits = new CommitInserter(store.database.sql);
  }

  async begin(ruleset: string): Promise<void> {
    const row = { id: this.id, ruleset, invite_hash: '', hidden_since: Date.now() };
    await this.store.database.sql.insertInto('tables').values(row).execute().catch(failed);
  }

  addPicture(picture: PictureRow): Promise<void> {
    return this.store.pictures.add(picture);
  }

  async addCommit(row: CommitRow): Promise<void> {
    if (await this.commits.add(row)) await setImmediate();
  }

  /** The snapshot is a base, since the history that came with it may not reach back to the beginning. */
  async finish(snapshot: Snapshot, table: TableRow, tokens: TokenRow[]): Promise<void> {
    await this.commits.flush();
    await setImmediate();
    await this.store.snapshots.save(snapshot, true);
    await this.store.database.sql
      .transaction()
      .execute(async (transaction) => {
        await transaction.insertInto('tokens').values(tokens).execute();
        const update = transaction.updateTable('tables').set({ ...table, hidden_since: null });
        const { numUpdatedRows } = await update
          .where('id', '=', this.id)
          .where('hidden_since', '>', 0)
          .executeTakeFirst();
        if (!numUpdatedRows) throw new Error('the import took so long that it was cleared away');
      })
      .catch(failed);
  }
}
