import type { CreatedTable } from '../../server/base/protocol.ts';
import { goTo } from '../navigation.ts';
import { inviteOnArrival, rememberCreated } from './my-tables.ts';

/** Keeps the seat at a table that this browser has just made or imported, and goes there. */
export function openCreated(table: CreatedTable, name: string, { toInvite = false } = {}): void {
  rememberCreated(table, name);
  inviteOnArrival.set(toInvite);
  goTo(`/t/${table.id}`);
}
