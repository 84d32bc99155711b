import { ArrowDown } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { ChatBox } from '../chat/chat-box.tsx';
import { useConnection, useTable } from '../connection/use-table.ts';
import { Button } from '../ui/button.tsx';
import { useStore } from '../ui/state/store.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import { useMissed } from './catch-up.ts';
import { EntryCard } from './entry-card.tsx';
import { withRoutineFolded } from './routine.ts';
import './log.css';

/** How near the end, in pixels, still counts as reading the newest. */
const NEAR_END = 60;

/** `above` goes over the entries, and `children` between them and the chat box. */
export function Log({ above, children }: { above?: ReactNode; children?: ReactNode }): ReactElement {
  const connection = useConnection();
  const { view } = useTable();
  const { entries, more } = useStore(connection.log);
  const scroller = useRef<HTMLDivElement>(null);
  const [behind, setBehind] = useState(false);
  const [busy, run] = useBusy();
  const [firstMissed] = useMissed();
  const newest = entries.at(-1);
  const [first] = useState(newest?.id);

  // The list is laid out from the bottom, so it stays at the newest by itself; my own doings bring it back there.
  const mine = newest?.seat === view.me.seat ? newest.id : undefined;
  useLayoutEffect(() => {
    if (mine) scroller.current?.scrollTo({ top: 0 });
  }, [mine]);

  return (
    <section className="log" aria-label="Log">
      {above}
      <div
        ref={scroller}
        className="log-scroller"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus
        tabIndex={0}
        onScroll={({ currentTarget }) => setBehind(currentTarget.scrollTop < -NEAR_END)}
      >
        <div className="log-entries">
          {more && (
            <Button look="quiet" disabled={busy} onClick={() => run(() => connection.loadEarlier())}>
              Show earlier
            </Button>
          )}
          {entries.length === 0 && (
            <p className="soft">Rolls and talk appear here. Tap a roll to see the rule behind it.</p>
          )}
          {withRoutineFolded(entries, firstMissed).map((entry) =>
            Array.isArray(entry) ? (
              <details key={entry[0]?.id} className="log-routine">
                <summary>{entry.length} moves and waits</summary>
                {entry.map((one) => (
                  <EntryCard key={one.id} entry={one} live={false} />
                ))}
              </details>
            ) : (
              <Fragment key={entry.id}>
                {entry === firstMissed && <p className="log-since">Since you were last here</p>}
                <EntryCard entry={entry} live={entry === newest && entry.id !== first} />
              </Fragment>
            ),
          )}
        </div>
      </div>
      {behind && (
        <Button className="log-newest" icon={ArrowDown} onClick={() => scroller.current?.scrollTo({ top: 0 })}>
          Newest
        </Button>
      )}
      {children}
      {view.me.role !== 'display' && <ChatBox />}
    </section>
  );
}
