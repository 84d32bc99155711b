import { type ReactElement, useEffect, useState } from 'react';
import type { Line } from '../../engine/state/schemas/lines.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { Lines } from '../log/lines.tsx';
import { Button } from '../ui/button.tsx';
import { readStored, writeStored } from '../ui/state/browser-storage.ts';
import { useStore } from '../ui/state/store.ts';
import { passagesOf } from './passages.ts';

interface Unread {
  lines: Line[];
  onRead(): void;
}

/** The story that this browser has yet to be told. What a talk's card has shown counts as told. */
export function useUnread(isWanted: boolean): Unread {
  const { id, view } = useTable();
  const { entries } = useStore(useConnection().log);
  const key = `makimono.narrated.${id}`;
  const [last, setLast] = useState(() => readStored<string>(key));
  const unread = entries.slice(entries.findLastIndex((entry) => entry.id === last) + 1);
  const lines = isWanted ? passagesOf(unread, view.story.card?.says) : [];
  const newest = entries.at(-1)?.id;
  const isUpToDate = lines.length === 0;
  useEffect(() => {
    if (!isUpToDate || newest === undefined) return;
    setLast(newest);
    writeStored(key, newest);
  }, [isUpToDate, newest, key]);
  return { lines, onRead: () => setLast(newest) };
}

/** With no GM to read it out and the log out of sight, the story takes the place of the actions until it is read. */
export function Narration({ lines, onRead }: Unread): ReactElement {
  return (
    <section className="questions story-card narrated narration" aria-label="The story">
      <div className="question" data-mine="true">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus */}
        <div className="passages" tabIndex={0}>
          <Lines lines={lines} />
        </div>
        <Button look="primary" onClick={onRead}>
          Go on
        </Button>
      </div>
    </section>
  );
}
