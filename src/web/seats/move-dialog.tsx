import { Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { isKeeper } from '../characters/cast.ts';
import { api } from '../connection/api.ts';
import { useApi } from '../connection/use-api.ts';
import { useTable } from '../connection/use-table.ts';
import { rememberTable, seatsAt } from '../home/my-tables.ts';
import { sitIn } from '../home/tab-seat.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { notify } from '../ui/state/notice.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import { ShareLink } from './share-link.tsx';

export default function MoveDialog({ onClose }: TableDialogProps): ReactElement {
  const { id, token, view } = useTable();
  const { answer, failure } = useApi<{ token: string }>(`tables/${id}/tokens`, { token, body: {} });
  const [busy, run] = useBusy();
  const invite = isKeeper(view) ? seatsAt(id)[0]?.invite : undefined;

  /** This browser's own token may have come in the link that got out, so it goes too, once its successor is kept. */
  async function endOthers(): Promise<void> {
    const { seat, role } = view.me;
    await api(`tables/${id}/tokens/end-others`, { token, body: {} });
    const { token: next } = await api<{ token: string }>(`tables/${id}/tokens`, { token, body: {} });
    rememberTable({ id, token: next, name: view.table.name, seat, role });
    sitIn(id, { seat, token: next });
    await api(`tables/${id}/tokens/end-others`, { token: next, body: {} });
    notify('Every other link to your seat has ended. Only this browser holds it now.');
  }

  return (
    <Dialog
      title="Move to another device"
      onClose={onClose}
      footer={
        <>
          <p className="soft grow">Lost a device, or sent a link to the wrong person?</p>
          <ConfirmButton
            icon={Unlink}
            label="End my other links"
            question="Shut out every other device?"
            onConfirm={() => run(endOthers)}
          />
        </>
      }
    >
      <p>
        Open this link on your other device, or save it to get your seat back. Keep it to yourself: whoever has it sits
        in your seat.
      </p>
      {answer && !busy && (
        <ShareLink label="Link to my seat" secret={{ token: answer.token, ...(invite && { invite }) }} />
      )}
      {failure && <p className="problem">{failure.message}</p>}
    </Dialog>
  );
}
