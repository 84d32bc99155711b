// The lines of the log that a GM would read out.
import type { Entry } from '../../engine/state/log.ts';
import type { Line } from '../../engine/state/schemas/lines.ts';

/** Somebody who joins late is told this many entries' story, and not the whole mission's. */
const MOST_ENTRIES = 4;
/** About as many letters as a phone shows at once. */
const PAGE = 480;

const isStory = (line: Line | undefined): boolean => line?.kind === 'story';

/** The roll that decided how a choice or a deed was answered. */
export function decidingRoll(lines: readonly Line[]): Line | undefined {
  const first = lines.find((line) => isStory(line) || line.roll?.success !== undefined);
  // A choice is headed "Aki: We sell salt.", and an attack is not.
  return first?.roll && lines[0]?.text.startsWith(`${first.roll.who}: `) ? first : undefined;
}

/** The last entry that counts as read. Whoever has walked or rolled, on any device, had read all that came before. */
export function lastRead(entries: readonly Entry[], seat: string, bookmark: string | undefined): string | undefined {
  const played = entries.findLastIndex(
    (entry) =>
      entry.seat === seat && entry.kind === 'action' && entry.lines.some(({ roll, show }) => roll || show?.path),
  );
  return played - 1 > entries.findLastIndex(({ id }) => id === bookmark) ? entries[played - 1]?.id : bookmark;
}

/** The entries' story, in pages. A passage keeps its heading, and the first keeps the roll that led to it. */
export function pagesOf(entries: readonly Pick<Entry, 'lines' | 'undone'>[], onShow?: string): Line[][] {
  const pages: Line[][] = [];
  for (const { lines } of entries.filter(({ lines, undone }) => !undone && lines.some(isStory)).slice(-MOST_ENTRIES)) {
    let roll = decidingRoll(lines);
    for (const [at, line] of lines.entries()) {
      if (!isStory(line) || line.text === onShow) continue;
      const heading = lines[at - 1]?.kind === 'title' ? lines[at - 1] : undefined;
      const passage = [roll, heading, line].filter((one) => one !== undefined);
      const page = pages.at(-1);
      if (page && [...page, ...passage].reduce((sum, { text }) => sum + text.length, 0) <= PAGE) page.push(...passage);
      else pages.push(passage);
      roll = undefined;
    }
  }
  return pages;
}
