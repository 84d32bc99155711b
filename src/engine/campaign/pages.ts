// Who may read a page of the journal, and which page an id means to them.

import { GM } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import type { Page } from '../state/schemas/campaign.ts';

/** The type of a commit that writes the journal. */
export const JOURNAL = 'journal';

export interface PageReader {
  seat: string;
  /** Their link was granted at this commit, and reads nothing up to it that was kept from the GM. */
  since?: number;
}

export function mayRead({ seat, since = 0 }: PageReader, { revealed, author, seq }: Page): boolean {
  return revealed || (author === seat && (seat === GM || seq > since));
}

/** The last written comes first. */
export function pagesFor(records: Records, reader: PageReader): [string, Page][] {
  return [...records.all('page')].filter(([, page]) => mayRead(reader, page)).sort(([, a], [, b]) => b.seq - a.seq);
}

/** Only what the reader may read is looked at, so an id that is taken in secret is as good as free. */
export function findPage(records: Records, reader: PageReader, id: unknown): [string, Page] | undefined {
  if (id === undefined) return undefined;
  const pages = pagesFor(records, reader);
  const called = pages.filter(([, { alias }]) => alias === id);
  return pages.find(([key]) => key === id) ?? called.find(([, { author }]) => author === reader.seat) ?? called[0];
}
