// What a character can hold and buy.
import { hintOf, iconFor, lookup, nameOf, type Offer, titleOf, waresOnSale } from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { isWielded } from '../rules/attack.ts';
import { holdableBy, itemName } from '../rules/hands.ts';
import { waresOf } from '../rules/shop.ts';
import { HANDS } from '../sheet.ts';

/** Takes an item in hand, and puts away what is in the way. */
function holdingWith({ sheet }: Ninja, id: string): string[] {
  if (lookup(sheet.weapons, id)?.twoHanded) return [id, id];
  const [first, second] = sheet.holding;
  return [...(first === second ? [] : sheet.holding), id].slice(-HANDS);
}

export function handOffers(table: Situation, ninja: Ninja): Offer[] {
  const { id: actor, sheet } = ninja;
  const shared = { group: 'Fight', icon: 'hand', inputs: [] } satisfies Partial<Offer>;
  const equip = (id: string, label: string, noun: string, holding: string[]): Offer => {
    return { ...shared, id, label, hint: 'minor', verb: 'hold', noun, command: { type: 'equip', actor, holding } };
  };
  const takes = holdableBy(table, ninja)
    .filter((id) => (lookup(sheet.weapons, id) ? !isWielded(ninja, id) : !sheet.holding.includes(id)))
    .map((id) => ({
      ...equip(`hold:${id}`, `Hold ${itemName(table, ninja, id)}`, id, holdingWith(ninja, id)),
      item: id,
    }));
  return [...takes, ...(sheet.holding.length ? [equip('free-hands', 'Free both hands', 'nothing', [])] : [])];
}

/** ER-17: the shop, lowest rank first. */
export function shopOffers(table: Situation, { id: actor }: Ninja): Offer[] {
  const sold = new Set(waresOnSale(table).map(({ id }) => id));
  return waresOf(table)
    .filter(({ id }) => sold.has(id))
    .map((ware) => ({
      id: `buy:${ware.id}`,
      label: nameOf(ware.id, ware),
      group: 'Shop',
      repeats: true,
      icon: 'coin',
      entryIcon: iconFor(ware.damage ? 'weapon' : 'item', nameOf(ware.id, ware), ware),
      hint: hintOf(
        `${ware.price} ryo`,
        ware.rank && titleOf(ware.rank),
        ware.damage && `${ware.damage}`,
        ware.description,
      ),
      verb: 'buy',
      noun: ware.id,
      command: { type: 'buy', actor, item: ware.id },
      inputs: [],
    }));
}
