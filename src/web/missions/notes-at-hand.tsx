import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import './mission-panel.css';

/** The scene's notes beside the board, so that the GM can read them while playing. Only the GM is sent any. */
export function NotesAtHand(): ReactElement | undefined {
  const { view } = useTable();
  const { scene } = useScreen();
  const { name, notes } = view.scenes[scene ?? ''] ?? {};
  if (!notes) return undefined;
  return (
    // In a fight the log needs the room.
    <details key={scene} className="notes-at-hand" open={!view.combat}>
      <summary>Your notes: {name}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes focus */}
      <p tabIndex={0}>{notes}</p>
    </details>
  );
}
