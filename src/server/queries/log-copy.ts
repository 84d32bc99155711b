import { z } from 'zod';
import { onlookerOf } from '../../engine/perception/viewer.ts';
import type { Entry } from '../../engine/state/log.ts';
import { viewOf } from '../../engine/view/seat-view.ts';
import { inSlices } from '../../store/slices.ts';
import { DISCORD_LENGTH, spanOf, transcribe } from '../../text/log/transcript.ts';
import { deny } from '../base/failure.ts';
import type { Queries } from '../base/protocol.ts';
import type { Caller } from '../tables/caller.ts';
import { entriesAfter, pageBefore } from './log-pages.ts';

type Copy = Queries['transcript']['args'];

/** A name, markup and line breaks. */
const ENTRY_OVERHEAD = 20;

export const copySchema = z.object({
  format: z.enum(['bbcode', 'markdown']),
  span: z.enum(['turn', 'round', 'all']),
  secrets: z.boolean(),
  discord: z.boolean(),
});

function requireCopyable({ room }: Pick<Caller, 'room'>, size: number): void {
  const most = room.host.limits.copiedCharacters;
  if (size <= most) return;
  deny(
    'too-large',
    `A copy of the log holds at most ${most.toLocaleString('en')} characters. Copy a round, or export the table.`,
  );
}

/** Counts what is gathered, so that too much is refused before it is all in memory. */
function measurer(caller: Caller): (entry: Entry) => Entry {
  let size = 0;
  return (entry) => {
    size += entry.text.length + ENTRY_OVERHEAD;
    requireCopyable(caller, size);
    // Only the words are needed, and a roll's dice can take far more memory.
    const lines = entry.lines.map(({ text, kind, roll }) => ({ text, kind, roll: roll && { ...roll, dice: [] } }));
    return { ...entry, lines };
  };
}

async function entriesOf(caller: Caller, span: Copy['span']): Promise<readonly Entry[]> {
  const measured = measurer(caller);
  if (span === 'all') {
    const entries: Entry[] = [];
    for await (const entry of entriesAfter(caller)) entries.push(measured(entry));
    return entries;
  }
  const pages: Entry[][] = [];
  for (;;) {
    const { entries, more } = await pageBefore(caller, pages[0]?.[0]?.id);
    pages.unshift(entries.map(measured));
    if (more && !entries.some(({ lines }) => lines.some(({ kind }) => kind === span))) continue;
    const gathered = pages.flat();
    const spanned = spanOf(gathered, span);
    if (spanned !== gathered || !more) return spanned;
  }
}

/** The log as a post. It is read as its audience from the start, so there is nothing to strip from it. */
export async function copyLog(caller: Caller, { format, span, secrets, discord }: Copy): Promise<string[]> {
  const { room, seat } = caller;
  const reader = secrets ? seat : onlookerOf(seat);
  const entries = await entriesOf({ ...caller, seat: reader }, span);
  const parts = await inSlices(
    transcribe(entries, viewOf(room.table, reader), format, discord ? DISCORD_LENGTH : undefined),
  );
  requireCopyable(
    { room },
    parts.reduce((size, part) => size + part.length, 0),
  );
  return parts;
}
