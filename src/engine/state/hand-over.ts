import { lookup } from '../base/json.ts';
import { type Control, GM } from './kinds.ts';
import type { Records } from './records.ts';

function holderOf({ seat = GM, open }: Control): string {
  return open ? GM : seat;
}

/** With no GM, a character changes hands. A player's notes on it are kept until they pick it again. */
export function handOver(records: Records, id: string, next: Control): void {
  const last = records.get('control', id) ?? {};
  const kept = { ...last.notes, [holderOf(last)]: records.get('profile', id)?.notes ?? '' };
  records.put('control', id, { ...next, notes: kept });
  records.update('profile', id, { notes: lookup(kept, holderOf(next)) ?? lookup(kept, GM) ?? '' });
}
