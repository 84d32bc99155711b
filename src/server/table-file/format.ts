// A table file is gzipped JSON Lines: a header, then the pictures, then every commit in order. It holds no token.
// Files already written must open in every later release: a change here needs a new VERSION and a reader for the old.
import { z } from 'zod';
import { field } from '../../engine/fields.ts';
import { ID } from '../secrets.ts';

export const FORMAT = 'makimono-table';
export const VERSION = 1;
export const EXTENSION = '.makimono';

/** All that any version promises. */
export const labelSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  /** The release that wrote it. */
  makimono: z.string().max(40).optional(),
});

export const headerSchema = labelSchema.extend({
  ruleset: field.id,
  name: z.string(),
  pictures: z.int().min(0),
  commits: z.int().min(1),
});

export type Header = z.output<typeof headerSchema>;

const id = z.string().regex(ID);

export const pictureSchema = z.object({ picture: id, seat: id, base64: z.string() });

const line = z.looseObject({
  text: z.string(),
  roll: z.looseObject({ label: z.string(), total: z.number() }).optional(),
});

export const commitSchema = z.object({
  commit: z.object({
    seq: z.int(),
    id,
    at: z.int().min(0).max(8.64e15),
    seat: id,
    by: z.string(),
    type: field.id,
    told: z.array(z.looseObject({ to: z.array(z.string()), kind: z.string(), lines: z.array(line) })),
    undoes: z.object({ seq: z.int32().min(1), id }).optional(),
  }),
  changes: z.array(
    z.object({
      kind: field.id,
      id: z.string().refine((text) => text !== '__proto__'),
      v: z.int().min(1),
      before: z.unknown().optional(),
      after: z.unknown().optional(),
    }),
  ),
});
