import { GM, ONLY } from './kinds.ts';
import type { Records } from './records.ts';

/** The seat that invites to a table, saves it and deletes it: the GM's, or with no GM that of whoever opened it. */
export function keeperOf(records: Records): string {
  return records.get('settings', ONLY)?.solo?.opener ?? GM;
}
