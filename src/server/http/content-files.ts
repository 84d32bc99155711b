// What the routes for packs, missions and rosters share.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Source } from '../../content/files/source.ts';
import { startersOf } from '../../content/mission/shipped.ts';
import type { Reading } from '../../content/pack/pack.ts';
import { packsOf } from '../../engine/state/packs.ts';
import type { Caller } from '../tables/caller.ts';
import { fileOf } from './api.ts';
import { fileBody } from './openapi.ts';

export const named = z.object({
  name: z.string().max(255).default('file').describe("The file's name, for its format and its faults"),
  encoding: z.string().max(40).optional().describe('Of a file that is not Unicode, such as `windows-1252`'),
});
export const upload = { ...fileBody, querystring: named };
const TYPES = {
  csv: 'text/csv',
  tsv: 'text/tab-separated-values',
  json: 'application/json',
  yaml: 'application/yaml',
  zip: 'application/zip',
};

export function sourceOf(request: FastifyRequest & { query: { name: string; encoding?: string } }): Source {
  return { name: request.query.name, bytes: fileOf(request), encoding: request.query.encoding };
}

/** A file may borrow from the table's own packs, and from the starter pack even if the GM has removed it. */
export function readingAt({ room: { table } }: Caller): Reading {
  const own = packsOf(table.records).map(([, pack]) => pack);
  return { games: [table.ruleset], base: (ruleset) => [...startersOf(ruleset), ...own] };
}

export function download(
  reply: FastifyReply,
  name: string,
  format: keyof typeof TYPES,
  contents: string | Uint8Array,
): FastifyReply {
  reply.header('content-disposition', `attachment; filename="${name}.${format}"`);
  return reply.type(format === 'zip' ? TYPES.zip : `${TYPES[format]}; charset=utf-8`).send(contents);
}
