// E-13: a counted item does what its pack's entry says, through the same pipeline as a technique.

import { z } from 'zod';
import { lookup } from '../base/json.ts';
import { nameOf } from '../base/names.ts';
import { refuse } from '../base/refusal.ts';
import { lose, thingNamed } from '../compendium/inventory.ts';
import { spareBelongings } from '../rules/belongings.ts';
import type { Character } from '../ruleset/character.ts';
import type { Input, Offer } from '../ruleset/description.ts';
import { labelled } from '../ruleset/forms/form-of.ts';
import type { Game } from '../ruleset/game.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Influence } from '../ruleset/traits.ts';
import { words } from '../ruleset/words.ts';
import { memo } from '../state/memo.ts';
import { hasTraits, intentOf, isLasting } from './intent.ts';
import { techniqueOffer } from './offers.ts';
import { findUse, type TechniqueKind, type Use, usesOf } from './use.ts';
import type { Technique } from './vocabulary.ts';

/** Both the pack category and the sheet's field of counts. */
const ITEMS = 'items';
const NO_ITEMS = {};
const rule = 'E-13';

/** Beside the vocabulary of techniques, for a game to spread into its items. */
export const itemFields = {
  works: labelled(z.enum(['once', 'repeatedly', 'while-carried']).optional(), 'Works', {
    help: 'If empty: once, but bonuses and resistances with no rounds hold while it is carried.',
  }),
};

type Item = Technique & z.output<z.ZodObject<typeof itemFields>>;

function countsOf<G extends Game>({ sheet }: Character<G>): Record<string, number> | undefined {
  return (sheet as Record<string, Record<string, number>>)[ITEMS];
}

/** Undefined for an item that is only a name and some words. */
function worksOf(item: Item): Item['works'] {
  const { works, damage, hostile, heal, restore, cures, conditions, teleport, rounds } = item;
  if (works) return works;
  if (damage || hostile || heal || restore || cures?.length || conditions?.length || teleport || isLasting(item)) {
    return 'once';
  }
  if (hasTraits(item)) return rounds === undefined ? 'while-carried' : 'once';
  return undefined;
}

function isUsable(item: Item): boolean {
  const works = worksOf(item);
  return works === 'once' || works === 'repeatedly';
}

export function checkItem(item: Item, context: z.RefinementCtx): void {
  const fault = (path: string, message: string): void => context.addIssue({ code: 'custom', path: [path], message });
  if (item.negate) fault('negate', 'only a technique can counter');
  if (item.works === 'while-carried' && worksOf({ ...item, works: undefined }) !== 'while-carried') {
    fault('works', 'what works while it is carried has bonuses or resistances, and nothing that must be used');
  }
}

/** How an item is used, in a sentence. None for one that does nothing. */
export function describeItem(item: Item): string[] {
  const works = worksOf(item);
  if (works === undefined) return [];
  const how = { once: 'Is used up', repeatedly: 'Is not used up', 'while-carried': 'Works while it is carried' }[works];
  return [`${how}.`];
}

interface ItemRules<G extends Game, Written, Entry> extends Pick<TechniqueKind<G, Entry>, 'spendAction'> {
  /** A pack's item as the game's own hit takes it. */
  entryOf(item: Written): Entry;
  read(entry: Entry): Item;
}

/** A game's items as one more kind of technique. */
export class Items<G extends Game, Written, Entry> {
  private readonly rules: ItemRules<G, Written, Entry>;
  readonly kind: TechniqueKind<G, Entry>;

  constructor(rules: ItemRules<G, Written, Entry>) {
    this.rules = rules;
    this.kind = {
      command: 'use-item',
      noun: 'item',
      rule,
      mundane: true,
      read: (entry) => ({ mostTargets: 1, ...rules.read(entry) }),
      entriesOf: (table, user) => {
        const { usable } = this.shelves(table);
        // Listing all that somebody carries is slow, and most have no item to use.
        if (!Object.keys(countsOf(user) ?? {}).some((id) => usable.has(id))) return NO_ITEMS;
        const carried = spareBelongings(table, user).filter(({ pocket }) => pocket === ITEMS);
        return Object.fromEntries(carried.flatMap(({ id }) => (usable.has(id) ? [[id, usable.get(id) as Entry]] : [])));
      },
      spendAction: (play, use, reacting) => {
        const { user, id, name, entry } = use;
        rules.spendAction(play, use, reacting);
        if (worksOf(rules.read(entry)) !== 'once') return;
        const left = lose(play, user, thingNamed(play, id, 1));
        play.tell(words`${user} has ${left || 'no'} ${name} left.`, { rule, to: { side: user } });
      },
    };
  }

  private readonly shelves = memo(
    ['pack'],
    (table: Situation<G>): { usable: Map<string, Entry>; passive: [string, Influence][] } => {
      const all = Object.entries(table.entries<Written>(ITEMS)).map(([id, written]) => {
        const entry = this.rules.entryOf(written);
        return { id, entry, item: this.rules.read(entry) };
      });
      return {
        usable: new Map(all.filter(({ item }) => isUsable(item)).map(({ id, entry }) => [id, entry])),
        passive: all
          .filter(({ item }) => worksOf(item) === 'while-carried')
          .map(({ id, item }): [string, Influence] => [id, { name: nameOf(id, item), traits: item }]),
      };
    },
  );

  /** What only helps, and has no range of its own, is put on somebody within reach. */
  private byHand(table: Situation<G>, use: Use<G, Entry>): Use<G, Entry> {
    const { technique } = use;
    const isAimed = technique.area || technique.teleport || isLasting(technique);
    if (technique.range !== undefined || isAimed || intentOf(table, technique) !== 'helps') return use;
    return { ...use, technique: { ...technique, range: table.ruleset.unit.perCell } };
  }

  /** Refuses what the user does not have, and what does nothing by being used. */
  find(table: Situation<G>, user: Character<G>, id: string): Use<G, Entry> {
    const { name } = thingNamed(table, id, 1, user);
    if (!spareBelongings(table, user).some((thing) => thing.id === id)) refuse(rule, `${user.name} has no ${name}.`);
    if (!this.shelves(table).usable.has(id)) refuse(rule, `${name} does nothing by being used.`);
    return this.byHand(table, findUse(table, this.kind, user, id));
  }

  /** For the contract's `carried`. Two of one item count once. */
  carried(table: Situation<G>, bearer: Character<G>): Influence[] {
    const counts = countsOf(bearer);
    const influences: Influence[] = [];
    for (const [id, influence] of this.shelves(table).passive) if (lookup(counts, id)) influences.push(influence);
    return influences;
  }

  offers(table: Situation<G>, user: Character<G>, group: string, attackInputs: readonly Input[] = []): Offer[] {
    return usesOf(table, this.kind, user).map((use) => {
      const offer = techniqueOffer(table, this.byHand(table, use), attackInputs);
      const onSelf = (input: Input): Input =>
        input.kind === 'character' && input.among === 'allies' ? { ...input, initial: user.id } : input;
      return { ...offer, group, primary: false, item: use.id, inputs: offer.inputs.map(onSelf) };
    });
  }
}
