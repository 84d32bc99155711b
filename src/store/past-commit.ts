// A past commit with its records whole, for undo and redo.

import { checkNesting } from '../engine/base/parse-fields.ts';
import { refuse } from '../engine/base/refusal.ts';
import { mapInSteps } from '../engine/base/work.ts';
import { checkRecord } from '../engine/pipeline/record-check.ts';
import type { Change } from '../engine/state/kinds.ts';
import type { Commit } from '../engine/state/log.ts';
import { versionOf } from '../engine/state/migrations.ts';
import type { CommitLog } from './commit-log.ts';
import { accountIn, changesIn } from './commit-row.ts';
import { isPassing } from './database.ts';
import type { Ledger } from './ledger.ts';
import { inSlices } from './slices.ts';
import { keyOf, type RecordAsStored, recordAfter, recordBefore, type StoredChange } from './stored-change.ts';

/** How far inside a record a paused command lies. */
export const WRAPPING = 8;

/** The patched records as commit `seq` left them, found by running every later change backwards from the present. */
async function rewind(
  log: CommitLog,
  ledger: Ledger,
  seq: number,
  changes: StoredChange[],
): Promise<Map<string, RecordAsStored>> {
  const held = new Map(changes.filter(({ patch }) => patch).map((one) => [keyOf(one), ledger.held(one.kind, one.id)]));
  if (held.size === 0) return held;
  for await (const row of log.rows(ledger.id, seq, ledger.table.seq, 'backwards')) {
    for (const change of (await inSlices(changesIn(row))) ?? []) {
      const key = keyOf(change);
      if (held.has(key)) held.set(key, recordBefore(change, held.get(key)));
    }
  }
  return held;
}

/** An imported history is anyone's word, and a disk can spoil it, so it is checked as it comes back into play. */
function wholeChange(ledger: Ledger, change: StoredChange, left: RecordAsStored | undefined): Change {
  const { kind, id } = change;
  const [before, after] = [recordBefore(change, left), left ?? recordAfter(change)].map((one) => ledger.migrated(one));
  checkNesting(before, -WRAPPING);
  checkRecord(kind, id, before);
  return { kind, id, v: versionOf(kind), before, after } as Change;
}

export async function recall(log: CommitLog, ledger: Ledger, seq: number): Promise<Commit> {
  try {
    const { value: row } = await log.rows(ledger.id, seq - 1, seq).next();
    const stored = await inSlices(changesIn(row));
    if (stored) {
      const held = await rewind(log, ledger, seq, stored);
      const changes = await inSlices(mapInSteps(stored, (one) => wholeChange(ledger, one, held.get(keyOf(one)))));
      return { ...(await inSlices(accountIn(row))), changes };
    }
  } catch (error) {
    if (isPassing(error)) throw error;
  }
  return refuse('C-3', 'The history is missing or damaged here, so this step cannot be taken back.');
}
