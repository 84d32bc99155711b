import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useConnection } from '../connection/use-table.ts';
import { IconButton } from '../ui/button.tsx';
import { useStore } from '../ui/store.ts';
import { EntryCard } from './entry-card.tsx';

const SHOWN = 4;

/** The end of the log, for a phone that is showing the table. */
export function Latest({ onOpen }: { onOpen(): void }): ReactElement | undefined {
  const entries = useStore(useConnection().log).entries.slice(-SHOWN);
  if (entries.length === 0) return undefined;
  return (
    <section className="latest" aria-label="Latest">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus */}
      <div key={entries.at(-1)?.id} className="log-scroller" tabIndex={0}>
        <div className="log-entries">
          {entries.map((entry) => (
            <EntryCard key={entry.id} entry={entry} live={entry === entries.at(-1)} />
          ))}
        </div>
      </div>
      <IconButton icon={ChevronRight} label="Open the log" onClick={onOpen} />
    </section>
  );
}
