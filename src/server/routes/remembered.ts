// A browser's spare copy of its seats, in cookies, which outlast the storage that Safari clears after a week.
//
// A cookie opens no route. All it can do is give its token back, to a page of this server's own origin. Browsers send
// cookies to every port of a host, so these have the table's id in their path: another port cannot guess it.
import cookie, { type CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalid } from '../../engine/base/refusal.ts';
import { Denial } from '../base/failure.ts';
import type { RememberedSeat } from '../base/protocol.ts';
import { hashOf, ID } from '../base/secrets.ts';
import { type Api, forGuests } from '../http/api.ts';
import { bearerOf } from '../http/guards.ts';

const PREFIX = 'makimono-seat-';
/** The longest that browsers allow. Each visit renews it. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

/** The guards have refused any other site's Origin. One that is missing proves nothing. */
function attributesFor({ headers: { origin } }: FastifyRequest, table: string): CookieSerializeOptions {
  if (origin === undefined) invalid("Origin: cookies are only for this server's own pages.");
  const path = `/api/tables/${table}/remembered`;
  return { path, httpOnly: true, sameSite: 'strict', secure: origin.startsWith('https:') };
}

export async function rememberedRoutes(api: Api): Promise<void> {
  const { lobby } = api;
  await api.register(cookie);

  /** Undefined if it opens nothing any more. */
  async function seatOf(table: string, token: string): Promise<RememberedSeat | undefined> {
    try {
      const { room, seat } = await lobby.admit(table, token);
      const seated = room.table.records.get('seat', seat);
      return (
        seated && { seat, token, role: seated.role, player: seated.name, name: room.table.situation().settings.name }
      );
    } catch (thrown) {
      if (thrown instanceof Denial && ['unauthorized', 'not-found'].includes(thrown.failure.code)) return undefined;
      throw thrown;
    }
  }

  api.put(
    '/api/tables/:id/remembered',
    { config: { access: 'player' }, schema: { summary: 'Keeps this token in a cookie, one for each seat' } },
    (request, reply) => {
      const { room, seat } = request.caller;
      const attributes = { ...attributesFor(request, room.id), maxAge: LIFE_SECONDS };
      reply.setCookie(PREFIX + hashOf(seat).slice(0, 12), bearerOf(request) ?? '', attributes);
      return { ok: true };
    },
  );

  api.post(
    '/api/tables/:id/remembered',
    {
      config: forGuests(api),
      schema: {
        summary: "The seats that this browser's cookies hold",
        params: z.object({ id: z.string().regex(ID) }),
      },
    },
    async (request, reply): Promise<RememberedSeat[]> => {
      const attributes = attributesFor(request, request.params.id);
      const seats: RememberedSeat[] = [];
      for (const [name, token = ''] of Object.entries(request.cookies)) {
        if (!name.startsWith(PREFIX)) continue;
        const seat = await seatOf(request.params.id, token);
        if (seat) seats.push(seat);
        else reply.clearCookie(name, attributes);
      }
      return seats;
    },
  );
}
