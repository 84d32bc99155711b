import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialogs.ts';
import { Dialog } from '../ui/dialog.tsx';
import { NoteBody, RevealButton } from './note-card.tsx';
import { GiveReward } from './rewards.tsx';

export default function NoteDialog({ subject: id = '', onClose }: TableDialogProps): ReactElement | undefined {
  const { view, gm } = useTable();
  const shown = view.notes[id];
  if (!shown) return undefined;
  const note = { ...shown, id };
  return (
    <Dialog
      title={note.title}
      wide={note.picture !== undefined}
      onClose={onClose}
      footer={gm && <RevealButton note={note} />}
    >
      <NoteBody note={note} />
      {gm && note.kind === 'reward' && <GiveReward note={note} onGiven={onClose} />}
    </Dialog>
  );
}
