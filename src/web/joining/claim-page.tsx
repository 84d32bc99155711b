import { type ReactElement, useEffect, useState } from 'react';
import type { ClaimState, MadeClaim, PlayerSeat } from '../../server/base/protocol.ts';
import { api, Refused } from '../connection/api.ts';
import { rememberTable } from '../home/my-tables.ts';
import { Page } from '../home/page.tsx';
import { sitIn } from '../home/tab-seat.ts';
import { Button } from '../ui/button.tsx';
import { useBusy } from '../ui/state/use-busy.ts';

export interface MyClaim extends MadeClaim, PlayerSeat {
  table: string;
  /** What this game calls its GM. */
  gm: string;
}

const POLL_MS = 2_000;

async function stateOf(id: string, token: string, withdraw = false): Promise<ClaimState> {
  try {
    return (await api<{ state: ClaimState }>(`tables/${id}/claim`, { body: { token, withdraw } })).state;
  } catch (error) {
    if (error instanceof Refused && error.failure.code === 'not-found') return 'ended';
    throw error;
  }
}

/** Waits for the GM to give a seat back. */
export function ClaimPage({ id, claim, onOver }: { id: string; claim: MyClaim; onOver(): void }): ReactElement {
  const [state, setState] = useState<ClaimState>('waiting');
  const [busy, run] = useBusy();
  const { token, seat, name, table, gm, code } = claim;

  useEffect(() => {
    if (state !== 'waiting') return;
    // A failure is only a longer wait.
    const ask = (): unknown => stateOf(id, token).then(setState, () => {});
    const timer = setInterval(ask, POLL_MS);
    ask();
    return () => clearInterval(timer);
  }, [id, token, state]);
  useEffect(() => {
    if (state !== 'granted') return;
    rememberTable({ id, token, seat, name: table, role: 'player' });
    sitIn(id, { seat, token });
    onOver();
  }, [id, token, seat, table, state, onOver]);

  async function withdraw(): Promise<void> {
    // It may have been granted just now, and then its token is the seat's only one.
    if ((await stateOf(id, token, true)) === 'granted') setState('granted');
    else onOver();
  }

  return (
    <Page narrow>
      <div className="hanging-scroll stack">
        <p className="eyebrow">{table}</p>
        {state === 'ended' ? (
          <>
            <h1>The seat was not given back</h1>
            <p role="status">
              The {gm} said no, or has replaced the invitation. You can ask again, or take a new seat.
            </p>
            <Button onClick={() => onOver()}>Go back</Button>
          </>
        ) : (
          <>
            <h1>Waiting for the {gm}</h1>
            <p role="status">
              You have asked for {name}'s seat. So that the {gm} knows it is you, tell them this number:
            </p>
            <p className="claim-code">{code}</p>
            <p className="soft">You can close this page and come back later.</p>
            <Button disabled={busy} onClick={() => run(withdraw)}>
              Never mind
            </Button>
          </>
        )}
      </div>
    </Page>
  );
}
