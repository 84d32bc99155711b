// What a glance at the log should tell.

import type { Entry } from '../../engine/state/log.ts';
import type { Line } from '../../engine/state/schemas/lines.ts';
import { decidingRoll } from '../story/passages.ts';

const SHOWN = 4;

/** A new scene matters more than the walk that led to it, and a talk's roll and answer more than their headings. */
function fromTheStory(lines: Line[]): Line[] {
  const story = lines.findIndex(({ kind }) => kind === 'story');
  const heading = lines.findIndex(({ kind }, at) => kind === 'title' && lines[at + 1]?.kind === 'story');
  const roll = decidingRoll(lines);
  if (roll) return lines.slice(lines.indexOf(roll));
  return heading < 0 ? lines : lines.slice(Math.min(heading, story));
}

/** A long walk and the patrols would push what came of it out of sight. */
function besideTheWalks(lines: Line[]): Line[] {
  return lines.every(({ routine }) => routine) ? lines : lines.filter(({ routine }) => !routine);
}

/** What came with the passages that the story's cards have told, or else their headings. */
function besideTheStory(lines: Line[]): Line[] {
  const isHeading = (line: Line): boolean => line.kind === 'title' && lines[lines.indexOf(line) + 1]?.kind === 'story';
  const untold = lines.filter(({ kind }) => kind !== 'story');
  return untold.every(isHeading) ? untold : untold.filter((line) => !isHeading(line));
}

/**
 * The newest first, without the round and the turn, and back only to a `description` that the screen already shows.
 * Where the story `isNarrated` on cards, it is not told again.
 */
export function latestOf(entries: readonly Entry[], description?: string, isNarrated = false): Entry[] {
  const newest = entries.at(-1);
  // No undo follows it, so it was cancelled while it waited, and its last line says why.
  const latest: Entry[] = newest?.undone ? [{ ...newest, undone: undefined, lines: newest.lines.slice(-1) }] : [];
  for (const entry of entries.toReversed()) {
    if (latest.length === SHOWN || entry.lines.some(({ text }) => text === description)) break;
    const news = entry.lines.filter(({ kind }) => kind !== 'turn' && kind !== 'round' && kind !== 'why');
    const told = fromTheStory(besideTheWalks(news));
    const lines = isNarrated ? besideTheStory(told) : told;
    // An undo has a line of its own, and who sits down is no news of the game.
    const isStale = entry.undone || (entry.kind === 'notice' && entry.undoes === undefined);
    if (lines.length > 0 && !isStale) latest.push({ ...entry, lines });
  }
  return latest;
}

/** Each character's change of hit points over a whole card. */
export function harmsIn(lines: readonly Line[]): [character: string, hp: number][] {
  const harms = new Map<string, number>();
  for (const { show } of lines) {
    if (show?.hp !== undefined) harms.set(show.character, (harms.get(show.character) ?? 0) + show.hp);
  }
  return [...harms];
}
