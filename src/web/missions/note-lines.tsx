import { Gift, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { notesOf } from './notes.ts';
import { ReadersTag, RevealButton } from './revealing.tsx';
import './mission-panel.css';

/** A line for each note at hand: for the GM this scene's handouts and rewards, for a player the handouts revealed. */
export function NoteLines(): ReactElement {
  const { view, gm } = useTable();
  const { open, scene } = useScreen();
  const handouts = notesOf(view, 'handout');
  const notes = gm
    ? [...handouts, ...notesOf(view, 'reward')].filter((note) => note.scene === undefined || note.scene === scene)
    : handouts;
  return (
    <ul aria-label="At hand">
      {notes.map((note) => (
        <li key={note.id} className="note-line">
          <button type="button" className="mission-line grow" onClick={() => open('note', note.id)}>
            {note.kind === 'reward' ? <Gift aria-hidden /> : <ScrollText aria-hidden />}{' '}
            <span>
              <u>{note.title}</u> {note.to && <ReadersTag note={note} />}
              {note.given?.length ? <span className="tag">Given</span> : undefined}
            </span>
          </button>
          {note.kind === 'handout' && <RevealButton brief note={note} />}
        </li>
      ))}
    </ul>
  );
}
