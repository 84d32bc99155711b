import { Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Note } from '../../engine/state/kinds.ts';
import { useTable } from '../connection/use-table.ts';
import type { StoryEditing } from '../story/story-editor.tsx';
import { TalkPage, TriggerPage } from '../story/story-pages.tsx';
import { TalkEditor } from '../story/talk-editor.tsx';
import { TriggerEditor } from '../story/trigger-editor.tsx';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Chips } from '../ui/inputs/chips.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { NextMission } from './next-mission.tsx';
import { NoteCard } from './note-card.tsx';
import { type NoteEditing, NoteEditor } from './note-editor.tsx';
import { notesOf, type ShownNote } from './notes.ts';
import { ShowToSome } from './revealing.tsx';
import { GameRewards, GiveReward } from './rewards.tsx';
import { SceneNotes } from './scene-notes.tsx';

const KINDS: Record<string, Note['kind']> = {
  Briefing: 'briefing',
  Objectives: 'objective',
  Handouts: 'handout',
  Rewards: 'reward',
  Counters: 'counter',
};
const PURPOSES: Record<Note['kind'], string> = {
  briefing: 'The briefing says who sends the party, where, and why.',
  objective: 'Objectives are what the party must do, and are ticked off as it goes.',
  handout: 'Handouts are letters, sketches and clues for the players to keep.',
  reward: 'Rewards are what the party earns, and can go straight onto the sheets.',
  counter: 'Counters keep track of whatever rises or runs out: an alarm, the tide, the rounds left.',
};
const [SCENES, TRIGGERS, TALKS, NEXT] = ['Scenes', 'Triggers', 'Talks', 'Save or go on'];
const GM_TABS = ['Briefing', SCENES, 'Objectives', 'Handouts', 'Rewards', 'Counters', TRIGGERS, TALKS, NEXT];
const OUTCOMES = [
  { value: 'open', label: 'Open' },
  { value: 'done', label: 'Done' },
  { value: 'failed', label: 'Failed' },
];

function Pages({ kind, onEdit }: { kind: Note['kind']; onEdit(editing: NoteEditing): void }): ReactElement {
  const { view, gm, send } = useTable();
  const notes = notesOf(view, kind);
  const tools = (note: ShownNote): ReactNode => {
    if (kind === 'reward') return <GiveReward note={note} />;
    if (kind === 'handout') return <ShowToSome note={note} />;
    const settle = ([outcome]: string[]): unknown => send({ type: 'settle-objective', note: note.id, outcome });
    return (
      kind === 'objective' && (
        <Chips label="Outcome" options={OUTCOMES} chosen={[note.outcome ?? 'open']} onChange={settle} />
      )
    );
  };
  return (
    <>
      {notes.length === 0 && (
        <p className="soft">
          {PURPOSES[kind]} {gm ? 'What you write stays secret until you reveal it.' : 'Nothing has been revealed yet.'}
        </p>
      )}
      <ul className="stack">
        {notes.map((note) => (
          <NoteCard key={note.id} note={note} onEdit={() => onEdit({ kind, id: note.id })}>
            {tools(note)}
          </NoteCard>
        ))}
      </ul>
      {gm && (kind !== 'briefing' || notes.length === 0) && (
        <div className="row">
          <Button icon={Plus} onClick={() => onEdit({ kind })}>
            New {kind}
          </Button>
        </div>
      )}
      {gm && kind === 'reward' && <GameRewards />}
    </>
  );
}

export default function MissionDialog({ onClose }: TableDialogProps): ReactElement {
  const { gm } = useTable();
  const [tab, setTab] = useState('Briefing');
  const [editing, setEditing] = useState<NoteEditing | StoryEditing>();
  const kind = KINDS[tab];
  const back = (): void => setEditing(undefined);
  if (editing?.kind === 'trigger') return <TriggerEditor id={editing.id} onClose={back} />;
  if (editing?.kind === 'talk') return <TalkEditor id={editing.id} onClose={back} />;
  if (editing) return <NoteEditor kind={editing.kind} id={editing.id} onClose={back} />;
  return (
    <Dialog title="Mission" wide onClose={onClose}>
      <Tabs label="Parts of the mission" names={gm ? GM_TABS : Object.keys(KINDS)} current={tab} onChange={setTab} />
      <div className="tab-page stack">
        {kind && <Pages kind={kind} onEdit={setEditing} />}
        {tab === SCENES && <SceneNotes />}
        {tab === TRIGGERS && <TriggerPage onEdit={setEditing} />}
        {tab === TALKS && <TalkPage onEdit={setEditing} onOpened={onClose} />}
        {tab === NEXT && <NextMission onBegun={() => setTab('Briefing')} />}
      </div>
    </Dialog>
  );
}
