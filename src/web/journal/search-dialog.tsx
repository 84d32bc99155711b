import { ArrowLeft } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Found, Hit } from '../../server/base/protocol.ts';
import { messageOf } from '../connection/api.ts';
import { useAnswer } from '../connection/use-query.ts';
import { useTable } from '../connection/use-table.ts';
import { EntryCard } from '../log/entry-card.tsx';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { dateAndTime } from '../ui/date-and-time.ts';
import { Dialog } from '../ui/dialog.tsx';
import './journal.css';

const PAUSE_MS = 250;
const SLOW_MS = 1_000;
const SOURCES = { journal: 'Journal', note: 'Mission', log: 'Log' };

/** It asks once the typing pauses, and not again as play goes on: the list would move under the reader's finger. */
function useFound(text: string): Found | string | undefined {
  const { query } = useTable();
  const [found, setFound] = useState<Found | string>();
  useEffect(() => {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const answer = text.trim() ? await query('search', { text }).catch(messageOf) : undefined;
      clearTimeout(slow);
      if (isWanted) setFound(answer);
    };
    const timer = setTimeout(ask, PAUSE_MS);
    const slow = setTimeout(() => setFound('Searching a long log…'), SLOW_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      clearTimeout(slow);
    };
  }, [query, text]);
  return found;
}

function marked({ text, marks }: Hit): ReactNode[] {
  const parts = marks.flatMap(([from, to], index) => [
    text.slice(marks[index - 1]?.[1] ?? 0, from),
    <mark key={from}>{text.slice(from, to)}</mark>,
  ]);
  return [...parts, text.slice(marks.at(-1)?.[1] ?? 0)];
}

function summaryOf({ hits: { length }, more }: Found): string {
  if (length === 0) return 'Nothing that you can read has those words.';
  return more ? `The newest ${length} are shown. Add a word to find older ones.` : `${length} found.`;
}

function centre(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

function InContext({ entry }: { entry: string }): ReactElement {
  const { result = [], failure } = useAnswer('around', { entry });
  return (
    <section className="stack" aria-label="The log at that time">
      {failure && <p className="problem">{failure}</p>}
      {result.map((one) => (
        <div
          key={one.id}
          className="in-context"
          aria-current={one.id === entry}
          ref={one.id === entry ? centre : undefined}
        >
          <EntryCard entry={one} live={false} />
        </div>
      ))}
    </section>
  );
}

/** `subject` is what to search for first. */
export default function SearchDialog({ subject = '', onClose }: TableDialogProps): ReactElement {
  const { open } = useScreen();
  const [text, setText] = useState(subject);
  const [entry, setEntry] = useState<string>();
  const found = useFound(text);
  const goTo = ({ source, id }: Hit): void => (source === 'log' ? setEntry(id) : open(source, id));
  const back = entry !== undefined && (
    <Button icon={ArrowLeft} onClick={() => setEntry(undefined)}>
      Back to the results
    </Button>
  );
  return (
    <Dialog title="Search" wide footer={back} onClose={onClose}>
      {entry !== undefined && <InContext entry={entry} />}
      {entry === undefined && (
        <div className="journal stack">
          <input
            type="search"
            aria-label="Search for"
            placeholder="Words in the log, the journal or a handout"
            maxLength={200}
            dir="auto"
            data-autofocus
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <p className="soft" role="status">
            {typeof found === 'object' ? summaryOf(found) : found}
          </p>
          <ul className="journal-list" aria-label="Found">
            {(typeof found === 'object' ? found.hits : []).map((hit) => (
              <li key={`${hit.source} ${hit.id}`}>
                <button type="button" className="card" onClick={() => goTo(hit)}>
                  <span className="soft byline">
                    <span className="tag">{SOURCES[hit.source]}</span> {hit.at && dateAndTime.format(hit.at)}{' '}
                    {hit.undone && <span className="tag">Struck out</span>}
                  </span>
                  {hit.title && <b dir="auto">{hit.title}</b>}
                  <span dir="auto">{marked(hit)}</span>
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}
