import type { View } from '../../engine/view/types.ts';

export function playersOf({ seats }: View): { seat: string; name: string }[] {
  return Object.entries(seats).flatMap(([seat, { name, role }]) => (role === 'player' ? { seat, name } : []));
}
