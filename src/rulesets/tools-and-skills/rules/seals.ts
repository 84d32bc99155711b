// TS-29: what seals stop. They are resisted as stuns are.
import { type Obstacle, titleOf } from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { ELEMENTS, type Jutsu } from '../sheet.ts';

const rule = 'TS-29';

/** It names an element, or does damage of one of the five or of a pack's. */
function isElemental(table: Situation, { element, damageType, zone, eachTurn }: Jutsu): boolean {
  if (element !== undefined) return true;
  const packed = Object.entries(table.entries<{ name?: string }>('elements'));
  const elements = [...ELEMENTS, ...packed.flatMap(([id, { name = titleOf(id) }]) => [id, name])];
  const types = [damageType, zone?.damageType, eachTurn?.damageType].map((type) => type?.toLowerCase());
  return elements.some((one) => types.includes(one.toLowerCase()));
}

/** What forbids any use of chakra. */
export function chakraSeals(user: Ninja): Obstacle[] {
  return user.has('seal-chakra') ? [{ rule, message: `${user.name}'s chakra is sealed.` }] : [];
}

export function sealsOn(table: Situation, user: Ninja, jutsu: Jutsu): Obstacle[] {
  return user.has('seal-elemental') && isElemental(table, jutsu)
    ? [{ rule, message: `${user.name}'s elemental jutsu are sealed.` }]
    : chakraSeals(user);
}
