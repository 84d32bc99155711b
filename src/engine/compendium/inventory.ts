// E-13: the one way to list what someone carries, to gain a thing and to lose it.
import { type Fields, isEqual, lookup } from '../base/json.ts';
import { fold, nameOf } from '../base/names.ts';
import { parseFields } from '../base/parse-fields.ts';
import { invalid } from '../base/refusal.ts';
import type { Character } from '../ruleset/character.ts';
import type { Pocket } from '../ruleset/features/belongings.ts';
import type { Game } from '../ruleset/game.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Thing } from '../state/kinds.ts';
import { freeId, placeOnShelf } from './free-id.ts';
import { copyFor, countIn, countsAt, entriesAt, holding, idsInPocket, isListedIn, uncounted } from './pockets.ts';

export function pocketsOf<G extends Game>({ ruleset }: Situation<G>): readonly Pocket[] {
  return ruleset.belongings?.pockets ?? [];
}

export function pocketOf<G extends Game>(
  table: Situation<G>,
  { pocket, name }: Pick<Thing, 'pocket' | 'name'>,
): Pocket {
  return pocketsOf(table).find(({ field }) => field === pocket) ?? invalid(`A sheet has no place for ${name}.`);
}

/** The category of the compendium that a thing is of. Money has none. */
export function categoryOf<G extends Game>(table: Situation<G>, thing: Thing): string | undefined {
  const pocket = pocketOf(table, thing);
  return pocket.kind === 'number' ? undefined : pocket.category;
}

/** What is written of a thing: on the sheet that it came from, or else in the packs. */
export function entryOf<G extends Game>(table: Situation<G>, thing: Thing): Fields | undefined {
  const category = categoryOf(table, thing);
  return thing.entry ?? (category === undefined ? undefined : lookup(table.entries(category), thing.id));
}

/** As `entryOf`, but also for a thing that the rules have with no pack. */
export function entryToShow(table: Situation, thing: Thing): Fields | undefined {
  const category = lookup(table.ruleset.compendium, categoryOf(table, thing) ?? '');
  return entryOf(table, thing) ?? category?.builtInEntry?.(thing.id);
}

function thingIn<G extends Game>(table: Situation<G>, pocket: Pocket, id: string, count: number, own?: Fields): Thing {
  if (pocket.kind === 'number') return { pocket: pocket.field, id: pocket.field, name: pocket.name, count };
  const name = nameOf(id, own ?? lookup(table.entries(pocket.category), id));
  return { pocket: pocket.field, id, name, count, ...(own && { entry: uncounted(own) }) };
}

/** Whether a pocket's number for `id` only counts what another pocket lists. */
function countsForAnother(pockets: readonly Pocket[], sheet: Fields, { field }: Pocket, id: string): boolean {
  return pockets.some((other) => 'countIn' in other && other.countIn === field && isListedIn(sheet, other, id));
}

function thingsOn<G extends Game>(table: Situation<G>, sheet: Fields): Thing[] {
  const pockets = pocketsOf(table);
  const things: Thing[] = [];
  for (const pocket of pockets) {
    for (const id of idsInPocket(sheet, pocket)) {
      const count = countIn(sheet, pocket, id);
      const own = pocket.kind === 'entries' ? entriesAt(sheet, pocket.field)[id] : undefined;
      const isThing = count > 0 && !own?.natural && !countsForAnother(pockets, sheet, pocket, id);
      if (isThing) things.push(thingIn(table, pocket, id, count, own));
    }
  }
  return things;
}

/** All that a character carries. Claws and fists are not things. */
export function belongingsOf<G extends Game>(table: Situation<G>, { sheet }: Character<G>): Thing[] {
  return thingsOn(table, sheet as Fields);
}

/** Things by the `item` that names each in a command: its id, numbered where two different things share one. */
export function byItem(things: readonly Thing[]): Map<string, Thing> {
  const ids = new Set(things.map(({ id }) => id));
  const named = new Map<string, Thing>();
  for (const thing of things) {
    named.set(
      freeId(thing.id, (item) => named.has(item) || (item !== thing.id && ids.has(item))),
      thing,
    );
  }
  return named;
}

export function isSameThing(a: Thing, b: Thing): boolean {
  return a.pocket === b.pocket && a.id === b.id && isEqual(a.entry, b.entry);
}

/** A compendium's entry as a thing; undefined for a category that is not carried, such as techniques. */
export function thingFromPack<G extends Game>(table: Situation<G>, category: string, id: string): Thing | undefined {
  const pocket = pocketsOf(table).find(
    (one) => one.kind !== 'number' && one.kind !== 'list' && one.category === category,
  );
  if (pocket?.kind !== 'entries') return pocket && thingNamed(table, id, 1);
  const entry = lookup(table.entries(category), id);
  return entry && thingIn(table, pocket, id, Number(entry.count ?? 1), copyFor(table.ruleset, pocket.field, id, entry));
}

const foldedNames = new WeakMap<Pocket, string[]>();

/** Whether `id` is a name for the money in a pocket. Every command asks it of each thing that its actor has. */
function isNameFor(pocket: Pocket & { kind: 'number' }, id: string): boolean {
  let names = foldedNames.get(pocket);
  if (!names) {
    names = [pocket.field, pocket.name, ...(pocket.also ?? [])].map(fold);
    foldedNames.set(pocket, names);
  }
  return names.includes(fold(id));
}

/** The pocket in which the rules look for a thing, if that is not among the plain counts. */
function properPocket<G extends Game>(table: Situation<G>, id: string, sheet?: Fields): Pocket | undefined {
  return pocketsOf(table).find((pocket) => {
    if (pocket.kind === 'number') return isNameFor(pocket, id);
    if (pocket.kind === 'counts') return false;
    if (sheet && isListedIn(sheet, pocket, id)) return true;
    return pocket.kind === 'entries' && Object.hasOwn(table.entries(pocket.category), id);
  });
}

/** What a bare id means, in a chest or a shop: money, more of what the `owner` has, a pack's weapon, or an item. */
export function thingNamed<G extends Game>(
  table: Situation<G>,
  id: string,
  count: number,
  owner?: Character<G>,
): Thing {
  const sheet = owner?.sheet as Fields | undefined;
  const pocket =
    properPocket(table, id, sheet) ??
    pocketsOf(table).find(({ kind }) => kind === 'counts') ??
    invalid(`A sheet has no place for ${nameOf(id)}.`);
  if (pocket.kind !== 'entries') return thingIn(table, pocket, id, count);
  const own = sheet && lookup(entriesAt(sheet, pocket.field), id);
  const entry = own ?? copyFor(table.ruleset, pocket.field, id, table.entries(pocket.category)[id] ?? {});
  return thingIn(table, pocket, id, count, entry);
}

/** The thing that a path on a sheet counts, such as `items.salve` or `weapons.kunai.count`. */
export function thingCountedAt<G extends Game>(
  table: Situation<G>,
  owner: Character<G>,
  path: string,
): Thing | undefined {
  const [field, id, ...rest] = path.split('.');
  const kind = pocketsOf(table).find((pocket) => pocket.field === field)?.kind;
  if (!id || rest.join('.') !== (kind === 'entries' ? 'count' : '')) return undefined;
  if (kind !== 'counts' && kind !== 'entries') return undefined;
  const thing = thingNamed(table, id, 1, owner);
  return kind === 'counts' || thing.pocket === field ? thing : undefined;
}

/** The id under which a sheet takes a thing in. A different one of the same id is never written over. */
function placeFor(sheet: Fields, pocket: Pocket, { id, entry = {} }: Thing): [string, Fields] {
  if (pocket.kind !== 'entries') return [id, entry];
  const shelf = Object.entries(entriesAt(sheet, pocket.field)).map(([key, own]) => [key, uncounted(own)] as const);
  return placeOnShelf(Object.fromEntries(shelf), id, entry);
}

function withGained(sheet: Fields, pocket: Pocket, thing: Thing): Fields {
  const [id, entry] = placeFor(sheet, pocket, thing);
  // A key that was found is only among the counts, until a second one comes.
  const loose = 'countIn' in pocket && pocket.countIn ? (lookup(countsAt(sheet, pocket.countIn), id) ?? 0) : 0;
  const count = (countIn(sheet, pocket, id) || loose) + thing.count;
  return { ...sheet, ...holding(sheet, pocket, { id, entry, count }) };
}

/** Adds to what a character has, and says nothing. Refused if the sheet cannot hold so much. */
export function gain<G extends Game>(table: Situation<G>, character: Character<G>, thing: Thing): void {
  if (thing.count === 0) return;
  const sheet = character.sheet as Fields;
  const isPlain = pocketOf(table, thing).kind === 'counts';
  const meant = isPlain ? thingNamed(table, thing.id, thing.count, character) : thing;
  character.edit(parseFields(table.ruleset.sheet, withGained(sheet, pocketOf(table, meant), meant), 'sheet'));
}

/** E-14: empties the hands that hold a thing. */
export function emptyHands<G extends Game>({ ruleset }: Situation<G>, character: Character<G>, id: string): void {
  const hands = ruleset.belongings?.hands;
  const held = hands ? ((character.sheet as Fields)[hands] as string[]) : [];
  if (hands && held.includes(id)) character.edit({ [hands]: held.filter((other) => other !== id) } as G['sheet']);
}

/** Takes away as many as the character has, at most, and says nothing. Returns how many are left. */
export function lose<G extends Game>(
  table: Situation<G>,
  character: Character<G>,
  thing: Pick<Thing, 'pocket' | 'id' | 'count'>,
): number {
  const sheet = character.sheet as Fields;
  const pocket = pocketOf(table, { pocket: thing.pocket, name: thing.id });
  const count = Math.max(0, countIn(sheet, pocket, thing.id) - thing.count);
  character.edit(holding(sheet, pocket, { id: thing.id, count }) as G['sheet']);
  if (count === 0) emptyHands(table, character, thing.id);
  return count;
}

/** Money or a weapon that is among the plain counts moves to where it works. */
function sortCounts<G extends Game>(table: Situation<G>, character: Character<G>, loose: Pocket): void {
  for (const [id, count] of Object.entries(countsAt(character.sheet as Fields, loose.field))) {
    const sheet = character.sheet as Fields;
    const pocket = count > 0 ? properPocket(table, id, sheet) : undefined;
    if (!pocket || countsForAnother([pocket], sheet, loose, id)) continue;
    const emptied = { ...sheet, ...holding(sheet, loose, { id, count: 0 }) };
    const sorted = table.ruleset.sheet.safeParse(withGained(emptied, pocket, thingNamed(table, id, count, character)));
    if (sorted.success) character.edit(sorted.data);
  }
}

/**
 * Tidies a sheet that was written by hand, or by an older Makimono. A held thing that is not among its belongings is
 * added to them, unless the sheet had it `before` an edit removed it: then the hand is emptied.
 */
export function sortBelongings<G extends Game>(table: Situation<G>, character: Character<G>, before?: Fields): void {
  const pockets = pocketsOf(table);
  const loose = pockets.find(({ kind }) => kind === 'counts');
  if (!loose) return;
  sortCounts(table, character, loose);
  const hands = table.ruleset.belongings?.hands;
  for (const id of hands ? ((character.sheet as Fields)[hands] as string[]) : []) {
    const isOn = (sheet: Fields): boolean => pockets.some((pocket) => countIn(sheet, pocket, id) > 0);
    if (isOn(character.sheet as Fields)) continue;
    if (before && isOn(before)) emptyHands(table, character, id);
    else gain(table, character, thingNamed(table, id, 1));
  }
}

/** "Kunai", or "Kunai × 3". */
export function thingText({ name, count }: Pick<Thing, 'name' | 'count'>): string {
  return count === 1 ? name : `${name} × ${count}`;
}
