// A picture is removed once nothing names it: neither the table as it stands, nor any commit in its log, from which
// undo or redo could bring it back. One that is only waiting to be used, in a form or a draft, is given time.

import type { EngineTable } from '../../engine/pipeline/table.ts';
import { picturesNamed } from '../../engine/view/pictures.ts';
import type { Store } from '../../store/store.ts';

/** Those of `ids` that no commit mentions. A chance mention only keeps a picture, so the stored text will do. */
async function unlogged(store: Store, id: string, table: EngineTable, ids: string[]): Promise<string[]> {
  const left = new Set(ids);
  // An id is letters, digits, hyphens and underscores.
  const mention = new RegExp(ids.join('|'), 'g');
  for await (const { changes } of store.commits.rows(id, 0, table.seq)) {
    for (const [found] of changes.matchAll(mention)) left.delete(found);
    if (left.size === 0) break;
  }
  return [...left];
}

/** Removes the pictures that have been unused for `spareMs`, and returns them. No commit may be made meanwhile. */
export async function sweepPictures(store: Store, id: string, table: EngineTable, spareMs: number): Promise<string[]> {
  const named = picturesNamed(table.records);
  const loose = (await store.pictures.list(id)).map((picture) => picture.id).filter((picture) => !named.has(picture));
  if (loose.length === 0) return [];
  const now = Date.now();
  const spared = await store.pictures.sparedSince(id);
  // Longest first, so that an id that begins with another is found whole.
  const due = loose.filter((one) => (spared.get(one) ?? Infinity) + spareMs <= now).sort((a, b) => b.length - a.length);
  const unused = due.length ? await unlogged(store, id, table, due) : [];
  // Those that the log names are spared afresh, or every sweep would read it again.
  const waiting = loose.filter((one) => !spared.has(one) || (due.includes(one) && !unused.includes(one)));
  await store.pictures.spare(id, waiting, now);
  await store.pictures.remove(id, unused);
  if (unused.length > 0) await store.database.reclaim();
  return unused;
}
