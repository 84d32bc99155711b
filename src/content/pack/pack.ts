import { z } from 'zod';
import { anyFields, field } from '../../engine/base/fields.ts';
import { type Fields, lookup } from '../../engine/base/json.ts';
import { LIMITS } from '../../engine/base/limits.ts';
import { nameOf } from '../../engine/base/names.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { finish, mapInSteps, type Work } from '../../engine/base/work.ts';
import { checkEntry } from '../../engine/compendium/entries.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Pack } from '../../engine/state/kinds.ts';
import { HOMEBREW, STARTER } from '../../engine/state/packs.ts';
import { revisedEntry, withStarterConditions } from '../../engine/state/revisions.ts';
import { type SourceDocument, under } from '../files/document.ts';
import { FORMAT_VERSION, gameOf, heading, idOf, kindOf } from '../files/heading.ts';
import { borrow, FOES, type Library, libraryOf, type Shelf } from './library.ts';
import { partFaults } from './mission-part-faults.ts';

/** `kunai:` with nothing after it is an entry with no fields. */
const shelf = field.byId(anyFields.nullable());

export const packSchema = z.strictObject({
  ...heading,
  characters: shelf.nullish(),
  enemies: shelf.nullish(),
  entries: field.byId(shelf.nullable()).nullish(),
  missionParts: field.byId(anyFields).nullish(),
});

export interface PackFile extends Omit<Pack, 'edition'> {
  id: string;
  ruleset: string;
}

export interface Reading {
  /** The games that the file may be for. */
  games: readonly Ruleset[];
  /** What the file's sheets can borrow from, beside the file itself. */
  base(ruleset: Ruleset): readonly Library[];
}

/** In the order written, except that a sheet waits for one that it copies. Tools that sort keys do not know of that. */
function modelsFirst(
  { characters, enemies }: Library,
  sheets: Record<string, Fields | null>,
): [string, Fields | null][] {
  const ordered = new Map<string, Fields | null>();
  for (const first of Object.keys(sheets)) {
    const chain = new Set<string>();
    for (let id = first; Object.hasOwn(sheets, id) && !ordered.has(id) && !chain.has(id); ) {
      chain.add(id);
      const from = sheets[id]?.from;
      if (typeof from === 'string' && !lookup(enemies, from) && !lookup(characters, from)) id = from;
    }
    for (const id of [...chain].reverse()) ordered.set(id, sheets[id] ?? null);
  }
  return [...ordered];
}

/** Checks every entry and sheet, and fills in what the sheets borrow. */
export function* readShelves(
  ruleset: Ruleset,
  base: readonly Library[],
  written: Pick<z.output<typeof packSchema>, 'characters' | 'enemies' | 'entries' | 'missionParts'>,
  faults: FieldFault[],
  charactersAt = 'characters',
): Work<Library> {
  const { missionParts } = written;
  const own: Library = { characters: {}, enemies: {}, entries: {}, ...(missionParts && { missionParts }) };
  for (const [category, entries] of Object.entries(written.entries ?? {})) {
    if (!lookup(ruleset.compendium, category)) {
      const known = Object.keys(ruleset.compendium).join(', ');
      faults.push({ path: ['entries', category], message: `is not a category. ${ruleset.name} has ${known}.` });
      continue;
    }
    const sound = yield* mapInSteps(Object.entries(entries ?? {}), ([id, fields]) => {
      const checked = checkEntry(ruleset, category, revisedEntry(ruleset.revisions, category, id, fields ?? {}));
      faults.push(...under(['entries', category, id], checked.faults));
      return [id, checked.kept];
    });
    own.entries[category] = Object.fromEntries(sound);
  }
  const library = libraryOf([...base, own]);
  for (const category of ['characters', 'enemies'] as const) {
    for (const [id, fields] of modelsFirst(library, written[category] ?? {})) {
      const { sheet, faults: missing } = borrow(ruleset, library, fields ?? {});
      const whole = { name: nameOf(id, sheet), ...(category === 'enemies' && { side: FOES }), ...sheet };
      const path = [category === 'characters' ? charactersAt : category, id];
      faults.push(...under(path, [...missing, ...checkEntry(ruleset, category, whole).faults]));
      own[category][id] = whole;
      library[category][id] = whole;
      yield;
    }
  }
  return own;
}

export function* partsFaults(ruleset: Ruleset, base: readonly Library[], own: Library): Work<FieldFault[]> {
  if (!own.missionParts) return [];
  const library = libraryOf([...base, own]);
  const faults = yield* mapInSteps(Object.entries(own.missionParts), ([key, part]) =>
    under(['missionParts', key], partFaults(ruleset, library, part)),
  );
  return faults.flat();
}

function longestShelf({ characters, enemies, entries, missionParts = {} }: Library): number {
  return Math.max(
    ...[characters, enemies, missionParts, ...Object.values(entries)].map((held) => Object.keys(held).length),
  );
}

export function isEmpty(library: Library): boolean {
  return longestShelf(library) === 0;
}

export function* readPackInSteps(document: SourceDocument, { games, base }: Reading): Work<PackFile> {
  kindOf(document, ['pack']);
  const ruleset = gameOf(document, games);
  const faults: FieldFault[] = [];
  const written = document.salvage(packSchema, faults);
  const id = idOf(written);
  const own = yield* readShelves(ruleset, id === STARTER ? [] : base(ruleset), written, faults);
  faults.push(...(yield* partsFaults(ruleset, base(ruleset), own)));
  // A saved pack has all three fields, even when it has been emptied.
  const isSaved = written.characters && written.enemies && written.entries;
  if (faults.length === 0 && isEmpty(own) && !own.missionParts && !isSaved)
    faults.push({ path: [], message: 'The pack has no characters, enemies or entries.' });
  document.refuse(faults);
  const entries = id === STARTER && !isEmpty(own) ? withStarterConditions(ruleset.revisions, own.entries) : own.entries;
  const { name, description } = written;
  return { id, ruleset: ruleset.id, name, description, ...own, entries };
}

export function readPack(document: SourceDocument, reading: Reading): PackFile {
  return finish(readPackInSteps(document, reading));
}

export function packCommand({ id, ruleset: _, ...contents }: PackFile): Fields & { type: string } {
  return { type: 'put-pack', pack: id, ...contents };
}

/** An id that no pack has, and whose entries win over those of every pack that was named after `id` before it. */
export function laterPackId(id: string, taken: readonly string[]): string {
  const stem = id === STARTER || id === HOMEBREW ? `${id}-mission` : id;
  const numbered = (number: number): string =>
    number === 1 ? stem : `${stem.slice(0, 72)}-${`${number}`.padStart(2, '0')}`;
  let last = 0;
  for (let number = 1; number <= 99 || taken.includes(numbered(number)); number++)
    if (taken.includes(numbered(number))) last = number;
  return numbered(last + 1);
}

/** As few parts as will each fit in a pack. */
export function inPacks(library: Library): Library[] {
  const { characters, enemies, entries, missionParts } = library;
  return Array.from({ length: Math.ceil(longestShelf(library) / LIMITS.entries) }, (_, index) => {
    const part = (held: Shelf): Shelf =>
      Object.fromEntries(Object.entries(held).slice(index * LIMITS.entries, (index + 1) * LIMITS.entries));
    const shelves = Object.entries(entries).map(([category, held]) => [category, part(held)]);
    return {
      characters: part(characters),
      enemies: part(enemies),
      entries: Object.fromEntries(shelves),
      ...(missionParts && { missionParts: part(missionParts) }),
    };
  });
}

export function writtenPack(ruleset: Ruleset, id: string, pack: Pack): Fields {
  const { name, description, entries, characters, enemies, missionParts } = pack;
  const top = { kind: 'pack', version: FORMAT_VERSION, ruleset: ruleset.id, id, name, description };
  return { ...top, entries, characters, enemies, ...(missionParts && { missionParts }) };
}
