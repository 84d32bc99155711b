import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { isKeeper } from '../characters/cast.ts';
import { Connection } from '../connection/connection.ts';
import { ConnectionContext } from '../connection/use-table.ts';
import { forgetToken, rememberTable, seatsAt } from '../home/my-tables.ts';
import { Page } from '../home/page.tsx';
import { keepInCookie, recallSeats, sitIn, tokenFor } from '../home/tab-seat.ts';
import { DeadEnd } from '../joining/dead-end.tsx';
import { NoSeatPage } from '../joining/no-seat-page.tsx';
import { useStore } from '../ui/state/store.ts';
import { TableScreen } from './table-screen.tsx';

/** `/t/ID`: the table for whoever has a seat, and the way in for whoever has an invitation. */
export function TablePage({ id, secrets }: { id: string; secrets: URLSearchParams }): ReactElement {
  const [recalling, setRecalling] = useState(() => seatsAt(id).length === 0);
  useEffect(() => {
    const wanted = new AbortController();
    if (recalling) void recallSeats(id, wanted.signal).then(() => setRecalling(false));
    return () => wanted.abort();
  }, [id, recalling]);
  if (recalling) return <Waiting />;

  const token = tokenFor(id, secrets);
  const invite = secrets.get('invite') ?? undefined;
  return token ? <Seated key={token} id={id} token={token} invite={invite} /> : <NoSeatPage id={id} invite={invite} />;
}

function Waiting({ offline }: { offline?: boolean }): ReactElement {
  return (
    <Page narrow>
      <p role="status">{offline ? 'The server cannot be reached. Trying again…' : 'Unrolling the scroll…'}</p>
    </Page>
  );
}

function Seated({ id, token, invite }: { id: string; token: string; invite?: string }): ReactElement {
  const connection = useMemo(() => new Connection(id, token), [id, token]);
  const status = useStore(connection.status);
  const view = useStore(connection.state)?.view;
  const name = view?.table.name;
  const { seat, role } = view?.me ?? {};
  const keeps = view !== undefined && isKeeper(view);
  const player = view?.seats[seat ?? '']?.name;

  useEffect(() => connection.open(), [connection]);
  useEffect(() => {
    if (name === undefined || seat === undefined || role === undefined || status !== 'live') return;
    // A keeper on a new device has no copy of the invitation, unless it came in the link.
    const copy = keeps && invite && !seatsAt(id)[0]?.invite ? { invite } : {};
    if (rememberTable({ id, token, name, role, seat, player, ...copy })) keepInCookie(id, token);
    sitIn(id, { seat, token });
  }, [id, token, name, role, seat, player, invite, keeps, status]);
  useEffect(() => {
    if (status !== 'unseated') return;
    forgetToken(token);
    // Another tab may have replaced the token. Never a different seat's: this screen could be one that all can see.
    const renewed = seatsAt(id).find((held) => held.seat === seat);
    if (seat !== undefined && renewed) sitIn(id, { seat, token: renewed.token });
  }, [id, token, seat, status]);

  if (status === 'unseated') return <NoSeatPage id={id} invite={invite} />;
  if (status === 'gone')
    return <DeadEnd title="There is no such table" text="It was deleted, or the address is wrong." />;
  if (!view) return <Waiting offline={status === 'offline'} />;
  return (
    <ConnectionContext value={connection}>
      <TableScreen />
    </ConnectionContext>
  );
}
