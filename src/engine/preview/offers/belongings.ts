// E-14: a character's belongings for their panel, and what can be done with things at hand.
import { iconFor } from '../../base/icon-for.ts';
import { belongingsOf, byItem, entryOf, pocketOf } from '../../compendium/inventory.ts';
import { foundOn, looseBelongings } from '../../rules/belongings.ts';
import { pilesAtHand } from '../../rules/piles.ts';
import { distanceBetween } from '../../rules/space.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Belonging, Input, Offer } from '../../ruleset/description.ts';
import { hintOf } from '../../ruleset/offer-parts.ts';
import type { Situation } from '../../ruleset/situation.ts';
import type { Thing } from '../../state/kinds.ts';

/** With no map everybody is within reach, so only this many of the fallen get offers. */
const MOST_BODIES = 24;
const shared = { group: 'Belongings', icon: 'bag' } satisfies Partial<Offer>;

function howMany({ count }: Thing, initial: number): Input[] {
  return count > 1 ? [{ field: 'count', label: 'How many', kind: 'number', min: 1, max: count, initial }] : [];
}

export function handlingCost({ combat, ruleset }: Situation): string | undefined {
  return combat && ruleset.belongings?.cost.label;
}

function partingOffers(table: Situation, character: Character): Offer[] {
  const actor = character.id;
  const to: Input = { field: 'target', label: 'To', kind: 'character', among: 'allies' };
  return [...byItem(looseBelongings(table, character))].flatMap(([item, thing]) => {
    const offer = (verb: string, label: string, inputs: Input[], hint?: string): Offer => ({
      ...shared,
      id: `${verb}:${item}`,
      label: `${label} ${thing.name}`,
      hint,
      verb,
      noun: thing.name.toLowerCase(),
      command: { type: verb, actor, item },
      inputs: [...inputs, ...howMany(thing, 1)],
      on: { item },
    });
    const stashing = table.combat ? [] : [offer('stash', 'Stash', [])];
    return [
      offer('give', 'Give', [to], handlingCost(table)),
      offer('drop', 'Drop', [], table.combat && 'free'),
      ...stashing,
    ];
  });
}

function stashOffers({ records, combat }: Situation, { id: actor, side }: Character): Offer[] {
  return [...byItem((!combat && records.get('stash', side)?.things) || [])].map(([item, thing]) => ({
    ...shared,
    id: `unstash:${item}`,
    label: `Take ${thing.name} from the stash`,
    verb: 'unstash',
    noun: thing.name.toLowerCase(),
    command: { type: 'unstash', actor, item },
    inputs: howMany(thing, thing.count),
    on: { stashed: item },
  }));
}

function takeOffers(table: Situation, actor: Character, things: Thing[], source: Character | string): Offer[] {
  const [id, where, on, place] =
    typeof source === 'string'
      ? [source, { pile: source }, { pile: source }, 'on the ground']
      : [source.id, { from: source.id }, { body: source.id }, `from ${source.name}`];
  const take = { ...shared, verb: 'take', hint: hintOf(place, handlingCost(table)) };
  const command = { type: 'take', actor: actor.id, ...where };
  const each = [...byItem(things)].map(([item, thing]) => ({
    ...take,
    id: `take:${id}:${item}`,
    label: `Take ${thing.name}`,
    noun: thing.name.toLowerCase(),
    command: { ...command, item },
    inputs: howMany(thing, thing.count),
    on: { ...on, item },
  }));
  const noun = typeof source === 'string' ? 'all' : `all ${place}`;
  const all = { ...take, id: `take:${id}`, label: 'Take all', noun, command, inputs: [], on };
  return things.length ? [...each, all] : [];
}

export function bodiesAtHand(table: Situation, actor: Character): Character[] {
  const bodies = table
    .present()
    .filter((other) => other !== actor && table.isBeaten(other) && (distanceBetween(table, actor, other) ?? 0) <= 1);
  return bodies.slice(0, MOST_BODIES);
}

function bodyOffers(table: Situation, actor: Character): Offer[] {
  return bodiesAtHand(table, actor).flatMap((body): Offer[] => [
    {
      ...shared,
      id: `search:${body.id}`,
      label: `Search ${body.name}`,
      icon: 'eye',
      hint: handlingCost(table),
      verb: 'search',
      noun: body.name.toLowerCase(),
      command: { type: 'search', actor: actor.id, target: body.id },
      inputs: [],
      on: { body: body.id },
    },
    ...takeOffers(table, actor, foundOn(table, body, actor.side) ?? [], body),
  ]);
}

export function belongingOffers(table: Situation, actor: Character): Offer[] {
  if (!table.ruleset.belongings) return [];
  return [
    ...partingOffers(table, actor),
    ...pilesAtHand(table, actor).flatMap(([id, { things }]) => takeOffers(table, actor, things, id)),
    ...bodyOffers(table, actor),
    ...stashOffers(table, actor),
  ];
}

/** Each thing with those of `offers` that use it or part with it. */
export function belongingsShown(table: Situation, character: Character, offers: readonly Offer[]): Belonging[] {
  return [...byItem(belongingsOf(table, character))].map(([item, thing]) => {
    const { usedBy = {} } = pocketOf(table, thing);
    const isOwn = ({ on }: Offer): boolean => on?.item === item && !on.pile && !on.body;
    const uses = (offer: Offer): boolean =>
      (offer.item ?? offer.command[usedBy[offer.command.type] ?? '']) === thing.id;
    const entry = entryOf(table, thing);
    const description = entry?.description;
    return {
      item,
      name: thing.name,
      icon: iconFor(thing.pocket === 'weapons' ? 'weapon' : 'item', thing.name, entry),
      count: thing.count,
      detail: typeof description === 'string' ? description : undefined,
      offers: offers.filter((offer) => isOwn(offer) || uses(offer)).map(({ id }) => id),
    };
  });
}
