// The seats that this browser holds. There are no accounts: a token is the seat.
import type { Role } from '../../engine/kinds.ts';

export interface MyTable {
  id: string;
  token: string;
  name: string;
  role: Role;
  visited: number;
  /** The GM's copy: the server cannot show it again. */
  invite?: string;
}

const PREFIX = 'makimono.table.v1.';

export function myTable(id: string): MyTable | undefined {
  return JSON.parse(localStorage.getItem(PREFIX + id) ?? 'null') ?? undefined;
}

/** The last visited first. */
export function myTables(): MyTable[] {
  return Object.keys(localStorage)
    .flatMap((key) => (key.startsWith(PREFIX) ? (myTable(key.slice(PREFIX.length)) ?? []) : []))
    .sort((a, b) => b.visited - a.visited);
}

/** A display, or a player's link tried out by the GM, must not take the place of this browser's own seat. */
export function rememberTable(table: Omit<MyTable, 'visited'>): void {
  const old = myTable(table.id);
  if (table.role === 'display' || (old?.role === 'gm' && table.role !== 'gm')) return;
  localStorage.setItem(PREFIX + table.id, JSON.stringify({ ...old, ...table, visited: Date.now() }));
}

export function forgetTable(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

/** A token from a link belongs to its tab, and outlives the link in the address bar. */
export function tokenFor(id: string, linked: string | null): string | undefined {
  if (linked) sessionStorage.setItem(PREFIX + id, linked);
  return sessionStorage.getItem(PREFIX + id) ?? myTable(id)?.token;
}

export function forgetToken(id: string, token: string): void {
  sessionStorage.removeItem(PREFIX + id);
  if (myTable(id)?.token === token) forgetTable(id);
}
