// The lines of the log that a GM would read out.
import type { Entry } from '../../engine/state/log.ts';
import type { Line } from '../../engine/state/schemas/lines.ts';

/** Somebody who joins late is told this many entries' story, and not the whole mission's. */
const MOST_PASSAGES = 4;

/** The roll that decided how a choice or a deed was answered. */
export function decidingRoll({ lines }: Pick<Entry, 'lines'>): Line | undefined {
  const answer = lines.findIndex(({ kind }) => kind === 'story');
  if (answer < 0 || lines[0]?.kind !== 'title') return undefined;
  return lines.slice(0, answer).find(({ roll }) => roll?.success !== undefined);
}

/** Each entry's story with its headings, less what the open talk `says` itself. */
export function passagesOf(entries: readonly Pick<Entry, 'lines' | 'undone'>[], says = ''): Line[] {
  // The log puts the speaker's name first.
  const isOnCard = ({ text }: Line): boolean => says.includes(text.slice(text.indexOf(': ') + 1).trim());
  const isTold = (line: Line | undefined): boolean => line?.kind === 'story' && !isOnCard(line);
  return entries
    .filter(({ lines, undone }) => !undone && lines.some(isTold))
    .slice(-MOST_PASSAGES)
    .flatMap(({ lines }) => {
      const roll = decidingRoll({ lines });
      return lines.filter((line, at) => line === roll || isTold(line.kind === 'title' ? lines[at + 1] : line));
    });
}
