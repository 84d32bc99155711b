import { ScrollText, Square, SquareCheck, SquareX } from 'lucide-react';
import type { ReactElement } from 'react';
import { BetweenButton } from '../between/between-button.tsx';
import { useTable } from '../connection/use-table.ts';
import { WhatNow } from '../story/what-now.tsx';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { NoteLines } from './note-lines.tsx';
import { notesOf, type ShownNote } from './notes.ts';
import { ReadersTag, RevealButton } from './revealing.tsx';
import './mission-panel.css';

const MARKS = { done: SquareCheck, failed: SquareX, open: Square };

function Objective({ note }: { note: ShownNote }): ReactElement {
  const { id, title, outcome } = note;
  const { gm, send } = useTable();
  const Mark = MARKS[outcome ?? 'open'];
  const label = (
    <>
      <Mark aria-hidden />
      <span>
        <bdi>{title}</bdi>
        <span className="visually-hidden">: {outcome ?? 'open'}</span> <ReadersTag note={note} />
      </span>
    </>
  );
  const settle = (): unknown => send({ type: 'settle-objective', note: id, outcome: outcome ? 'open' : 'done' });
  return (
    <li className="note-line" data-outcome={outcome}>
      {gm ? (
        <button type="button" className="mission-line grow" aria-pressed={outcome === 'done'} onClick={settle}>
          {label}
        </button>
      ) : (
        <p className="mission-line">{label}</p>
      )}
      <RevealButton brief note={note} />
    </li>
  );
}

/** The way to the briefing, the objectives, and the notes at hand. */
export function MissionPanel(): ReactElement | undefined {
  const { view, gm } = useTable();
  const { open } = useScreen();
  const [briefing] = notesOf(view, 'briefing');
  const objectives = notesOf(view, 'objective');
  if (!gm && !view.story.hints && Object.keys(view.notes).length === 0) return undefined;
  return (
    <section>
      <h2 className="eyebrow">Mission</h2>
      {view.me.role !== 'display' && (
        <Button icon={ScrollText} onClick={() => open('mission')}>
          {briefing ? (gm ? 'Briefing and notes' : 'Read the briefing') : gm ? 'Prepare a mission' : 'Open the mission'}
        </Button>
      )}
      <BetweenButton />
      {objectives.length > 0 && (
        <ul aria-label="Objectives">
          {objectives.map((note) => (
            <Objective key={note.id} note={note} />
          ))}
        </ul>
      )}
      <WhatNow />
      <NoteLines />
    </section>
  );
}
