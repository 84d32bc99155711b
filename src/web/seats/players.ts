import type { View } from '../../engine/view/types.ts';

export function playersOf({ seats }: View): { seat: string; name: string }[] {
  return Object.entries(seats).flatMap(([seat, { name, role }]) => (role === 'player' ? { seat, name } : []));
}

/** The GM first, and then by name. At a table with no GM, that seat is nobody's. */
export function seatedAt({ seats, solo }: View): [id: string, seat: View['seats'][string]][] {
  return Object.entries(seats)
    .filter(([, { role }]) => !solo || role !== 'gm')
    .sort(([, a], [, b]) => Number(b.role === 'gm') - Number(a.role === 'gm') || a.name.localeCompare(b.name));
}
