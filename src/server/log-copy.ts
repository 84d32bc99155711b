import { z } from 'zod';
import { PARTY } from '../engine/kinds.ts';
import type { Entry } from '../engine/log.ts';
import { viewOf } from '../engine/view/seat-view.ts';
import { seatOfSide, viewerOf } from '../engine/viewer.ts';
import { DISCORD_LENGTH, spanOf, transcriptOf } from '../text/transcript.ts';
import { entriesAfter, pageBefore } from './log-pages.ts';
import type { Queries } from './protocol.ts';
import type { Sitting } from './sitting.ts';

type Copy = Queries['transcript']['args'];

export const copySchema = z.object({
  format: z.enum(['bbcode', 'markdown']),
  span: z.enum(['turn', 'round', 'all']),
  secrets: z.boolean(),
  discord: z.boolean(),
});

async function entriesOf(sitting: Sitting, span: Copy['span']): Promise<readonly Entry[]> {
  let entries: Entry[] = [];
  if (span === 'all') {
    for await (const entry of entriesAfter(sitting)) entries.push(entry);
    return entries;
  }
  for (;;) {
    const page = await pageBefore(sitting, entries[0]?.id);
    entries = [...page.entries, ...entries];
    const spanned = spanOf(entries, span);
    if (spanned !== entries || !page.more) return spanned;
  }
}

/** The log as a post. It is read as its audience from the start, so there is nothing to strip from it. */
export async function copyLog({ room, seat }: Sitting, { format, span, secrets, discord }: Copy): Promise<string[]> {
  const reader = secrets ? seat : seatOfSide(viewerOf(room.table.records, seat).sides[0] ?? PARTY);
  const entries = await entriesOf({ room, seat: reader }, span);
  return transcriptOf(entries, viewOf(room.table, reader), format, discord ? DISCORD_LENGTH : undefined);
}
