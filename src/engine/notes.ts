import type { Note } from './kinds.ts';
import type { Telling } from './words.ts';

/** Who hears of a note. */
export function readersOf({ revealed, to }: Note): Telling {
  return { to: revealed ? to && { seats: to } : 'gm' };
}

/** A counter's standing: "2", or "2 of 6". */
export function countText({ count = 0, limit }: Pick<Note, 'count' | 'limit'>): string {
  return limit === undefined ? `${count}` : `${count} of ${limit}`;
}
