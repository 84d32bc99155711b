import { Eye, ScrollText, Square, SquareCheck, SquareX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import { useScreen } from '../table/screen.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { notesOf, type ShownNote } from './notes.ts';
import './mission-panel.css';

const MARKS = { done: SquareCheck, failed: SquareX, open: Square };

function Objective({ note: { id, title, outcome, revealed } }: { note: ShownNote }): ReactElement {
  const { gm, send } = useTable();
  const Mark = MARKS[outcome ?? 'open'];
  const label = (
    <>
      <Mark aria-hidden />
      <span>
        {title}
        <span className="visually-hidden">: {outcome ?? 'open'}</span>{' '}
        {revealed === false && <span className="tag">Secret</span>}
      </span>
    </>
  );
  const settle = (): unknown => send({ type: 'settle-objective', note: id, outcome: outcome ? 'open' : 'done' });
  return (
    <li data-outcome={outcome}>
      {gm ? (
        <button type="button" className="mission-line" aria-pressed={outcome === 'done'} onClick={settle}>
          {label}
        </button>
      ) : (
        <p className="mission-line">{label}</p>
      )}
    </li>
  );
}

/** The objectives, and the handouts at hand: for the GM those of this scene, for a player those revealed. */
export function MissionPanel(): ReactElement | undefined {
  const { view, gm, send } = useTable();
  const { open, scene } = useScreen();
  const [briefing] = notesOf(view, 'briefing');
  const objectives = notesOf(view, 'objective');
  const handouts = notesOf(view, 'handout').filter((note) => !gm || (note.scene !== undefined && note.scene === scene));
  if (!gm && Object.keys(view.notes).length === 0) return undefined;
  return (
    <section>
      <h2 className="eyebrow">Mission</h2>
      {view.me.role !== 'display' && (
        <Button icon={ScrollText} onClick={() => open('mission')}>
          {briefing ? (gm ? 'Briefing and notes' : 'Read the briefing') : gm ? 'Prepare a mission' : 'Open the mission'}
        </Button>
      )}
      {objectives.length > 0 && (
        // The GM's panel is long, and needs these less often than what is below them.
        <details open={!gm}>
          <summary>
            Objectives: {objectives.filter(({ outcome }) => outcome === 'done').length} of {objectives.length}
          </summary>
          <ul>
            {objectives.map((note) => (
              <Objective key={note.id} note={note} />
            ))}
          </ul>
        </details>
      )}
      <ul aria-label="Handouts">
        {handouts.map(({ id, title, revealed }) => (
          <li key={id} className="row">
            <button type="button" className="mission-line grow" onClick={() => open('note', id)}>
              <ScrollText aria-hidden /> <u>{title}</u>
            </button>
            {revealed === false && (
              <IconButton
                icon={Eye}
                label={`Reveal ${title}`}
                onClick={() => send({ type: 'reveal-note', note: id })}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
