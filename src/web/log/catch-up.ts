// What happened while this seat was away, for tables that are played over days.

import { useEffect } from 'react';
import type { Entry } from '../../engine/state/log.ts';
import type { Connection } from '../connection/connection.ts';
import { useConnection } from '../connection/use-table.ts';
import { readStored, writeStored } from '../ui/state/browser-storage.ts';
import { useStore } from '../ui/state/store.ts';

/** No more than this many entries are fetched unasked. */
const MOST_MISSED = 300;
const absences = new WeakMap<Connection, { from: number; until: number }>();
const keyOf = ({ id }: Connection): string => `makimono.read.${id}`;

/** By the server's clock: from the last entry that this browser showed, to the last that awaited it. */
function absenceOf(connection: Connection): { from: number; until: number } {
  const known = absences.get(connection);
  if (known) return known;
  const until = connection.log.value.entries.at(-1)?.at ?? 0;
  const absence = { from: readStored<number>(keyOf(connection)) ?? until, until };
  absences.set(connection, absence);
  return absence;
}

export function useMissed(): Entry[] {
  const connection = useConnection();
  const { from, until } = absenceOf(connection);
  return useStore(connection.log).entries.filter(({ at }) => at > from && at <= until);
}

/** Notes how far this browser has read, and fetches the log back to where it left off. */
export function useBookmark(): void {
  const connection = useConnection();
  const { entries, more } = useStore(connection.log);
  useEffect(() => {
    const { from } = absenceOf(connection);
    const [oldest, newest] = [entries[0], entries.at(-1)];
    if (newest) writeStored(keyOf(connection), newest.at);
    if (more && oldest && oldest.at > from && entries.length < MOST_MISSED) connection.loadEarlier().catch(() => {});
  }, [connection, entries, more]);
}
