// A snapshot is kept in parts, each with a checksum. Its head is written last, so half a snapshot is never found.
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { Kysely } from 'kysely';
import { mapInSteps } from '../engine/base/work.ts';
import type { Ruleset } from '../engine/ruleset/ruleset.ts';
import { failed, isPassing } from './database.ts';
import { parseInSteps } from './json-steps.ts';
import { Ledger, type Snapshot } from './ledger.ts';
import type { Schema, SnapshotPartRow } from './schema.ts';
import { withSharedValue } from './shared-values.ts';
import { inSlices } from './slices.ts';
import type { RecordAsStored } from './stored-change.ts';

const PART_LENGTH = 2 ** 19;
const HEAD = 0;

/** The first release kept only the size of the log. */
interface Head {
  parts: number;
  log: number;
  records?: number;
  seats?: [string, number][];
}

function checksumOf({ seq, json }: Pick<SnapshotPartRow, 'seq' | 'json'>): number {
  return crc32(json, seq) | 0;
}

/** The records, and then the head. A `base` is kept when later snapshots come. */
export function* partsOf({ id, seq, records, usage }: Snapshot, base = false): Generator<SnapshotPartRow> {
  const common = { table_id: id, snapshot: randomUUID(), seq, base: Number(base) };
  const rowOf = (part: number, json: string): SnapshotPartRow => ({
    ...common,
    part,
    json,
    checksum: checksumOf({ seq, json }),
  });
  let parts = 0;
  for (let next = 0; next < records.length; ) {
    let json = '';
    while (next < records.length && json.length < PART_LENGTH) json += `,${JSON.stringify(records[next++])}`;
    yield rowOf(++parts, `[${json.slice(1)}]`);
  }
  yield rowOf(HEAD, JSON.stringify({ parts, ...usage, seats: [...usage.seats] } satisfies Head));
}

function contentOf(row: SnapshotPartRow | undefined): Promise<unknown> {
  if (!row || (row.checksum !== null && row.checksum !== checksumOf(row))) throw new Error('A snapshot is damaged.');
  return inSlices(parseInSteps(row.json));
}

export class Snapshots {
  private readonly sql: Kysely<Schema>;

  constructor(sql: Kysely<Schema>) {
    this.sql = sql;
  }

  /** Any snapshot is true of its own `seq`, so two servers may save at once. */
  async save(snapshot: Snapshot, base = false): Promise<void> {
    const last: SnapshotPartRow[] = [];
    for (const row of partsOf(snapshot, base)) {
      // A small table takes one transaction in all.
      if (row.json.length < PART_LENGTH || row.part === HEAD) last.push(row);
      else
        await this.sql
          .insertInto('snapshot_parts')
          .values(row)
          .execute()
          .then(() => setImmediate(), failed);
    }
    await this.sql
      .transaction()
      .execute(async (transaction) => {
        await transaction.insertInto('snapshot_parts').values(last).execute();
        const older = transaction
          .deleteFrom('snapshot_parts')
          .where('table_id', '=', snapshot.id)
          .where('seq', '<', snapshot.seq);
        await (base ? older : older.where('base', '=', 0)).execute();
      })
      .catch(failed);
  }

  /** The table as the newest snapshot that can be read has it; with none, as it was before its first commit. */
  async load(id: string, ruleset: Ruleset): Promise<Ledger> {
    const heads = this.sql.selectFrom('snapshot_parts').selectAll().where('table_id', '=', id).where('part', '=', HEAD);
    for (const head of await heads.orderBy('seq', 'desc').execute().catch(failed)) {
      try {
        return await this.read(head, ruleset);
      } catch (error) {
        if (isPassing(error)) throw error;
      }
    }
    return new Ledger(id, ruleset);
  }

  private async read(head: SnapshotPartRow, ruleset: Ruleset): Promise<Ledger> {
    const { table_id: id, snapshot, seq } = head;
    const { parts, log, records, seats } = (await contentOf(head)) as Head;
    const ledger = new Ledger(id, ruleset);
    const query = this.sql.selectFrom('snapshot_parts').selectAll().where('table_id', '=', id);
    for (let part = 1; part <= parts; part++) {
      const row = query.where('snapshot', '=', snapshot).where('part', '=', part).executeTakeFirst();
      const held = (await contentOf(await row.catch(failed))) as RecordAsStored[];
      const bytes = records === undefined ? undefined : 0;
      await inSlices(mapInSteps(held, (record) => ledger.load(withSharedValue(record), bytes)));
      await setImmediate();
    }
    Object.assign(ledger.usage, { log, records: records ?? ledger.usage.records, seats: new Map(seats) });
    ledger.table.seq = seq;
    return ledger;
  }
}
