// B-2: what is on sale, and the one way to buy and to sell.
import { type Fields, lookup } from '../base/json.ts';
import { inOrder } from '../base/order.ts';
import { invalid, refuse } from '../base/refusal.ts';
import { entryOf, lose, pocketOf, pocketsOf, thingNamed, thingText } from '../compendium/inventory.ts';
import { PRICES, priceSchema } from '../compendium/prices.ts';
import { pickOwn, receive } from '../rules/belongings.ts';
import type { Character } from '../ruleset/character.ts';
import type { Ware } from '../ruleset/features/between.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { words } from '../ruleset/words.ts';
import type { Thing } from '../state/kinds.ts';
import { isWon } from './rest.ts';
import { shelfAt } from './shelves.ts';

const rule = 'B-2';

function shopOf<G extends Game>({ ruleset }: Situation<G>): NonNullable<Situation<G>['ruleset']['shop']> {
  return ruleset.shop ?? invalid(`${ruleset.name} has no shop.`);
}

function priceList<G extends Game>(table: Situation<G>): Ware[] {
  const exists = (id: string): boolean =>
    pocketsOf(table).some((pocket) =>
      pocket.kind === 'number' ? pocket.field === id : Object.hasOwn(table.entries(pocket.category), id),
    );
  return Object.entries(shelfAt(table, PRICES)).flatMap(([id, entry]) => {
    const { price, bundle } = priceSchema.parse(entry);
    return exists(id) ? { id, price, bundle } : [];
  });
}

/** What anybody may buy: nothing that is secret, nothing that has no price, and no money. */
export function waresOnSale<G extends Game>(table: Situation<G>): Ware[] {
  const { shop } = table.ruleset;
  if (!shop) return [];
  return (shop.wares?.(table) ?? priceList(table)).filter(({ id, price }) => {
    const thing = thingNamed(table, id, 1);
    const pocket = pocketOf(table, thing);
    const entry = pocket.kind === 'number' ? undefined : lookup(table.entries(pocket.category), id);
    return price > 0 && !Object.hasOwn(shop.purses, thing.id) && !entry?.gmOnly && !entry?.natural;
  });
}

export function wareOnSale<G extends Game>(table: Situation<G>, id: string): Ware | undefined {
  return waresOnSale(table).find((ware) => ware.id === id);
}

/** Why nobody can shop just now. */
export function whyShut<G extends Game>(table: Situation<G>): string | undefined {
  const { combat, settings, records, sceneId } = table;
  if (combat) return 'Nobody shops in a fight.';
  if (!settings.solo || isWon(table)) return undefined;
  const [first] = inOrder(records.all('scene'));
  return first && first[0] !== sceneId ? 'The shop opens again when the mission is won.' : undefined;
}

/** Somebody who can go to the shop now. */
export function shopper<G extends Game>(play: Play<G>, id: string): Character<G> {
  const shut = whyShut(play);
  if (shut) play.require(false, rule, shut);
  return play.able(id);
}

export function moneyIn<G extends Game>({ sheet }: Character<G>, purse: string): number {
  return Number((sheet as Fields)[purse] ?? 0);
}

function firstPurse<G extends Game>(table: Situation<G>): string {
  return Object.keys(shopOf(table).purses)[0] ?? '';
}

interface Terms {
  purse?: string;
  /** What the log calls the money. */
  coin?: string;
  rule?: string;
}

/** Pays for a thing and hands it over, within the game's limits on what can be carried. */
export function purchase<G extends Game>(
  play: Play<G>,
  buyer: Character<G>,
  thing: Thing,
  price: number,
  { purse = firstPurse(play), coin = shopOf(play).coin, rule: cited = rule }: Terms = {},
): void {
  const held = moneyIn(buyer, purse);
  const left = Math.max(0, held - price);
  buyer.edit({ [purse]: left } as G['sheet']);
  receive(play, buyer, thing);
  const bought = thing.count > 1 ? `${thing.count} ${thing.name}` : thing.name;
  play.require(price <= held, cited, `That costs ${price} ${coin}, and ${buyer.name} has ${held}.`);
  const said = words`${buyer} buys ${bought} for ${held - left} ${coin} (${left} left).`;
  play.tell(said, { rule: cited, to: { side: buyer } });
}

export interface Bid {
  /** The fewest that fetch anything. */
  count: number;
  purse: string;
  priceOf(count: number): number;
}

/** What the shop would give for a thing. Rounding down means that selling in parts never fetches more. */
export function bidFor(table: Situation, thing: Thing): Bid | undefined {
  const ware = entryOf(table, thing)?.gmOnly ? undefined : wareOnSale(table, thing.id);
  if (!ware || thingNamed(table, ware.id, 1).pocket !== thing.pocket) return undefined;
  return {
    count: Math.ceil((2 * ware.bundle) / ware.price),
    purse: shopOf(table).paidInto?.(table, ware) ?? firstPurse(table),
    priceOf: (count) => Math.floor((ware.price * count) / (2 * ware.bundle)),
  };
}

export function sell(play: Play, seller: Character, item: string, count: number): void {
  const thing = pickOwn(play, seller, item, count);
  const bid = bidFor(play, thing) ?? refuse(rule, `The shop does not deal in ${thing.name}.`);
  const price = bid.priceOf(count);
  if (price === 0) refuse(rule, `The shop gives nothing for fewer than ${bid.count} ${thing.name}.`);
  const now = moneyIn(seller, bid.purse) + price;
  lose(play, seller, thing);
  seller.edit({ [bid.purse]: now });
  const coin = shopOf(play).purses[bid.purse]?.toLowerCase() ?? '';
  play.tell(words`${seller} sells ${thingText(thing)} for ${price} ${coin} (now ${now}).`, {
    rule,
    to: { side: seller },
  });
}
