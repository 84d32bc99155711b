// Whatever the GM counts aloud: a note that holds a number.

import { LIMITS } from '../base/limits.ts';
import type { LineOptions } from '../ruleset/audience.ts';
import type { Play } from '../ruleset/play.ts';
import type { Note } from '../state/kinds.ts';
import { scenesInPlay } from '../state/split-party.ts';

/** Moves a counter as far as it can go, between 0 and its limit. False if that is nowhere. */
export function stepCounter(play: Play, id: string, counter: Note, by: number): boolean {
  const { count: before = 0, limit = LIMITS.number } = counter;
  const count = Math.max(0, Math.min(limit, before + by));
  if (count === before) return false;
  play.records.update('note', id, { count });
  tellCount(play, { ...counter, count });
  return true;
}

export function tellCount(play: Play, counter: Note): void {
  const reached = counter.count === counter.limit ? ' The limit is reached.' : '';
  play.tell(`${counter.title}: ${countText(counter)}.${reached}`, readersOf(counter));
}

/** A round of a fight is over. A counter that belongs to a scene counts only the rounds fought there. */
export function countRound(play: Play): void {
  for (const [id, note] of play.records.all('note')) {
    if (note.eachRound && (note.scene === undefined || scenesInPlay(play.records).includes(note.scene)))
      stepCounter(play, id, note, 1);
  }
}

/** Who hears of a note. */
export function readersOf({ revealed, to }: Note): LineOptions {
  return { to: revealed ? to && { seats: to } : 'gm' };
}

/** A counter's standing: "2", or "2 of 6". */
export function countText({ count = 0, limit }: Pick<Note, 'count' | 'limit'>): string {
  return limit === undefined ? `${count}` : `${count} of ${limit}`;
}
