import type { ReactElement } from 'react';
import { useApi } from '../connection/use-api.ts';
import { useTable } from '../connection/use-table.ts';
import type { TableDialogProps } from '../table/dialogs.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ShareLink } from './share-link.tsx';

export default function MoveDialog({ onClose }: TableDialogProps): ReactElement {
  const { id, token } = useTable();
  const { answer, failure } = useApi<{ token: string }>(`tables/${id}/tokens`, { token, body: {} });
  return (
    <Dialog title="Move to another device" onClose={onClose}>
      <p>Open this link on your other device. Keep it to yourself: whoever has it sits in your seat.</p>
      {answer && <ShareLink label="Link to my seat" secret={{ token: answer.token }} />}
      {failure && <p className="problem">{failure.message}</p>}
    </Dialog>
  );
}
