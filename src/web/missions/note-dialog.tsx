import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useCloseWhen } from '../ui/state/use-close-when.ts';
import { NoteBody } from './note-card.tsx';
import { PutAwayButton, ReadersTag, RevealButton, ShowToSome } from './revealing.tsx';
import { GiveReward } from './rewards.tsx';

export default function NoteDialog({ subject: id = '', onClose }: TableDialogProps): ReactElement | undefined {
  const { view, gm } = useTable();
  const shown = view.notes[id];
  useCloseWhen(!shown, onClose);
  if (!shown) return undefined;
  const note = { ...shown, id };
  const footer = (gm || note.to) && (
    <>
      <span className="grow">
        <ReadersTag note={note} />
      </span>
      <PutAwayButton note={note} />
      <RevealButton note={note} />
    </>
  );
  return (
    <Dialog title={note.title} wide={note.picture !== undefined} onClose={onClose} footer={footer}>
      <NoteBody note={note} />
      {note.kind === 'reward' ? gm && <GiveReward note={note} onGiven={onClose} /> : <ShowToSome note={note} />}
    </Dialog>
  );
}
