import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { scenesOf } from '../scenes/order.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { NoteLines } from './note-lines.tsx';
import { notesOf } from './notes.ts';
import { withLeads } from './with-leads.tsx';
import './mission-panel.css';

/** The scene's notes beside the board, with what they tell the GM to hand out. Only the GM is sent any. */
export function NotesAtHand(): ReactElement | undefined {
  const { view } = useTable();
  const { scene, open } = useScreen();
  const scenes = scenesOf(view);
  const place = scenes.findIndex(({ id }) => id === scene);
  const { name, notes } = scenes[place] ?? {};
  if (!notes) return undefined;
  return (
    // In a fight the log needs the room.
    <details key={scene} className="notes-at-hand" open={!view.combat}>
      <summary>Your notes: {name}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes focus */}
      <p tabIndex={0}>{withLeads(notes)}</p>
      <div className="scene-cues">
        {place === 0 && notesOf(view, 'briefing').length > 0 && (
          <Button look="quiet" icon={ScrollText} onClick={() => open('mission')}>
            Start with the briefing
          </Button>
        )}
        <NoteLines />
      </div>
    </details>
  );
}
