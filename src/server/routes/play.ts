import { z } from 'zod';
import { viewOf } from '../../engine/view/seat-view.ts';
import type { Api } from '../http/api.ts';
import { described } from '../http/openapi.ts';
import { answerQuery } from '../queries/queries.ts';

const view = z.looseObject({ characters: z.record(z.string(), z.looseObject({ name: z.string(), side: z.string() })) });

const reply = z.looseObject({
  total: z.number().optional().describe("The actor's own final total"),
  success: z.boolean().optional(),
  pending: z.looseObject({ id: z.string() }).optional().describe('The action waits for an `answer` to this'),
});

export function playRoutes(api: Api): void {
  api.get(
    '/api/tables/:id',
    { config: { access: 'seat' }, schema: { summary: "This seat's view", response: { 200: view } } },
    ({ caller: { room, seat } }) => viewOf(room.table, seat),
  );

  api.post(
    '/api/tables/:id/commands',
    {
      config: { access: 'player' },
      schema: {
        summary: 'Carries out a command, and answers once it is on disk',
        description: 'The same `id` from the same seat gets the same answer and changes nothing.',
        body: described.command,
        response: { 200: reply },
      },
    },
    ({ caller: { room, seat, link }, body }) => room.send(seat, body, { since: link.since }),
  );

  api.post(
    '/api/tables/:id/queries',
    { config: { access: 'seat' }, schema: { summary: 'Asks something, and changes nothing', body: described.query } },
    async ({ caller, body }, reply) =>
      reply.type('application/json').send(JSON.stringify((await answerQuery(caller, body)) ?? null)),
  );
}
