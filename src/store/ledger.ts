import type { Work } from '../engine/base/work.ts';
import { EngineTable } from '../engine/pipeline/table.ts';
import type { Ruleset } from '../engine/ruleset/ruleset.ts';
import type { Change, Kind, StoredRecord } from '../engine/state/kinds.ts';
import type { Commit } from '../engine/state/log.ts';
import { migrateRecord, versionOf } from '../engine/state/migrations.ts';
import { type Account, type Receipt, rowOf, sizeOf } from './commit-row.ts';
import type { CommitRow } from './schema.ts';
import {
  bytesOf,
  encode,
  growthOf,
  keyOf,
  type RecordAsStored,
  recordAfter,
  type StoredChange,
} from './stored-change.ts';

/** The type of the commit before which no changes are kept. */
export const DROP_HISTORY = 'drop-history';

/** In bytes. */
export interface Usage {
  log: number;
  records: number;
  /** What each seat has added to the log since the history was last dropped. */
  seats: Map<string, number>;
}

/** A table at one moment. Later play does not reach it. */
export interface Snapshot {
  id: string;
  ruleset: string;
  name: string;
  seq: number;
  records: RecordAsStored[];
  usage: Usage;
}

/** A commit in both its forms, ready to be applied. */
export interface PreparedCommit {
  commit: Commit;
  row: CommitRow;
  /** The bytes that it adds to the log, and to the records. */
  size: number;
  growth: number;
  /** The records that it leaves in an older format. */
  aged: RecordAsStored[];
}

/** A table in memory, with what it takes to turn its commits into rows and back. It does no I/O. */
export class Ledger {
  readonly id: string;
  readonly table: EngineTable;
  readonly usage: Usage = { log: 0, records: 0, seats: new Map() };
  /** Records that were last stored in an older format, as they were stored: patches are made from those. */
  private readonly aged = new Map<string, RecordAsStored>();

  constructor(id: string, ruleset: Ruleset) {
    this.id = id;
    this.table = new EngineTable(ruleset);
  }

  /** Takes in one record of a snapshot. */
  load(record: RecordAsStored, bytes = bytesOf(record.value)): void {
    this.table.records.put(record.kind, record.id, this.migrated(record));
    if (record.v < versionOf(record.kind)) this.aged.set(keyOf(record), record);
    this.usage.records += bytes;
  }

  held(kind: Kind, id: string): RecordAsStored {
    return (
      this.aged.get(keyOf({ kind, id })) ?? { kind, id, v: versionOf(kind), value: this.table.records.get(kind, id) }
    );
  }

  /** A record's value in today's format. */
  migrated(record: RecordAsStored): StoredRecord['value'] {
    return migrateRecord(record as StoredRecord, this.table.ruleset).value;
  }

  /** The next commit, from the engine. */
  *write(commit: Commit, receipt?: Receipt): Work<PreparedCommit> {
    const { changes, ...account } = commit;
    const texts: string[] = [];
    let growth = 0;
    for (const change of changes) {
      const { text, grew } = encode(change, this.aged.get(keyOf(change)));
      texts.push(text);
      growth += grew;
      yield;
    }
    const row = rowOf(this.id, account, `[${texts.join()}]`, receipt);
    return { commit, row, size: sizeOf(row), growth, aged: [] };
  }

  /** The next commit, from storage. */
  *read(row: CommitRow, account: Account, stored: readonly StoredChange[]): Work<PreparedCommit> {
    const changes: Change[] = [];
    const aged: RecordAsStored[] = [];
    let growth = 0;
    for (const change of stored) {
      const { kind, id } = change;
      const record = recordAfter(change, this.held(kind, id));
      const v = versionOf(kind);
      changes.push({ kind, id, v, before: this.table.records.get(kind, id), after: this.migrated(record) } as Change);
      if (record.v < v && record.value !== undefined) aged.push(record);
      growth += growthOf(change);
      yield;
    }
    return { commit: { ...account, changes }, row, size: sizeOf(row), growth, aged };
  }

  apply({ commit, size, growth, aged }: PreparedCommit): void {
    this.table.apply(commit);
    if (this.aged.size > 0) for (const change of commit.changes) this.aged.delete(keyOf(change));
    for (const record of aged) this.aged.set(keyOf(record), record);
    this.usage.records += growth;
    this.charge(commit, size);
  }

  charge({ seat, type }: Account, bytes: number): void {
    const { usage } = this;
    if (type === DROP_HISTORY) usage.seats.clear();
    usage.log += bytes;
    usage.seats.set(seat, (usage.seats.get(seat) ?? 0) + bytes);
  }

  snapshot(): Snapshot {
    const { id, table, usage, aged } = this;
    const stored: RecordAsStored[] = [...table.records.stored()];
    const records = aged.size > 0 ? stored.map((record) => aged.get(keyOf(record)) ?? record) : stored;
    const { name } = table.situation().settings;
    return { id, ruleset: table.ruleset.id, name, seq: table.seq, records, usage: structuredClone(usage) };
  }
}
