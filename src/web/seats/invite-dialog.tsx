import { RefreshCw } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { api } from '../connection/api.ts';
import { retrying } from '../connection/retrying.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { rememberTable, seatsAt } from '../home/my-tables.ts';
import type { TableDialogProps } from '../table/dialog-types.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useStore } from '../ui/state/store.ts';
import { useBusy } from '../ui/state/use-busy.ts';
import { ClaimCards } from './seat-cards.tsx';
import { ShareLink } from './share-link.tsx';

/** This browser's copy, once the server has said that it still works. Undefined while it is asked. */
function useLiveInvite(paused: boolean): { invite?: string } | undefined {
  const { id, claims } = useConnection();
  const news = useStore(claims);
  const [checked, setChecked] = useState<{ invite?: string }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the claims are sent again when the invitation is replaced
  useEffect(() => {
    if (paused) return setChecked(undefined);
    const invite = seatsAt(id).find((held) => held.invite)?.invite;
    if (invite === undefined) return setChecked({});
    const wanted = new AbortController();
    void retrying(() => api(`tables/${id}/invitation`, { body: { invite } }), wanted.signal).then((works) => {
      if (!wanted.signal.aborted) setChecked(works ? { invite } : {});
    });
    return () => wanted.abort();
  }, [id, paused, news]);
  return checked;
}

export default function InviteDialog({ onClose }: TableDialogProps): ReactElement {
  const { id, token, view } = useTable();
  const [busy, run] = useBusy();
  const live = useLiveInvite(busy);

  async function renew(): Promise<void> {
    const { invite } = await api<{ invite: string }>(`tables/${id}/invite`, { token, body: {} });
    rememberTable({ id, token, name: view.table.name, role: view.me.role, seat: view.me.seat, invite });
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
      <ClaimCards />
      {!live && <p className="soft">Checking the invitation…</p>}
      {live?.invite && (
        <>
          <p>Anyone with this link can take a seat, or ask you for their old one back.</p>
          <ShareLink label="Invitation link" secret={{ invite: live.invite }} />
        </>
      )}
      {live && !live.invite && (
        <p>The invitation was made on another device, and the server keeps no copy. Make a new one to show it here.</p>
      )}
    </Dialog>
  );
}
