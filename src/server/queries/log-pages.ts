// A cursor is an entry's id, and a page is filled with what the seat was told, so neither counts what it was not.

import { invalid } from '../../engine/base/refusal.ts';
import { viewerOf } from '../../engine/perception/viewer.ts';
import { GM } from '../../engine/state/kinds.ts';
import { type Entry, logEntryOf, versionFor } from '../../engine/state/log.ts';
import type { LogTail } from '../base/protocol.ts';
import { ID } from '../base/secrets.ts';
import type { Caller } from '../tables/caller.ts';

const PAGE = 200;
const TAIL = 60;
/** On each side of an entry that was searched for. */
const CONTEXT = 6;
/** A page of long entries ends early. */
const PAGE_CHARACTERS = 2 ** 20;

async function seqOf({ room }: Caller, cursor: string, field: string): Promise<number> {
  const seq = ID.test(cursor) ? await room.host.store.commits.seqOf(room.id, cursor) : undefined;
  return seq ?? invalid(`${field}: this table's log has no such entry.`);
}

/** Every way of reading the log comes through here. */
export async function* between(
  { room, seat, link }: Caller,
  first: number,
  last: number,
  direction?: 'backwards',
): AsyncGenerator<Entry> {
  const { audiences } = viewerOf(room.table.records, seat);
  // Any link to a display is of the GM's making.
  const since = room.table.records.get('seat', seat)?.role === 'display' ? Number.POSITIVE_INFINITY : link.since;
  for await (const { account, undone } of room.host.store.commits.accounts(room.id, first, last, direction)) {
    const entry = logEntryOf(account, audiences, undone);
    if (entry && (account.seq > since || versionFor(account.told, [GM]))) yield entry;
  }
}

async function pageOf(all: AsyncIterable<Entry>, most: number): Promise<LogTail> {
  const entries: Entry[] = [];
  let characters = 0;
  for await (const entry of all) {
    if (entries.length === most || characters > PAGE_CHARACTERS) return { entries, more: true };
    entries.push(entry);
    characters += entry.text.length;
  }
  return { entries, more: false };
}

/** The whole log as a seat may read it, oldest first, or what follows the entry `after`. */
export async function* entriesAfter(caller: Caller, after?: string): AsyncGenerator<Entry> {
  const end = caller.room.table.seq;
  yield* between(caller, after && after !== '0' ? (await seqOf(caller, after, 'after')) + 1 : 1, end);
}

export async function pageAfter(caller: Caller, after?: string): Promise<{ entries: Entry[]; next: string | null }> {
  const { entries, more } = await pageOf(entriesAfter(caller, after), PAGE);
  return { entries, next: (more && entries.at(-1)?.id) || null };
}

/** The newest entries, or those just before the entry `before`. */
export async function pageBefore(caller: Caller, before?: string): Promise<LogTail> {
  const last = before ? (await seqOf(caller, before, 'before')) - 1 : caller.room.table.seq;
  const { entries, more } = await pageOf(between(caller, 1, last, 'backwards'), TAIL);
  return { entries: entries.reverse(), more };
}

/** An entry, with a few before and after it. */
export async function pageAround(caller: Caller, entry: string): Promise<Entry[]> {
  const seq = await seqOf(caller, entry, 'entry');
  const onward = await pageOf(between(caller, seq, caller.room.table.seq), CONTEXT + 1);
  if (onward.entries[0]?.id !== entry) invalid("entry: this table's log has no such entry.");
  const earlier = await pageOf(between(caller, 1, seq - 1, 'backwards'), CONTEXT);
  return [...earlier.entries.reverse(), ...onward.entries];
}
