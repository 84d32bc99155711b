// The room that a table and its seats may take. Whatever frees room, or takes a step back, is let through.

import type { CommandContext } from '../../engine/pipeline/request.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { GM, ONLY } from '../../engine/state/kinds.ts';
import type { Commit } from '../../engine/state/log.ts';
import { Records } from '../../engine/state/records.ts';
import type { LogVersion } from '../../engine/state/schemas/lines.ts';
import { DROP_HISTORY, type PreparedCommit, type Usage } from '../../store/ledger.ts';
import { bytesOf } from '../../store/stored-change.ts';
import { deny } from '../base/failure.ts';
import { type Limits, MB } from '../base/limits.ts';

const KB = 2 ** 10;
const RELIEF = /^(undo|cancel|erase|clear-mission|remove-.+)$/;
/** Ordinary play makes records grow and shrink by less than this. */
const SMALL_GROWTH = 4 * KB;
/** How much of the room for records a commit may fill: players leave some for the GM, and play goes on past it. */
const PART_OF_RECORDS = { player: 0.75, gm: 1, small: 1.25 };
/** A player whose share is used up can still take back and remove, though not for ever. */
const SHARE_FOR_RELIEF = 1.1;
const WAY_OUT = 'under “Save or delete the table” in the menu';

function inUnits(bytes: number): string {
  return bytes < MB ? `${Math.round(bytes / KB)} KB` : `${Math.round(bytes / MB)} MB`;
}

export function requireRoom({ tableBytes }: Limits, bytes: number): void {
  if (bytes <= tableBytes) return;
  deny(
    'too-large',
    `A table may take ${inUnits(tableBytes)}, and this one has no room left. The GM can make room ${WAY_OUT}.`,
  );
}

/** One that is already too large may stay so, or it could never be trimmed. */
function requireSmallRecords({ sheetBytes, packBytes }: Limits, { commit, growth }: PreparedCommit): void {
  for (const { kind, before, after } of commit.changes) {
    if (kind !== 'sheet' && kind !== 'pack') continue;
    const [most, bytes] = [kind === 'sheet' ? sheetBytes : packBytes, bytesOf(after)];
    if (bytes <= most) continue;
    const was = bytesOf(before);
    if (was > most && bytes - was < SMALL_GROWTH && growth < SMALL_GROWTH) continue;
    deny('too-large', `A ${kind} may take ${inUnits(most)}. Shorten or remove some of its entries.`);
  }
}

/** `used` is all that the table takes, pictures included. `type` and `seat` are the command's as it was sent. */
export function requireRoomFor(
  limits: Limits,
  usage: Usage,
  used: number,
  { seat, type }: { seat: string; type: string },
  prepared: PreparedCommit,
): void {
  const { size, growth } = prepared;
  const isRelief = RELIEF.test(type) || growth < -SMALL_GROWTH;
  if (seat !== GM && (usage.seats.get(seat) ?? 0) + size > limits.seatLogBytes * (isRelief ? SHARE_FOR_RELIEF : 1)) {
    const share = inUnits(limits.seatLogBytes);
    deny(
      'too-large',
      `A player may add ${share} to the log, and you have no room left. The GM can make room ${WAY_OUT}.`,
    );
  }
  if (isRelief) return;
  requireRoom(limits, used + size + growth);
  requireSmallRecords(limits, prepared);
  const part = PART_OF_RECORDS[growth < SMALL_GROWTH ? 'small' : seat === GM ? 'gm' : 'player'];
  if (growth > 0 && usage.records + growth > part * limits.recordsBytes) {
    const most = inUnits(limits.recordsBytes);
    deny('too-large', `Scenes, characters and packs may take ${most} in all, and there is no room left. Remove some.`);
  }
}

/** The commit after which there is nothing to undo or redo. */
export function historyDropped({ records, seq }: EngineTable, { id, at }: CommandContext): Commit {
  const draft = new Records(records);
  draft.remove('history', ONLY);
  const text = 'The undo history is dropped: nothing above this line can be undone.';
  const told: LogVersion[] = [{ to: [GM], kind: 'notice', lines: [{ text }] }];
  const by = records.get('seat', GM)?.name ?? '';
  return { seq: seq + 1, id, at, seat: GM, by, type: DROP_HISTORY, changes: draft.changes(), told };
}
