import { RefreshCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../connection/api.ts';
import { useTable } from '../connection/use-table.ts';
import { myTable, rememberTable } from '../home/my-tables.ts';
import type { TableDialogProps } from '../table/dialogs.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useBusy } from '../ui/use-busy.ts';
import { ShareLink } from './share-link.tsx';

export default function InviteDialog({ onClose }: TableDialogProps): ReactElement {
  const { id, token, view } = useTable();
  const [invite, setInvite] = useState(() => myTable(id)?.invite);
  const [busy, run] = useBusy();

  async function renew(): Promise<void> {
    const made = await api<{ invite: string }>(`tables/${id}/invite`, { token, body: {} });
    rememberTable({ id, token, name: view.table.name, role: 'gm', invite: made.invite });
    setInvite(made.invite);
  }

  return (
    <Dialog
      title="Invite players"
      onClose={onClose}
      footer={
        <>
          <p className="soft grow">A new one stops the old link. Whoever is seated stays.</p>
          <Button icon={RefreshCw} disabled={busy} onClick={() => run(renew)}>
            New invitation
          </Button>
        </>
      }
    >
      {invite ? (
        <>
          <p>Anyone with this link can take a seat. They need only a name.</p>
          <ShareLink label="Invitation link" secret={{ invite }} />
        </>
      ) : (
        <p>The invitation was made on another device, and the server keeps no copy. Make a new one to show it here.</p>
      )}
    </Dialog>
  );
}
