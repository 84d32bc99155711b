import { z } from 'zod';
import {
  field,
  forbid,
  invalidField,
  nameOf,
  purchase,
  type Shop,
  shopper,
  tellManual,
  thingNamed,
  titleOf,
  wareOnSale,
} from '../../../engine/kit.ts';
import { action, type EighteenRules, type Play, type Situation } from '../game.ts';
import { type Item, type Weapon, wareSchema } from '../sheet.ts';
import { isAboveRank, requireOnLadder } from './rank.ts';

type Ware = Item & { id: string; damage?: Weapon['damage'] };

/** The packs' items, and those of their weapons that have a price: lowest rank first, then the cheapest. */
export function waresOf(table: Situation): Ware[] {
  const weapons = Object.entries(table.entries<Weapon>('weapons')).filter(([, { price }]) => price !== undefined);
  const entries = new Map<string, Partial<Item>>([...weapons, ...Object.entries(table.entries<Item>('items'))]);
  const rung = ({ rank }: Ware): number => table.houseRules.ranks.indexOf(rank ?? '');
  return [...entries]
    .map(([id, entry]) => ({ ...entry, id, price: entry.price ?? 0 }))
    .sort((a, b) => rung(a) - rung(b) || a.price - b.price);
}

export const shop: Shop<EighteenRules> = {
  purses: { ryo: 'Ryo' },
  coin: 'ryo',
  wares: (table) => waresOf(table).map(({ id, price }) => ({ id, price, bundle: 1 })),
};

function wareOf(play: Play, wanted: string | Ware): Ware {
  if (typeof wanted === 'string') {
    const isSold = play.byGm || wareOnSale(play, wanted) !== undefined;
    return (
      waresOf(play).find(({ id }) => isSold && id === wanted) ??
      invalidField('item', `no pack at this table sells "${wanted}".`)
    );
  }
  if (!play.byGm) forbid('item: only the GM names a price.');
  requireOnLadder(play, 'item.rank', wanted.rank);
  return wanted;
}

export const buy = action({
  type: 'buy',
  summary:
    "Buys one of a pack's items, or for the GM one given as `{id, rank, price}`. A pack's weapon is added to `weapons` too.",
  by: 'actor',
  fields: {
    actor: field.character,
    item: z.union([field.id, wareSchema.extend({ id: field.id })], "must be a pack's id, or {id, rank, price}"),
  },
  run(play, command) {
    const ware = wareOf(play, command.item);
    const { id, price, rank = '' } = ware;
    const actor = shopper(play, command.actor);
    const name = nameOf(id, ware);
    const tooHigh = `${name} is of ${titleOf(rank)} rank, and ${actor.name}'s rank is ${titleOf(actor.sheet.rank)}.`;
    play.require(!isAboveRank(play, ware.rank, actor), 'ER-17', tooHigh);
    const thing = thingNamed(play, id, 1, actor);
    purchase(play, actor, { ...thing, name }, price, { rule: 'ER-17' });
    const lineOptions = { rule: 'ER-17', to: { side: actor } };
    if (thing.pocket !== 'weapons') tellManual(play, actor, name, ware, lineOptions);
  },
});
