// What a character fights with, knows and carries, each thing in words and with its owner's numbers in its dice.
import { iconFor } from '../base/icon-for.ts';
import type { IconName } from '../base/icons.ts';
import { type Fields, isFields, lookup, readPath } from '../base/json.ts';
import { nameOf } from '../base/names.ts';
import { belongingsOf, byItem, categoryOf, entryToShow, pocketsOf } from '../compendium/inventory.ts';
import type { EngineTable } from '../pipeline/table.ts';
import type { Character } from '../ruleset/character.ts';
import type { FormField, Offer } from '../ruleset/description.ts';
import { formFieldsOf } from '../ruleset/forms/sheet-form.ts';
import { diceText } from '../ruleset/offer-parts.ts';
import type { Situation } from '../ruleset/situation.ts';
import { GM } from '../state/kinds.ts';
import { knownSheet } from './known.ts';
import { belongingsShown } from './offers/belongings.ts';
import { readBackEntry } from './read-back.ts';

export interface SheetItem {
  /** Unique on its sheet. */
  key: string;
  name: string;
  icon: IconName;
  /** For a belonging: what names it in a command, and how many there are. */
  carried?: { item: string; count: number };
  /** Its numbers, in one line. */
  summary?: string;
  description?: string;
  sentences: string[];
  /** Its fields, which the form of its `category` labels. */
  entry: Fields;
  category?: string;
  /** The ids of the offers that use it. Only its player's panel has the offers themselves. */
  offers: string[];
}

export interface ItemGroup {
  title: string;
  items: SheetItem[];
}

interface Found extends Pick<SheetItem, 'key' | 'name' | 'icon' | 'carried' | 'category'> {
  entry?: Fields;
  uses: Offer[];
}

/** A hint's count of what is left, which a sheet has beside the name. */
const COUNT_LEFT = /^\d+ left( · |$)| · \d+ left/;

function withNumbers<T>(written: T, variables: Record<string, number>): T {
  if (typeof written === 'string') return diceText(written, variables) as T;
  if (!isFields(written)) return written;
  return Object.fromEntries(Object.entries(written).map(([key, one]) => [key, withNumbers(one, variables)])) as T;
}

function carriedBy(known: Situation, character: Character, offers: Offer[]): Found[] {
  const things = byItem(belongingsOf(known, character));
  return belongingsShown(known, character, offers).flatMap(({ item, name, icon, count, offers: ids }) => {
    const thing = things.get(item);
    if (!thing) return [];
    const category = categoryOf(known, thing);
    const entry = entryToShow(known, thing);
    const uses = offers.filter(({ id, on }) => ids.includes(id) && !on);
    return {
      key: `carried ${item}`,
      name,
      icon,
      carried: { item, count },
      category,
      entry,
      uses,
    };
  });
}

/** The entries of a field that are no belongings: techniques, or claws. */
function ownEntries(known: Situation, { sheet }: Character, field: FormField, offers: Offer[]): Found[] {
  const held = readPath(sheet, field.path);
  if (field.kind !== 'entries' || !isFields(held)) return [];
  const isPocket = pocketsOf(known).some((pocket) => pocket.field === field.path);
  return Object.entries(held as Record<string, Fields>).flatMap(([id, entry]) => {
    if (isPocket && !entry.natural) return [];
    const name = nameOf(id, entry);
    const uses = offers.filter(
      ({ technique, label, command }) => (technique === id && label === name) || command[field.noun] === id,
    );
    const icon = iconFor(isPocket ? 'weapon' : 'technique', name, entry);
    return { key: `${field.path} ${id}`, name, icon, category: field.category, entry, uses };
  });
}

/** For the character's whole side, as its sheet is. */
export function sheetItems(table: EngineTable, seat: string, id: string): ItemGroup[] {
  const { known, character } = knownSheet(table, seat, id);
  const { ruleset } = known;
  const gm = seat === GM;
  const { offers = [] } = ruleset.panel(known, character, { gm, plays: gm || known.playerOf(id) === seat });
  const variables = ruleset.variables(character);
  const itemOf = ({ entry = {}, uses, ...found }: Found): SheetItem => {
    const { description, name: _name, ...fields } = entry;
    const category = lookup(ruleset.compendium, found.category ?? '');
    const isWritten = category && Object.keys(fields).length > 0;
    const sentences = isWritten ? readBackEntry(known, gm, found.category ?? '', fields).sentences : [];
    return {
      ...found,
      summary: uses[0]?.hint?.replace(COUNT_LEFT, '') || undefined,
      description: typeof description === 'string' ? description : undefined,
      sentences: sentences.map((sentence) => diceText(sentence, variables)),
      entry: withNumbers(fields, variables),
      offers: uses.map((offer) => offer.id),
    };
  };

  const carried = carriedBy(known, character, offers);
  const learned = formFieldsOf(ruleset).map((field) => ({
    title: field.label,
    found: ownEntries(known, character, field, offers),
  }));
  const used = new Set([...carried, ...learned.flatMap(({ found }) => found)].flatMap(({ uses }) => uses));
  const bare = offers
    .filter((offer) => offer.attack && !offer.technique && !used.has(offer))
    .map((offer): Found => ({ key: offer.id, name: offer.label, icon: offer.entryIcon ?? 'fist', uses: [offer] }));
  const isWeapon = ({ uses, category }: Found): boolean => category === 'weapons' || uses.some(({ attack }) => attack);
  const natural = learned.flatMap(({ found }) => found.filter(({ entry }) => entry?.natural));
  return [
    { title: 'Weapons', found: [...carried.filter(isWeapon), ...natural, ...bare] },
    ...learned.map(({ title, found }) => ({ title, found: found.filter((one) => !natural.includes(one)) })),
    { title: 'Belongings', found: carried.filter((one) => !isWeapon(one)) },
  ].flatMap(({ title, found }) => (found.length > 0 ? { title, items: found.map(itemOf) } : []));
}
