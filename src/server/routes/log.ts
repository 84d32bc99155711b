import { z } from 'zod';
import type { Api } from '../api.ts';
import { pageAfter } from '../log-pages.ts';

const page = z.object({
  entries: z.array(z.looseObject({ id: z.string(), at: z.number(), by: z.string(), text: z.string() })),
  next: z.string().nullable().describe('The `after` of the next page; null on the last'),
});

export function logRoutes(api: Api): void {
  api.get(
    '/api/tables/:id/log',
    {
      config: { access: 'seat' },
      schema: {
        summary: 'The log as this seat may see it, oldest first',
        querystring: z.object({ after: z.string().optional().describe("An entry's id") }),
        response: { 200: page },
      },
    },
    ({ sitting, query }) => pageAfter(sitting, query.after),
  );
}
