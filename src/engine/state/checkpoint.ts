// With no GM: the copies of records that a lost scene goes back to.
import type { Kind } from './kinds.ts';
import { versionOf } from './migrations.ts';
import type { Records } from './records.ts';

export function keepRecord(records: Records, kind: Kind, id: string): void {
  records.put('checkpoint', `${kind}/${id}`, { kind, id, v: versionOf(kind), value: records.get(kind, id) });
}

/** Whether a character has joined since the scene began. */
export function isNewcomer(records: Records, id: string): boolean {
  return !records.get('checkpoint', `token/${id}`);
}

/** A lost scene gives a newcomer back as they are now. Not their place, since another may have begun there. */
export function keepNewcomer(records: Records, id: string): void {
  for (const kind of ['profile', 'sheet', 'vitals'] as const) keepRecord(records, kind, id);
}
