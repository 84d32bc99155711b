// One search over the journal, the notes and the log. Each is read as the seat reads it anywhere else, and only then
// matched, so a secret can change neither what is found nor how much.
import { setImmediate } from 'node:timers/promises';
import { foldAccents } from '../../engine/base/names.ts';
import { inOrder } from '../../engine/base/order.ts';
import type { Work } from '../../engine/base/work.ts';
import { pagesFor } from '../../engine/campaign/pages.ts';
import { viewerOf } from '../../engine/perception/viewer.ts';
import { notes } from '../../engine/view/notes.ts';
import { inSlices } from '../../store/slices.ts';
import { excerptOf } from '../../text/log/excerpt.ts';
import { deny } from '../base/failure.ts';
import type { Found, Hit } from '../base/protocol.ts';
import { Queue } from '../base/queue.ts';
import type { Caller } from '../tables/caller.ts';
import type { Room } from '../tables/room.ts';
import { LogIndex } from './log-index.ts';
import { between } from './log-pages.ts';

/** Of pages and notes together, and of the log. */
const MOST_HITS = 50;
const MOST_WAITING = 16;

type Text = Omit<Hit, 'marks'>;

/** A table's searches take turns, so that they share one index and cost other tables no more than one would. */
const searches = new WeakMap<Room, { index: LogIndex; queue: Queue }>();

function holds({ title = '', text }: Text, words: string[]): boolean {
  const folded = foldAccents(`${title}\n${text}`);
  return words.every((word) => folded.includes(word));
}

function pagesAndNotes({ room: { table }, seat, link }: Caller): Text[] {
  const { records } = table;
  const [situation, viewer] = [table.situation(), viewerOf(records, seat)];
  const pages = pagesFor(records, { seat, since: link.since });
  return [
    ...pages.map(([id, { title, text, at }]): Text => ({ source: 'journal', id, title, text, at })),
    ...inOrder(records.all('note')).flatMap(([id]): Text[] => {
      const note = notes.show(situation, viewer, id);
      if (!note) return [];
      return [{ source: 'note', id, title: note.title, text: [note.text, note.notes].filter(Boolean).join('\n') }];
    }),
  ];
}

function* matching(texts: Text[], words: string[]): Work<Text[]> {
  const found: Text[] = [];
  for (const text of texts) {
    if (holds(text, words) && found.push(text) > MOST_HITS) break;
    yield;
  }
  return found;
}

async function matchingEntries(caller: Caller, index: LogIndex, words: string[]): Promise<Text[]> {
  const { records, seq } = caller.room.table;
  const found: Text[] = [];
  for await (const [first, last] of index.stretches(words, viewerOf(records, caller.seat).audiences, seq)) {
    for await (const { id, text, at, undone } of between(caller, first, last, 'backwards')) {
      const entry: Text = { source: 'log', id, text, at, undone };
      if (holds(entry, words) && found.push(entry) > MOST_HITS) return found;
    }
    await setImmediate();
  }
  return found;
}

function* excerpts(texts: Text[], words: string[]): Work<Hit[]> {
  const hits: Hit[] = [];
  for (const one of texts) {
    hits.push({ ...one, ...excerptOf(one.text, words) });
    yield;
  }
  return hits;
}

/** Finds what holds every word of `typed`, in any order and in any part of a word. */
export async function search(caller: Caller, typed: string): Promise<Found> {
  const { room } = caller;
  const words = [...new Set(foldAccents(typed).split(/\s+/))].filter(Boolean);
  if (words.length === 0) return { hits: [], more: false };
  const own = searches.get(room) ?? { index: new LogIndex(room.host.store.commits, room.id), queue: new Queue() };
  searches.set(room, own);
  if (own.queue.length >= MOST_WAITING) deny('too-many', 'This table has many searches waiting. Try again shortly.', 1);
  return own.queue.add(async () => {
    const lists = [
      await inSlices(matching(pagesAndNotes(caller), words)),
      await matchingEntries(caller, own.index, words),
    ];
    const shown = lists.flatMap((list) => list.slice(0, MOST_HITS));
    return { hits: await inSlices(excerpts(shown, words)), more: lists.some(({ length }) => length > MOST_HITS) };
  });
}
