import type { EngineTable } from '../engine/pipeline/table.ts';
import type { Ruleset } from '../engine/ruleset/ruleset.ts';
import type { Commit } from '../engine/state/log.ts';
import { accountIn, changesIn, type Receipt } from './commit-row.ts';
import { StoreError } from './database.ts';
import { DROP_HISTORY, type Ledger, type PreparedCommit, type Snapshot, type Usage } from './ledger.ts';
import { recall } from './past-commit.ts';
import { inSlices } from './slices.ts';
import type { Store } from './store.ts';

const LEAST_COMMITS_A_SNAPSHOT = 200;
const SNAPSHOT_BYTES_A_COMMIT = 200;
const LEAST_BYTES_A_SNAPSHOT = 2 ** 22;

type OnCommit = (applied: PreparedCommit) => void | Promise<void>;

/** The commits that this server had yet to read have lost their changes. It must open the table afresh. */
export class LeftBehind extends StoreError {}

/** A table in memory that never runs ahead of its commits on disk. Make one call at a time. */
export class StoredTable {
  readonly id: string;
  readonly table: EngineTable;
  readonly usage: Readonly<Usage>;
  private readonly store: Store;
  private readonly ledger: Ledger;
  private saved: { seq: number; log: number };

  private constructor(store: Store, ledger: Ledger) {
    this.store = store;
    this.ledger = ledger;
    this.id = ledger.id;
    this.table = ledger.table;
    this.usage = ledger.usage;
    this.saved = { seq: this.table.seq, log: this.usage.log };
  }

  /** Reads a snapshot and the commits since. */
  static async open(store: Store, id: string, ruleset: Ruleset): Promise<StoredTable> {
    const stored = new StoredTable(store, await store.snapshots.load(id, ruleset));
    await stored.catchUp().catch((error: unknown) => {
      if (!(error instanceof LeftBehind)) throw error;
      throw new Error('No snapshot of it can be read, and its history has been dropped.');
    });
    return stored;
  }

  /** Applies what others have committed. False if the table is gone. */
  async catchUp(onCommit?: OnCommit): Promise<boolean> {
    const head = await this.store.commits.head(this.id);
    if (head === undefined) return false;
    for await (const row of this.store.commits.rows(this.id, this.table.seq, head)) {
      const [account, changes] = [await inSlices(accountIn(row)), await inSlices(changesIn(row))];
      if (!changes) throw new LeftBehind(new Error('another server has dropped its history'), 'A table is out of date');
      const prepared = await inSlices(this.ledger.read(row, account, changes));
      await this.apply(prepared, onCommit);
    }
    return true;
  }

  /** The next commit as it would be stored, with its size. */
  write(commit: Commit, receipt?: Receipt): Promise<PreparedCommit> {
    return inSlices(this.ledger.write(commit, receipt));
  }

  /** Stores a commit, then applies it. False, with nothing changed, if it lost a race or repeats a command. */
  async keep(prepared: PreparedCommit, onCommit?: OnCommit): Promise<boolean> {
    if (!(await this.store.commits.append(prepared.row))) return false;
    await this.apply(prepared, onCommit);
    return true;
  }

  recall(seq: number): Promise<Commit> {
    return recall(this.store.commits, this.ledger, seq);
  }

  snapshot(): Snapshot {
    return this.ledger.snapshot();
  }

  /** A larger table is saved less often, so that a command's share of the cost does not grow with it. */
  get snapshotIsDue(): boolean {
    const { log, records } = this.usage;
    return (
      this.table.seq - this.saved.seq >= Math.max(LEAST_COMMITS_A_SNAPSHOT, records / SNAPSHOT_BYTES_A_COMMIT) ||
      log - this.saved.log >= Math.max(LEAST_BYTES_A_SNAPSHOT, records)
    );
  }

  async saveSnapshot(): Promise<void> {
    if (this.table.seq === this.saved.seq) return;
    this.saved = { seq: this.table.seq, log: this.usage.log };
    await this.store.snapshots.save(this.snapshot());
  }

  /** Lets go of every change so far, once a snapshot that stands in for them is safe. */
  async dropChanges(): Promise<void> {
    const { commits, snapshots, database } = this.store;
    await snapshots.save(this.snapshot(), true);
    this.saved = { seq: this.table.seq, log: this.usage.log };
    await commits.dropChanges(this.id, this.table.seq - 1);
    await database.reclaim();
  }

  private async apply(prepared: PreparedCommit, onCommit?: OnCommit): Promise<void> {
    const { commit } = prepared;
    this.ledger.apply(prepared);
    await onCommit?.(prepared);
    if (commit.type !== DROP_HISTORY) return;
    this.ledger.usage.log = await this.store.commits.sizeWithoutChanges(this.id, commit.seq);
  }
}
