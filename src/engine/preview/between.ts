// What one character can do between missions: the shop as they find it, and their next level.
import { iconFor } from '../base/icon-for.ts';
import type { IconName } from '../base/icons.ts';
import { type Fields, lookup } from '../base/json.ts';
import { type NextLevel, nextLevel } from '../between/levels.ts';
import { bidFor, moneyIn, waresOnSale, whyShut } from '../between/shop.ts';
import { type LevelChoice, type LevelOption, levelOf } from '../between/steps.ts';
import { belongingsOf, byItem, categoryOf, entryToShow, thingNamed } from '../compendium/inventory.ts';
import type { EngineTable } from '../pipeline/table.ts';
import { looseBelongings } from '../rules/belongings.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command } from '../ruleset/description.ts';
import { diceText } from '../ruleset/offer-parts.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Thing } from '../state/kinds.ts';
import type { Advanced } from '../state/schemas/advanced.ts';
import { dryRun } from './dry-run.ts';
import { knownSheet } from './known.ts';
import { readBackEntry } from './read-back.ts';

interface Described {
  icon: IconName;
  description?: string;
  /** Its rules, in sentences. */
  does: string;
}

export interface Deal extends Described {
  id: string;
  name: string;
  /** How many change hands for the price, and how many the character has. */
  count: number;
  has: number;
  price: number;
  command: Command;
  /** Why it would be refused. */
  blocked?: string;
}

export interface Stall {
  coin: string;
  purses: { label: string; amount: number }[];
  load?: string;
  /** Why nothing can be bought or sold just now. */
  shut?: string;
  wares: Deal[];
  bids: Deal[];
}

export type ShownChoice = Omit<LevelChoice, 'options'> & { options: (LevelOption & Partial<Described>)[] };

export interface Training {
  level: number;
  due: number;
  /** Absent at the highest level. `about` is what the book's own rule adds. */
  next?: Omit<NextLevel, 'choices'> & { about?: string; choices: ShownChoice[] };
  blocked?: string;
  /** What the present level brought. */
  last?: Advanced;
}

export interface Between {
  stall?: Stall;
  training?: Training;
}

function inWords(known: Situation, owner: Character, category: string | undefined, entry: Fields = {}): string {
  if (category === undefined) return '';
  const variables = known.ruleset.variables(owner);
  const { name: _name, description: _description, ...fields } = entry;
  const { sentences } = readBackEntry(known, false, category, fields);
  const plain = entry.damage ? [`Deals ${entry.damage} damage.`] : [];
  return diceText((sentences.length > 0 ? sentences : plain).join(' '), variables);
}

function descriptionOf(entry: Fields | undefined): string | undefined {
  return typeof entry?.description === 'string' ? entry.description : undefined;
}

function described(known: Situation, owner: Character, thing: Thing): Described {
  const category = categoryOf(known, thing);
  const entry = entryToShow(known, thing);
  return {
    icon: iconFor(category === 'weapons' ? 'weapon' : 'item', thing.name, entry),
    description: descriptionOf(entry),
    does: inWords(known, owner, category, entry),
  };
}

function stallFor(known: Situation, seat: string, one: Character): Stall | undefined {
  const { shop } = known.ruleset;
  if (!shop) return undefined;
  const actor = one.id;
  const carried = belongingsOf(known, one);
  const deal = (id: string, thing: Thing, price: number, command: Command): Deal => ({
    ...described(known, one, thing),
    ...{ id, name: thing.name, count: thing.count, price, command },
    has: carried.find((own) => own.id === thing.id && own.pocket === thing.pocket)?.count ?? 0,
    blocked: dryRun(known, seat, command).refusal?.message,
  });
  return {
    coin: shop.coin,
    purses: Object.entries(shop.purses).map(([purse, label]) => ({ label, amount: moneyIn(one, purse) })),
    load: shop.load?.(known, one),
    shut: whyShut(known),
    wares: waresOnSale(known).map((ware) => {
      const order = shop.order?.(known, one, ware) ?? { item: ware.id };
      return deal(ware.id, thingNamed(known, ware.id, ware.bundle, one), ware.price, { type: 'buy', actor, ...order });
    }),
    bids: [...byItem(looseBelongings(known, one))].flatMap(([item, thing]) => {
      const bid = bidFor(known, thing);
      if (!bid || bid.count > thing.count) return [];
      const { count } = bid;
      return deal(item, { ...thing, count }, bid.priceOf(count), { type: 'sell', actor, item, count });
    }),
  };
}

function shownChoice(known: Situation, one: Character, choice: LevelChoice): ShownChoice {
  const { learn } = choice;
  if (!learn) return choice;
  const options = choice.options.map((option) => {
    const entry = lookup(known.entries(learn), option.value);
    const icon = iconFor('technique', option.label, entry);
    return { ...option, icon, description: descriptionOf(entry), does: inWords(known, one, learn, entry) };
  });
  return { ...choice, options };
}

function trainingFor(known: Situation, seat: string, one: Character): Training | undefined {
  const { advancement } = known.ruleset;
  if (!advancement) return undefined;
  const [level, next, last] = [levelOf(one), nextLevel(known, one), known.records.get('advanced', one.id)];
  return {
    level,
    due: one.vitals.levelsDue ?? 0,
    next: next && {
      ...next,
      about: advancement.own?.about(one),
      choices: next.choices.map((choice) => shownChoice(known, one, choice)),
    },
    blocked: dryRun(known, seat, { type: 'advance', actor: one.id }).refusal?.message,
    last: last?.level === level ? last : undefined,
  };
}

/** For the character's whole side, as its sheet is. */
export function betweenFor(table: EngineTable, seat: string, id: string): Between {
  const { known, character } = knownSheet(table, seat, id);
  return {
    stall: stallFor(known, seat, character),
    training: trainingFor(known, seat, character),
  };
}
