import { type ReactElement, useEffect, useMemo } from 'react';
import { Connection } from '../connection/connection.ts';
import { ConnectionContext } from '../connection/use-table.ts';
import { ClosedDoor, JoinPage } from '../home/join-page.tsx';
import { forgetToken, rememberTable, tokenFor } from '../home/my-tables.ts';
import { Page } from '../home/page.tsx';
import { goTo } from '../navigation.ts';
import { useStore } from '../ui/store.ts';
import { TableScreen } from './table-screen.tsx';

const NO_SEAT = 'Ask for an invitation, or open the link that moves your seat from your other device.';

/** `/t/ID`: the table for whoever has a seat, and the way in for whoever has an invitation. */
export function TablePage({ id, secrets }: { id: string; secrets: URLSearchParams }): ReactElement {
  const token = tokenFor(id, secrets.get('token'));
  const invite = secrets.get('invite');
  const outside = invite ? (
    <JoinPage id={id} invite={invite} />
  ) : (
    <ClosedDoor title="You have no seat here" text={NO_SEAT} />
  );
  return token ? <Seated key={token} id={id} token={token} outside={outside} /> : outside;
}

function Seated({ id, token, outside }: { id: string; token: string; outside: ReactElement }): ReactElement {
  const connection = useMemo(() => new Connection(id, token), [id, token]);
  const status = useStore(connection.status);
  const view = useStore(connection.state)?.view;
  const name = view?.table.name;
  const role = view?.me.role;

  useEffect(() => connection.open(), [connection]);
  useEffect(() => {
    if (name === undefined || role === undefined) return;
    rememberTable({ id, token, name, role });
    if (location.hash) goTo(location.pathname, { replace: true });
  }, [id, token, name, role]);
  useEffect(() => {
    if (status === 'unseated') forgetToken(id, token);
  }, [id, token, status]);

  if (status === 'unseated') return outside;
  if (status === 'gone')
    return <ClosedDoor title="There is no such table" text="It was deleted, or the address is wrong." />;
  if (!view) {
    return (
      <Page narrow>
        <p role="status">
          {status === 'offline' ? 'The server cannot be reached. Trying again…' : 'Unrolling the scroll…'}
        </p>
      </Page>
    );
  }
  return (
    <ConnectionContext value={connection}>
      <TableScreen />
    </ConnectionContext>
  );
}
