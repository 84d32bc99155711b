import { z } from 'zod';
import { field } from '../../engine/base/fields.ts';
import { PARTY, type Role } from '../../engine/state/kinds.ts';
import { faceOf } from '../../engine/state/looks.ts';
import type { Invitation } from '../base/protocol.ts';
import { hashOf, issueToken, newId, newSecret } from '../base/secrets.ts';
import { type Api, forGuests, tableParams } from '../http/api.ts';
import { addLink, endOtherLinks } from '../tables/links.ts';
import type { Room } from '../tables/room.ts';

const invitation = z.object({ invite: z.string().max(200) });
const seated = z.object({ seat: z.string(), token: z.string() });

/** The token is stored first: without its seat it opens nothing, whereas a seat without a token would be stuck. */
async function addSeat(room: Room, name: string, role: Exclude<Role, 'gm'>): Promise<z.output<typeof seated>> {
  room.requireFreeSeat();
  const seat = newId();
  const token = await issueToken(room.host.store, room.id, seat);
  await room.sit(seat, name, role);
  return { seat, token };
}

export function seatRoutes(api: Api): void {
  const { lobby } = api;
  const { store } = lobby.host;
  const guests = forGuests(api);

  api.post(
    '/api/tables/:id/invitation',
    { config: guests, schema: { summary: 'What an invitation is to', params: tableParams, body: invitation } },
    async ({ params: { id }, body }): Promise<Invitation> => {
      const table = (await lobby.admitGuest(id, body.invite)).table.situation();
      const { name, ruleset } = table.settings;
      const heroes = table
        .everyone()
        .flatMap(({ id, profile }) =>
          table.records.get('control', id)?.open && profile.side === PARTY && !profile.gmOnly
            ? { name: profile.name, face: faceOf(profile) }
            : [],
        );
      return { name, ruleset, heroes: heroes.length > 0 ? heroes.slice(0, 12) : undefined };
    },
  );

  api.post(
    '/api/tables/:id/seats',
    {
      config: guests,
      schema: {
        summary: "Takes a player's seat",
        params: tableParams,
        body: invitation.extend({ name: field.name }),
        response: { 200: seated },
      },
    },
    async ({ params: { id }, body }) => addSeat(await lobby.admitGuest(id, body.invite), body.name, 'player'),
  );

  api.post(
    '/api/tables/:id/displays',
    { config: { access: 'keeper' }, schema: { summary: 'Seats a shared display', response: { 200: seated } } },
    ({ caller }) => addSeat(caller.room, 'Shared display', 'display'),
  );

  api.post(
    '/api/tables/:id/invite',
    { config: { access: 'keeper' }, schema: { summary: 'Replaces the invitation', response: { 200: invitation } } },
    async ({ caller }) => {
      const invite = newSecret();
      await store.seats.setInvite(caller.room.id, hashOf(invite));
      await lobby.seatsChanged(caller.room.id);
      return { invite };
    },
  );

  api.post(
    '/api/tables/:id/tokens',
    {
      config: { access: 'player' },
      schema: {
        summary: "Another token for one's own seat. The GM may name a display, or a `seat` that came in an import",
        body: z.object({ seat: field.id.optional() }),
        response: { 200: seated },
      },
    },
    async ({ caller, body: { seat = caller.seat } }) => ({ seat, token: await addLink(caller, seat) }),
  );

  api.post(
    '/api/tables/:id/tokens/end-others',
    { config: { access: 'player' }, schema: { summary: "Ends this seat's other tokens, and closes their sockets" } },
    async ({ caller }) => {
      await endOtherLinks(caller);
      await lobby.seatsChanged(caller.room.id);
      return { ok: true };
    },
  );
}
