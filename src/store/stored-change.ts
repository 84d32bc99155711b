// A change as it is kept in the log and in table files: a small record whole, and a large one as a patch.
import { z } from 'zod';
import { field } from '../engine/base/fields.ts';
import type { Change, Kind, StoredRecord } from '../engine/state/kinds.ts';
import { type Patch, patched, patchOf } from './patch.ts';

/** A record that is stored whole can be recalled without reading what came after it. */
const SMALL_BYTES = 256;
/** What a snapshot adds to each record's value, with an id of usual length. */
const WRAPPING_BYTES = 60;

export const recordKey = z.object({
  kind: field.id,
  id: z.string().refine((text) => text !== '__proto__'),
  v: z.int().min(1),
});

export const storedChangeSchema = recordKey.extend({
  before: z.unknown().optional(),
  after: z.unknown().optional(),
  /** The version of `before`, if the record was last stored in an older format. */
  beforeV: z.int().min(1).optional(),
  /** In place of `before` and `after`, with the bytes by which the record grew. */
  patch: z.looseObject({}).optional(),
  grew: z.int().optional(),
});

export type StoredChange = Omit<z.output<typeof storedChangeSchema>, 'kind' | 'patch'> & { kind: Kind; patch?: Patch };

/** A record in the format that it was stored in. With no value, it does not exist. */
export type RecordAsStored = Omit<StoredRecord, 'value'> & { value: unknown };

export function keyOf({ kind, id }: { kind: string; id: string }): string {
  return `${kind} ${id}`;
}

function bytesOfJson(json: string | undefined): number {
  return json === undefined ? 0 : WRAPPING_BYTES + Buffer.byteLength(json);
}

/** What a record counts for. */
export function bytesOf(value: unknown): number {
  return bytesOfJson(JSON.stringify(value));
}

/** `aged` is the record as it was last stored, if that was in an older format, which no patch could lead back to. */
export function encode({ kind, id, v, before, after }: Change, aged?: RecordAsStored): { text: string; grew: number } {
  const [old, fresh]: (string | undefined)[] = [JSON.stringify(aged?.value ?? before), JSON.stringify(after)];
  const [was, is] = [bytesOfJson(old), bytesOfJson(fresh)];
  const grew = is - was;
  const patch = !aged && Math.min(was, is) > SMALL_BYTES && patchOf(before, after);
  if (patch) {
    const text = JSON.stringify({ kind, id, v, patch, grew });
    if (Buffer.byteLength(text) < was + is) return { text, grew };
  }
  const values = `${old ? `,"before":${old}` : ''}${fresh ? `,"after":${fresh}` : ''}`;
  return { text: `${JSON.stringify({ kind, id, v, beforeV: aged?.v }).slice(0, -1)}${values}}`, grew };
}

export function growthOf({ before, after, grew }: StoredChange): number {
  return grew ?? bytesOf(after) - bytesOf(before);
}

function through(
  { kind, id, v, patch }: StoredChange,
  held: RecordAsStored | undefined,
  backwards: boolean,
): RecordAsStored {
  if (!patch || held?.v !== v) throw new Error(`A stored change does not fit the ${kind} record ${id}.`);
  return { kind, id, v, value: patched(held.value, patch, backwards) };
}

/** The record that a change leaves. `before` is needed for a patch. */
export function recordAfter(change: StoredChange, before?: RecordAsStored): RecordAsStored {
  const { kind, id, v, after, patch } = change;
  return patch ? through(change, before, false) : { kind, id, v, value: after };
}

/** The record that a change found. `after` is needed for a patch. */
export function recordBefore(change: StoredChange, after?: RecordAsStored): RecordAsStored {
  const { kind, id, v, before, beforeV = v, patch } = change;
  return patch ? through(change, after, true) : { kind, id, v: beforeV, value: before };
}
