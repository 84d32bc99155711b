import { ChevronRight } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { Line } from '../../engine/state/schemas/lines.ts';
import { hasMap } from '../characters/cast.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { IconButton } from '../ui/button.tsx';
import { signedForScreen } from '../ui/signed.ts';
import { useStore } from '../ui/state/store.ts';
import { EntryCard } from './entry-card.tsx';
import { harmsIn, latestOf } from './latest-entries.ts';
import './latest.css';

/** The newest card when the strip was last drawn. It makes way for every form, and must not replay it on coming back. */
let lastShown: string | undefined;

/** The last few cards in brief, for a phone that is showing the table. */
export function Latest({ onOpen }: { onOpen(): void }): ReactElement | undefined {
  const { view } = useTable();
  const { scene } = view.me;
  const { entries } = useStore(useConnection().log);
  const description = hasMap(view, scene) ? undefined : view.scenes[scene ?? '']?.description;
  const isNarrated = view.solo !== undefined && view.me.role === 'player';
  const latest = latestOf(entries, description, isNarrated);
  const isBrief = isNarrated && !view.combat && !latest[0]?.lines.some(({ roll }) => roll);
  const newest = latest[0]?.id;
  const isNew = lastShown !== undefined && lastShown !== newest;
  useEffect(() => {
    lastShown = newest ?? '';
  }, [newest]);
  if (latest.length === 0) return undefined;
  return (
    <section className={isBrief ? 'latest brief' : 'latest'} aria-label="Latest">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes focus */}
      <div key={newest} className="latest-entries" tabIndex={0}>
        {latest.map((entry, index) => (
          <EntryCard key={entry.id} entry={entry} live={isNew && index === 0}>
            <Harms lines={entry.lines} />
          </EntryCard>
        ))}
      </div>
      <IconButton icon={ChevronRight} label="Open the log" onClick={onOpen} />
    </section>
  );
}

/** The outcome goes first, since a card tells it last. */
function Harms({ lines }: { lines: Line[] }): ReactElement | undefined {
  const { characters } = useTable().view;
  const harms = harmsIn(lines).filter(([id]) => characters[id]);
  if (harms.length === 0) return undefined;
  return (
    <p className="harms">
      {harms.map(([id, hp]) => (
        <span key={id} className={hp < 0 ? 'tag accent' : 'tag'}>
          <bdi>{characters[id]?.name}</bdi> {hp === 0 ? 'unharmed' : signedForScreen(hp)}
        </span>
      ))}
    </p>
  );
}
