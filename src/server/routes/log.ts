import { z } from 'zod';
import { GM } from '../../engine/kinds.ts';
import type { Api } from '../api.ts';
import { copyLog, copySchema } from '../log-copy.ts';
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
        querystring: z.object({
          after: z.string().optional().describe("An entry's id"),
          format: copySchema.shape.format.optional().describe('Gives the log as plain text in this markup'),
          span: copySchema.shape.span.default('all').describe('With `format`'),
          secrets: z.stringbool().optional().describe("With `format`. A GM's copy is the party's unless this is true"),
        }),
        response: { 200: page },
      },
    },
    async ({ sitting, query }, reply) => {
      const { after, format, span, secrets = sitting.seat !== GM } = query;
      if (format === undefined) return pageAfter(sitting, after);
      const [text] = await copyLog(sitting, { format, span, secrets, discord: false });
      return reply.type('text/plain; charset=utf-8').send(text);
    },
  );
}
