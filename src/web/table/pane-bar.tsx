import { Contact, type LucideIcon, MessagesSquare, Swords, Users, Wrench } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useMissed } from '../log/catch-up.ts';
import { useScreen } from './screen.ts';

export type Pane = 'table' | 'log' | 'tools';

export function PaneBar({ pane, onChange }: { pane: Pane; onChange(pane: Pane): void }): ReactElement {
  const { gm, onEntry } = useTable();
  const { selected, open, setDraft } = useScreen();
  const [unread, setUnread] = useState(useMissed().length);
  useEffect(() => {
    if (pane === 'log') return setUnread(0);
    return onEntry(({ kind }) => (kind === 'chat' || kind === 'whisper') && setUnread((count) => count + 1));
  }, [pane, onEntry]);

  const tab = (name: Pane, label: string, Icon: LucideIcon): ReactElement => (
    <button
      type="button"
      aria-current={name === pane}
      data-pane={name}
      onClick={() => {
        setDraft(undefined);
        onChange(name);
      }}
    >
      <Icon /> {label}
      {name === 'log' && unread > 0 && <span className="tag accent">{unread}</span>}
    </button>
  );
  return (
    <nav className="pane-bar" aria-label="Panes">
      {tab('table', 'Table', Swords)}
      {tab('log', 'Log', MessagesSquare)}
      {gm ? tab('tools', 'Tools', Wrench) : tab('tools', 'Party', Users)}
      {selected !== undefined && (
        <button type="button" onClick={() => open('sheet', selected)}>
          <Contact /> Sheet
        </button>
      )}
    </nav>
  );
}
