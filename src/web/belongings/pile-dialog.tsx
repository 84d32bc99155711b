import type { ReactElement } from 'react';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useCloseWhen } from '../ui/state/use-close-when.ts';
import { Loot } from './loot.tsx';

/** A pile that was tapped on the board. It closes once the last thing is taken. */
export default function PileDialog({ subject: pile = '', onClose }: TableDialogProps): ReactElement {
  useCloseWhen(!useTable().view.piles[pile], onClose);
  return (
    <Dialog title="On the ground" onClose={onClose}>
      <Loot pile={pile} />
    </Dialog>
  );
}
