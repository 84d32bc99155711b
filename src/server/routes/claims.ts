import { z } from 'zod';
import { field } from '../../engine/base/fields.ts';
import { keeperOf } from '../../engine/state/keeper.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { ClaimState, PlayerSeat } from '../base/protocol.ts';
import { type Api, forGuests, tableParams } from '../http/api.ts';
import { answerClaim, claimOf, claimsAt, makeClaim, stateOfClaim } from '../tables/claims.ts';

const secret = z.string().max(200);

export function claimRoutes(api: Api): void {
  const { lobby } = api;
  const { store } = lobby.host;
  const guests = forGuests(api);

  api.post(
    '/api/tables/:id/players',
    {
      config: guests,
      schema: { summary: 'The seats that can be asked for', params: tableParams, body: z.object({ invite: secret }) },
    },
    async ({ params: { id }, body }): Promise<PlayerSeat[]> => {
      const seats = (await lobby.admitGuest(id, body.invite)).table.records.all('seat');
      return [...seats].flatMap(([seat, { name, role }]) => (role === 'player' ? { seat, name } : []));
    },
  );

  api.post(
    '/api/tables/:id/claims',
    {
      config: guests,
      schema: {
        summary: "Asks for a player's seat back. The token opens it once the GM has granted that",
        params: tableParams,
        body: z.object({ invite: secret, seat: field.id }),
        response: { 200: z.object({ token: z.string(), code: z.string().describe('The GM is shown it too') }) },
      },
    },
    async ({ params: { id }, body }) => {
      const claim = await makeClaim(await lobby.admitGuest(id, body.invite), body.seat);
      await lobby.seatsChanged(id);
      return claim;
    },
  );

  api.post(
    '/api/tables/:id/claim',
    {
      config: guests,
      schema: {
        summary: "How one's own claim stands. With `withdraw`, one that is waiting ends",
        params: tableParams,
        body: z.object({ token: secret, withdraw: z.boolean().optional() }),
      },
    },
    async ({ params: { id }, body: { token, withdraw } }): Promise<{ state: ClaimState }> => {
      const room = await lobby.admitClaimant(id, token);
      const withdrawn = room && withdraw && (await claimOf(room, token));
      if (withdrawn) {
        await store.seats.removeClaim(withdrawn);
        await lobby.seatsChanged(id);
      }
      return { state: room ? await stateOfClaim(room, token) : 'ended' };
    },
  );

  api.get(
    '/api/tables/:id/claims',
    { config: { access: 'keeper' }, schema: { summary: 'Who is asking for a seat back' } },
    ({ caller }) => claimsAt(caller.room),
  );

  api.post(
    '/api/tables/:id/claims/:claim',
    {
      config: { access: 'keeper' },
      schema: {
        summary: "Answers a claim. A grant ends the seat's other links, and the table is told",
        params: tableParams.extend({ claim: z.string() }),
        body: z.object({ grant: z.boolean() }),
      },
    },
    async ({ caller: { room }, params: { claim }, body }) => {
      const seat = await answerClaim(room, claim, body.grant);
      const name = seat && room.table.records.get('seat', seat)?.name;
      await lobby.seatsChanged(room.id);
      const { records, ruleset } = room.table;
      const keeper = keeperOf(records);
      const giver = keeper === GM ? `The ${ruleset.terms.gm}` : records.get('seat', keeper)?.name;
      if (name) await room.announce(`${giver} has given ${name}'s seat to a new device.`);
      return { ok: true };
    },
  );
}
