import { Eye, Gift, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { IconButton } from '../ui/button.tsx';
import { notesOf } from './notes.ts';
import './mission-panel.css';

/** A line for each note at hand: for the GM this scene's handouts and rewards, for a player the handouts revealed. */
export function NoteLines(): ReactElement {
  const { view, gm, send } = useTable();
  const { open, scene } = useScreen();
  const handouts = notesOf(view, 'handout');
  const notes = gm
    ? [...handouts, ...notesOf(view, 'reward')].filter((note) => note.scene === undefined || note.scene === scene)
    : handouts;
  return (
    <ul aria-label="At hand" className="note-lines">
      {notes.map(({ id, kind, title, revealed, given }) => (
        <li key={id} className="row">
          <button type="button" className="mission-line grow" onClick={() => open('note', id)}>
            {kind === 'reward' ? <Gift aria-hidden /> : <ScrollText aria-hidden />} <u>{title}</u>
          </button>
          {given?.length ? <span className="tag">Given</span> : undefined}
          {kind === 'handout' && revealed === false && (
            <IconButton icon={Eye} label={`Reveal ${title}`} onClick={() => send({ type: 'reveal-note', note: id })} />
          )}
        </li>
      ))}
    </ul>
  );
}
