import { type ReactElement, useEffect, useState } from 'react';
import { isMyTurn } from '../characters/cast.ts';
import { useTable } from '../connection/use-table.ts';

/** Tells screen readers what happens, and the tab's title when the table waits for this seat. */
export function Announcer(): ReactElement {
  const { view, ruleset, onEntry } = useTable();
  const [heard, setHeard] = useState<{ id: string; text: string }[]>([]);
  useEffect(() => onEntry((entry) => setHeard((old) => [...old.slice(-2), entry])), [onEntry]);

  const asked = Object.values(view.pending).find(({ mine }) => mine);
  const call = asked ? 'Your decision' : isMyTurn(view) ? `Your ${ruleset.terms.turn}` : undefined;
  const title = call ? `● ${call} · ${view.table.name}` : `${view.table.name} · Makimono`;
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = 'Makimono';
    };
  }, [title]);

  return (
    <div className="visually-hidden" aria-live="polite">
      {heard.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
      <p>{asked ? [...asked.lines.map(({ text }) => text), asked.question?.prompt].join(' ') : call}</p>
    </div>
  );
}
