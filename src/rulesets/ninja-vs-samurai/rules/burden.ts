// NS-29: what a warrior carries, and what it takes off their Movement.
import { lookup, perSheet } from '../../../engine/kit.ts';
import type { Situation, Warrior } from '../game.ts';
import type { Item } from '../sheet.ts';

export const loadOf = perSheet((table: Situation, { sheet }: Warrior): number => {
  const weightOf = (id: string): number => lookup(table.entries<Item>('items'), id)?.weight ?? 0;
  let load = 0;
  for (const { weight = 0, count = 1, natural } of Object.values(sheet.weapons)) load += natural ? 0 : weight * count;
  for (const [id, count] of Object.entries(sheet.items)) load += weightOf(id) * count;
  // A key with spares is counted among the items already.
  for (const id of sheet.keys) load += lookup(sheet.items, id) ? 0 : weightOf(id);
  return load;
});

/** The weight beyond Carry. */
export function burdenOf(table: Situation, warrior: Warrior): number {
  return Math.max(0, loadOf(table, warrior) - Math.max(0, warrior.sheet.attributes.carry));
}
