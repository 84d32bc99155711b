// What a character can hold, buy and be given.
import { type Input, lookup, nameOf, type Offer, titleOf } from '../../engine/kit.ts';
import { isWielded } from './attack.ts';
import type { Ninja, Table } from './game.ts';
import { belongingsOf, itemName } from './hands.ts';
import { HANDS, type Technique } from './sheet.ts';
import { waresOf } from './shop.ts';

/** Takes an item in hand, and puts away what is in the way. */
function holdingWith({ sheet }: Ninja, id: string): string[] {
  if (lookup(sheet.weapons, id)?.twoHanded) return [id, id];
  const [first, second] = sheet.holding;
  return [...(first === second ? [] : sheet.holding), id].slice(-HANDS);
}

export function handOffers(table: Table, ninja: Ninja): Offer[] {
  const { id: actor, sheet } = ninja;
  const shared = { group: 'Fight', icon: 'hand', inputs: [] } satisfies Partial<Offer>;
  const equip = (id: string, label: string, noun: string, holding: string[]): Offer => {
    return { ...shared, id, label, hint: 'minor', verb: 'hold', noun, command: { type: 'equip', actor, holding } };
  };
  const takes = belongingsOf(ninja)
    .filter((id) => (lookup(sheet.weapons, id) ? !isWielded(ninja, id) : !sheet.holding.includes(id)))
    .map((id) => equip(`hold:${id}`, `Hold ${itemName(table, ninja, id)}`, id, holdingWith(ninja, id)));
  const drops = [...new Set(sheet.holding)].map((item) => ({
    ...shared,
    id: `drop:${item}`,
    label: `Drop ${itemName(table, ninja, item)}`,
    hint: 'free',
    verb: 'drop',
    noun: item,
    command: { type: 'drop', actor, item },
  }));
  return [...takes, ...(drops.length ? [equip('free-hands', 'Free both hands', 'nothing', [])] : []), ...drops];
}

/** ER-17: the shop, lowest rank first. */
export function shopOffers(table: Table, { id: actor }: Ninja): Offer[] {
  return waresOf(table).map((ware) => ({
    id: `buy:${ware.id}`,
    label: nameOf(ware.id, ware),
    group: 'Shop',
    repeats: true,
    icon: 'coin',
    hint: [`${ware.price} ryo`, ware.rank && titleOf(ware.rank), ware.damage, ware.description]
      .filter(Boolean)
      .join(' · '),
    verb: 'buy',
    noun: ware.id,
    command: { type: 'buy', actor, item: ware.id },
    inputs: [],
  }));
}

/** ER-3. */
export function markOffer({ id: actor, sheet }: Ninja): Offer {
  return {
    id: 'not-to-be-killed',
    label: sheet.notToBeKilled ? 'Allow death again' : 'Mark as not to be killed',
    group: 'Other',
    icon: 'shield',
    verb: 'spare',
    command: { type: 'edit-sheet', actor, sheet: { notToBeKilled: !sheet.notToBeKilled } },
    inputs: [],
  };
}

/** ER-2. With no `target`, the GM picks one. */
export function rewardOffers(table: Table, target?: Ninja): Offer[] {
  const whom: Input[] = target ? [] : [{ field: 'target', label: 'For', kind: 'character', among: 'anyone' }];
  const offer = (noun: string, label: string, icon: Offer['icon'], input: Input): Offer => ({
    id: `reward:${noun}`,
    label,
    group: 'Rewards',
    icon,
    verb: 'reward',
    reward: true,
    noun,
    gmOnly: true,
    command: { type: 'reward', ...(target && { target: target.id }) },
    inputs: [...whom, input],
  });
  const options = Object.entries(table.entries<Technique>('techniques')).map(([value, entry]) => ({
    value,
    label: nameOf(value, entry),
  }));
  const points: Input = { field: 'inspiration', label: 'Points', kind: 'number', min: 1, max: 10, initial: 1 };
  const ryo: Input = { field: 'ryo', label: 'Ryo', kind: 'number', min: 1, max: 1_000_000, initial: 50 };
  const techniques: Input = { field: 'techniques', label: 'Techniques', kind: 'choices', options };
  const ranks = table.houseRules.ranks.map((value) => ({ value, label: titleOf(value) }));
  return [
    offer('inspiration', 'Give Inspiration', 'star', points),
    offer('ryo', 'Give ryo', 'coin', ryo),
    ...(options.length ? [offer('technique', 'Teach a technique', 'spark', techniques)] : []),
    offer('rank', 'Give a rank', 'star', { field: 'rank', label: 'Rank', kind: 'choice', options: ranks }),
  ];
}
