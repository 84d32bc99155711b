import { type ReactElement, useCallback, useState } from 'react';
import { readStored, writeStored } from '../ui/state/browser-storage.ts';
import { ClaimPage, type MyClaim } from './claim-page.tsx';
import { DeadEnd } from './dead-end.tsx';
import { JoinPage } from './join-page.tsx';
import { OldSeatLink } from './old-seat-link.tsx';

const NO_SEAT = 'Open an invitation to this table. With it you can take a new seat, or ask for your old one back.';

/** What somebody with no seat sees. A claim is kept in the browser, since its answer can take days. */
export function NoSeatPage({ id, invite }: { id: string; invite?: string }): ReactElement {
  const key = `makimono.claim.${id}`;
  const [claim, setClaim] = useState(() => readStored<MyClaim>(key));
  const keep = useCallback(
    (made?: MyClaim): void => {
      writeStored(key, made);
      setClaim(made);
    },
    [key],
  );
  if (claim) return <ClaimPage id={id} claim={claim} onOver={keep} />;
  if (invite) return <JoinPage id={id} invite={invite} onClaim={keep} />;
  return (
    <DeadEnd title="You have no seat here" text={NO_SEAT}>
      <OldSeatLink id={id} />
    </DeadEnd>
  );
}
