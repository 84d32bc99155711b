import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialogs.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ObjectCard } from './object-card.tsx';

/** An object that was tapped on the board. */
export default function ObjectDialog({ subject = '', onClose }: TableDialogProps): ReactElement {
  const { view } = useTable();
  return (
    <Dialog title={view.objects[subject]?.name ?? 'Gone'} onClose={onClose}>
      <ObjectCard id={subject} />
    </Dialog>
  );
}
