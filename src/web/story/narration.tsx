import { type ReactElement, useEffect, useState } from 'react';
import type { Line } from '../../engine/state/schemas/lines.ts';
import { Avatar } from '../characters/avatar.tsx';
import { hasMap } from '../characters/cast.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { Lines } from '../log/lines.tsx';
import { Button } from '../ui/button.tsx';
import { numbered } from '../ui/numbered.ts';
import { readStored, writeStored } from '../ui/state/browser-storage.ts';
import { useStore } from '../ui/state/store.ts';
import { lastRead, pagesOf } from './passages.ts';

interface Unread {
  pages: Line[][];
  onRead(): void;
}

/** The story that this browser has yet to be told. */
export function useUnread(isWanted: boolean): Unread {
  const { id, view } = useTable();
  const { entries } = useStore(useConnection().log);
  const key = `makimono.narrated.${id}`;
  const [last, setLast] = useState(() => lastRead(entries, view.me.seat, readStored<string>(key)));
  const unread = entries.slice(entries.findLastIndex((entry) => entry.id === last) + 1);
  // A scene with no map shows its own description.
  const onStage = hasMap(view, view.me.scene) ? undefined : view.scenes[view.me.scene ?? '']?.description;
  const pages = isWanted ? pagesOf(unread, onStage) : [];
  const newest = entries.at(-1)?.id;
  // Not in an effect: React takes fifty such effects in a row, as in a burst of entries, for an endless loop.
  if (pages.length === 0 && newest !== undefined && newest !== last) setLast(newest);
  useEffect(() => {
    if (last !== undefined) writeStored(key, last);
  }, [last, key]);
  return { pages, onRead: () => setLast(newest) };
}

/** The log puts a speaker's name before their words. */
function Passage({ line }: { line: Line }): ReactElement {
  const speaker = Object.values(useTable().view.characters).find(({ name }) => line.text.startsWith(`${name}: `));
  if (line.kind !== 'story' || !speaker) return <Lines lines={[line]} />;
  return (
    <>
      <div className="question-head">
        <Avatar character={speaker} />
        <p className="speaker">{speaker.name}</p>
      </div>
      <p className="prose talk-words">{line.text.slice(speaker.name.length + 2)}</p>
    </>
  );
}

/** With no GM to read it out and the log out of sight, the story takes the place of the actions until it is read. */
export function Narration({ pages, onRead }: Unread): ReactElement {
  const [turned, setTurned] = useState(0);
  const page = Math.min(turned, pages.length - 1);
  return (
    <section className="questions story-card narrated narration" aria-label="The story">
      <div className="question" data-mine="true">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus */}
        <div key={page} className="passages" tabIndex={0}>
          {numbered(pages[page] ?? []).map(([key, line]) => (
            <Passage key={key} line={line} />
          ))}
        </div>
        <Button look="primary" onClick={page < pages.length - 1 ? () => setTurned(page + 1) : onRead}>
          Go on
        </Button>
      </div>
    </section>
  );
}
