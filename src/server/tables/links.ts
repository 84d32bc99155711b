// A link is one token to a seat. Whatever adds or ends links waits its turn, so that an ended one can make no more.

import { forbid, invalid } from '../../engine/base/refusal.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { TokenRow } from '../../store/schema.ts';
import { Denial, deny } from '../base/failure.ts';
import { issueToken } from '../base/secrets.ts';
import type { Caller } from './caller.ts';
import type { Room } from './room.ts';

const ENDED = 'This link to the seat has been ended.';

/** All of the table's, if the asker's own is still among them. */
async function liveLinks({ room, link }: Caller): Promise<TokenRow[]> {
  const links = await room.host.store.seats.tokens(room.id);
  return links.some(({ hash }) => hash === link.hash) ? links : deny('unauthorized', ENDED);
}

/** The `since` of a link that the GM grants now. The GM could be the one who opens it. */
export async function grantedSince(room: Room): Promise<number> {
  return (await room.host.store.commits.head(room.id)) ?? room.table.seq;
}

export function addLink(caller: Caller, seat: string): Promise<string> {
  const { room, seat: own, link } = caller;
  const { store, limits } = room.host;
  if (seat !== own && own !== GM) forbid('seat: you can only ask for a link to your own seat.');
  return room.inTurn(async () => {
    const { role, name } = room.table.records.get('seat', seat) ?? invalid(`seat: there is no seat "${seat}".`);
    const held = (await liveLinks(caller)).filter((other) => other.seat === seat).length;
    if (seat !== own && role === 'player' && held > 0)
      forbid(`seat: ${name} already has a link. If it is lost, they can ask for the seat back with the invitation.`);
    if (held >= limits.tokensASeat)
      deny('too-large', `A seat may have ${limits.tokensASeat} links. End the others to make a new one.`);
    return issueToken(store, room.id, seat, seat === own ? link.since : await grantedSince(room));
  });
}

export function endOtherLinks(caller: Caller): Promise<void> {
  return caller.room.inTurn(async () => {
    await liveLinks(caller);
    await caller.room.host.store.seats.removeOtherTokens(caller.link);
  });
}

/** Call it in the room's turn. */
export async function dismissEndedLinks(room: Room): Promise<void> {
  const live = new Set((await room.host.store.seats.tokens(room.id)).map(({ hash }) => hash));
  room.broadcaster.dismissAll(new Denial('unauthorized', ENDED), ({ linkHash = '' }) => !live.has(linkHash));
}
