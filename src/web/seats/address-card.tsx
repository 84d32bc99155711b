import { type ReactElement, useEffect, useState } from 'react';
import type { ServerInfo } from '../../server/base/protocol.ts';
import { useApi } from '../connection/use-api.ts';
import { useConnection, useTable } from '../connection/use-table.ts';
import { seatsAt } from '../home/my-tables.ts';
import { useScreen } from '../table/screen.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/inputs/field.tsx';
import { Form } from '../ui/inputs/form.tsx';
import { readStored, writeStored } from '../ui/state/browser-storage.ts';
import { notify } from '../ui/state/notice.ts';
import { useStore } from '../ui/state/store.ts';
import { newOriginIn } from './addresses.ts';

/** A shorter break is only the line's. */
const LOST_MS = 8_000;

/** For whoever came through a tunnel. What a browser keeps belongs to one address, and the next tunnel has another. */
export function AddressCard(): ReactElement | undefined {
  const { answer: server } = useApi<ServerInfo>('server');
  const isLive = useStore(useConnection().status) === 'live';
  const [isLost, setLost] = useState(false);
  useEffect(() => {
    if (isLive) return setLost(false);
    const timer = setTimeout(() => setLost(true), LOST_MS);
    return () => clearTimeout(timer);
  }, [isLive]);
  if (!server?.share || server.publicUrl !== location.origin) return undefined;
  return isLost ? <FollowCard /> : <KeepLinkCard />;
}

function KeepLinkCard(): ReactElement | undefined {
  const { id, view } = useTable();
  const { open } = useScreen();
  const key = `makimono.told-of-address.${id}.${view.me.seat}`;
  const [isTold, setTold] = useState(() => readStored(key) === true);
  if (isTold || view.me.role === 'display') return undefined;
  function answer(wantsLink: boolean): void {
    writeStored(key, true);
    setTold(true);
    if (wantsLink) open('move');
  }
  return (
    <section className="questions" aria-label="Keep your seat">
      <div className="question">
        <p>This table will have another address next time. Save your seat's link, and it will bring you back.</p>
        <div className="answers">
          <Button look="primary" onClick={() => answer(true)}>
            Show my link
          </Button>
          <Button onClick={() => answer(false)}>I have it</Button>
        </div>
      </div>
    </section>
  );
}

function FollowCard(): ReactElement {
  const { id, token } = useTable();
  const [pasted, setPasted] = useState('');
  function follow(): void {
    const origin = newOriginIn(id, pasted, location.origin);
    const invite = seatsAt(id).find((held) => held.token === token)?.invite;
    if (origin) location.assign(`${origin}/t/${id}#${new URLSearchParams({ token, ...(invite && { invite }) })}`);
    else notify('That is not a new link to this table. Ask its host for the invitation.');
  }
  return (
    <section className="questions" aria-label="New address">
      <Form className="question" onSubmit={follow}>
        <p>The table may have a new address. Your seat will go with you, so paste only a link from its host.</p>
        <div className="row field-and-button">
          <TextField label="The new invitation" required value={pasted} onChange={setPasted} />
          <Button type="submit" look="primary">
            Go there
          </Button>
        </div>
      </Form>
    </section>
  );
}
