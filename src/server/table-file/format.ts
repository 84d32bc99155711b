// A table file is gzipped JSON Lines: a header, the pictures, the table's records, and every commit in order. It holds
// no token. Version 1 had no records and no patches: its commits had to be sound from the first to give the table.
// Files already written must open in every later release: a change here needs a new VERSION and a reader for the old.
import { z } from 'zod';
import { field } from '../../engine/base/fields.ts';
import { logVersionSchema } from '../../engine/state/schemas/lines.ts';
import { recordKey } from '../../store/stored-change.ts';
import { ID } from '../base/secrets.ts';

export const FORMAT = 'makimono-table';
export const VERSION = 2;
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
  records: z.int().min(0).optional(),
  commits: z.int().min(1),
});

export type Header = z.output<typeof headerSchema>;

const id = z.string().regex(ID);

export const pictureSchema = z.object({ picture: id, seat: id, base64: z.string() });

export const recordSchema = z.object({ record: recordKey.extend({ value: z.unknown() }) });

export const accountSchema = z.object({
  seq: z.int(),
  id,
  at: z.int().min(0).max(8.64e15),
  seat: id,
  by: z.string(),
  type: field.id,
  told: z.array(logVersionSchema),
  undoes: z.object({ seq: z.int32().min(1), id, earlier: z.array(z.int32().min(1)).optional() }).optional(),
});
