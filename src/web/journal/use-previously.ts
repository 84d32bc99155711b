import { useEffect, useEffectEvent } from 'react';
import { useConnection, useTable } from '../connection/use-table.ts';
import type { Screen } from '../table/screen.ts';
import { readStored, writeStored } from '../ui/state/browser-storage.ts';
import { useStore } from '../ui/state/store.ts';

export const PREVIOUSLY = 'Previously';
const AWAY_MS = 12 * 60 * 60_000;

/** Opens "Previously" for somebody who has not looked at this table in this browser for a while. */
export function usePreviously({ dialog, open }: Screen): void {
  const { id, view } = useTable();
  const newest = useStore(useConnection().log).entries.at(-1)?.id;
  const look = useEffectEvent(() => {
    if (document.hidden || view.me.role === 'display') return;
    const key = `makimono.here.${id}`;
    const last = readStored<number>(key) ?? Date.now();
    writeStored(key, Date.now());
    if (Date.now() - last > AWAY_MS && newest !== undefined && !dialog) open('journal', PREVIOUSLY);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new entry on screen is a sign of being here
  useEffect(() => {
    const stopped = new AbortController();
    look();
    document.addEventListener('visibilitychange', () => look(), stopped);
    return () => stopped.abort();
  }, [newest]);
}
