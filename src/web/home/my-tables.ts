// The seats that this browser holds. There are no accounts: a token is the seat.

import type { Role } from '../../engine/state/kinds.ts';
import type { CreatedTable } from '../../server/base/protocol.ts';
import { storedUnder, writeStored } from '../ui/state/browser-storage.ts';
import { Store } from '../ui/state/store.ts';

export interface MyTable {
  id: string;
  token: string;
  name: string;
  role: Role;
  visited: number;
  /** Absent in what the first release stored, until the next visit. */
  seat?: string;
  /** The seat's name, which tells two at one table apart. */
  player?: string;
  /** The keeper's copy: the server cannot show it again. */
  invite?: string;
}

/** The table that is opened next shows its invitation at once. */
export const inviteOnArrival = new Store(false);

const PREFIX = 'makimono.table.v1.';

/** The last visited first. */
export function myTables(): MyTable[] {
  return storedUnder<MyTable>(PREFIX)
    .map(({ value }) => value)
    .sort((a, b) => b.visited - a.visited);
}

/** The one that the table's plain address opens comes first: the GM's, or else the last visited. */
export function seatsAt(id: string): MyTable[] {
  const seats = myTables().filter((table) => table.id === id);
  return seats.sort((a, b) => Number(b.role === 'gm') - Number(a.role === 'gm'));
}

/** A display is not kept, nor a player's link that the GM tries out. False for those. */
export function rememberTable(table: Omit<MyTable, 'visited'> & { seat: string }): boolean {
  const { id, seat, role, token } = table;
  const held = seatsAt(id);
  const old = held.find((one) => one.seat === seat || one.token === token || (one.role === 'gm' && role === 'gm'));
  if (role === 'display' || (!old && role !== 'gm' && held[0]?.role === 'gm')) return false;
  if (old) forgetToken(old.token);
  writeStored(`${PREFIX}${id}.${seat}`, { ...old, ...table, visited: Date.now() });
  return true;
}

/** For a table that this browser has just made or imported. */
export function rememberCreated({ id, token, invite, seat }: CreatedTable, name: string): void {
  rememberTable({ id, token, invite, name, role: seat === undefined ? 'gm' : 'player', seat: seat ?? 'gm' });
}

export function forgetToken(token: string): void {
  for (const { key, value } of storedUnder<MyTable>(PREFIX)) if (value.token === token) writeStored(key, undefined);
}

export function forgetTable(id: string): void {
  for (const { token } of seatsAt(id)) forgetToken(token);
}
