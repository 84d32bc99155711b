import { z } from 'zod';
import { anyFields, field } from '../../base/fields.ts';
import { applyPatch, type Fields, isEqual, lookup } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { nameOf, slugOf } from '../../base/names.ts';
import { refuseRefilled } from '../../base/parse-fields.ts';
import { invalid, invalidField, invalidFields } from '../../base/refusal.ts';
import { mapInSteps, stepwise } from '../../base/work.ts';
import { checkEntry } from '../../compendium/entries.ts';
import { freeId, newPlaceOnShelf } from '../../compendium/free-id.ts';
import { giveEntry } from '../../compendium/give-entry.ts';
import { requireSummonable } from '../../compendium/summonable.ts';
import type { Play } from '../../ruleset/play.ts';
import { action } from '../../ruleset/ruleset.ts';
import type { Pack } from '../../state/kinds.ts';
import { HOMEBREW, isSecretEntry, packsOf, shelfOf, shelvesOf, withShelf } from '../../state/packs.ts';

const MOST_PACKS = 50;
const shelf = field.byId(anyFields);
const EMPTY: Pack = { name: 'Homebrew', description: '', characters: {}, enemies: {}, entries: {} };

function kept(play: Play, category: string, entry: Fields, under: string[]): Fields {
  const { kept, faults } = checkEntry(play.ruleset, category, entry);
  if (faults.length) invalidFields(faults.map(({ path, message }) => ({ path: [...under, ...path], message })));
  return kept;
}

function publicPart(play: Play, pack: Pack = EMPTY): unknown[] {
  return shelvesOf(play.ruleset).map((category) =>
    Object.entries(shelfOf(pack, category)).filter(([, entry]) => !isSecretEntry(category, entry)),
  );
}

/** Stores a pack, or removes it, and announces the change to everyone whose compendium it alters. */
function shelve(play: Play, id: string, pack: Pack | undefined, announcement: string): void {
  const old = play.records.get('pack', id);
  if (!old && play.records.all('pack').size >= MOST_PACKS) invalid(`A table holds at most ${MOST_PACKS} packs.`);
  const open = !isEqual(publicPart(play, old), publicPart(play, pack));
  const gm = play.newId();
  play.records.put('pack', id, pack && { ...pack, edition: { gm, all: open ? gm : old?.edition?.all } });
  play.tell(announcement, open ? undefined : { to: 'gm' });
}

function packAt(play: Play, id: string): Pack {
  return play.records.get('pack', id) ?? (id === HOMEBREW ? EMPTY : invalidField('pack', `there is no pack "${id}".`));
}

function nounOf(play: Play, category: string): string {
  return lookup(play.ruleset.compendium, category)?.noun ?? (category === 'enemies' ? 'enemy' : 'character');
}

function withEntries(pack: Pack, category: string, all: Record<string, Fields>): Pack {
  if (Object.keys(all).length > LIMITS.entries) invalid(`A pack holds at most ${LIMITS.entries} ${category}.`);
  return withShelf(pack, category, all);
}

/** All that `old` holds, and beside it whatever is new or different in `added`. */
function merged(play: Play, old: Pack, added: Pack): Pack {
  const missionParts = { ...old.missionParts };
  for (const [id, part] of Object.entries(added.missionParts ?? {})) {
    if (!isEqual(lookup(missionParts, id), part))
      missionParts[freeId(id.slice(0, 72), (other) => Object.hasOwn(missionParts, other))] = part;
  }
  return shelvesOf(play.ruleset).reduce(
    (pack, category) => {
      const own = shelfOf(old, category);
      const incoming = Object.entries(shelfOf(added, category));
      // Those with ids of their own go in first, so that a numbered id does not take one.
      const all = { ...Object.fromEntries(incoming), ...own };
      for (const [id, entry] of incoming) {
        const placed = newPlaceOnShelf(all, id, entry);
        if (placed) all[placed[0]] = placed[1];
      }
      return incoming.length ? withEntries(pack, category, { ...own, ...all }) : pack;
    },
    added.missionParts ? { ...old, missionParts } : old,
  );
}

/** A new entry must not take the place of another: neither one in any pack, nor one that is built into the rules. */
function idForNew(play: Play, category: string, { name }: Fields): string {
  const builtIn = lookup(play.ruleset.compendium, category)?.builtIn ?? [];
  const known: Record<string, Fields> = Object.assign(
    Object.fromEntries(builtIn.map((id) => [id, {}])),
    ...packsOf(play.records).map(([, pack]) => shelfOf(pack, category)),
  );
  const wanted = `${name ?? ''}`.trim();
  if (Object.entries(known).some(([id, entry]) => nameOf(id, entry).toLowerCase() === wanted.toLowerCase()))
    invalidField('fields.name', `there is already one called ${wanted}.`);
  return freeId(slugOf(wanted), (id) => Object.hasOwn(known, id));
}

/** Where packs share an id, the rules use the later one. */
function entryInUse({ records }: Play, category: string, id = ''): Fields {
  const versions = packsOf(records).map(([, pack]) => lookup(shelfOf(pack, category), id));
  return versions.findLast(Boolean) ?? invalidField('entry', 'is no longer in the compendium.');
}

export const packCommands = [
  action({
    type: 'put-pack',
    summary:
      "Adds a pack to the table's compendium, or replaces the one with the same id. With `merge`, it adds to that one.",
    by: 'gm',
    fields: {
      pack: field.id,
      name: field.name,
      description: field.text.default(''),
      characters: shelf.default({}),
      enemies: shelf.default({}),
      entries: field.byId(shelf).default({}),
      missionParts: shelf.optional(),
      merge: z.boolean().default(false),
    },
    run: stepwise(function* (play, { pack: id, name, description, characters, enemies, entries, missionParts, merge }) {
      let pack: Pack = { ...EMPTY, name, description, ...(missionParts && { missionParts }) };
      for (const [category, written] of [...Object.entries(entries), ...Object.entries({ characters, enemies })]) {
        const all = yield* mapInSteps(Object.entries(written), ([key, one]) => [
          key,
          kept(play, category, one, [category, key]),
        ]);
        if (all.length) pack = withShelf(pack, category, Object.fromEntries(all));
      }
      const old = play.records.get('pack', id);
      const change = old && !merge ? 'is replaced in' : 'is added to';
      shelve(play, id, old && merge ? merged(play, old, pack) : pack, `The pack ${name} ${change} the compendium.`);
    }),
  }),
  action({
    type: 'remove-pack',
    summary: 'Removes a pack. Copies on sheets stay.',
    by: 'gm',
    fields: { pack: field.id },
    run: (play, { pack }) =>
      shelve(play, pack, undefined, `The pack ${packAt(play, pack).name} is removed from the compendium.`),
  }),
  action({
    type: 'put-entry',
    summary: 'Writes one entry, by default into the homebrew pack. `characters` and `enemies` are categories too.',
    by: 'gm',
    fields: {
      pack: field.id.default(HOMEBREW),
      category: field.id,
      entry: field.id.optional(),
      fields: anyFields,
      merge: z
        .boolean()
        .optional()
        .describe('`fields` are changes to the entry as the compendium has it; null removes'),
    },
    run(play, { pack: id, category, entry: given, fields: sent, merge }) {
      const pack = packAt(play, id);
      const fields = merge ? applyPatch(entryInUse(play, category, given), sent) : sent;
      const entry = given ?? idForNew(play, category, fields);
      const all = { ...shelfOf(pack, category), [entry]: kept(play, category, fields, ['fields']) };
      if (merge) refuseRefilled(sent, all[entry], 'fields');
      const known = [...play.records.all('pack').values()].some((one) => lookup(shelfOf(one, category), entry));
      const what = `the ${nounOf(play, category)} ${nameOf(entry, fields)}`;
      play.entryKind = 'notice';
      shelve(play, id, withEntries(pack, category, all), `Compendium: ${what} is ${known ? 'changed' : 'added'}.`);
      // Once it is shelved, since an enemy may summon its own kind.
      requireSummonable(play, 'fields', sent, lookup(shelfOf(pack, category), entry));
      return { made: entry };
    },
  }),
  action({
    type: 'remove-entry',
    summary: 'Removes one entry of a pack. Copies on sheets stay.',
    by: 'gm',
    fields: { pack: field.id.default(HOMEBREW), category: field.id, entry: field.id },
    run(play, { pack: id, category, entry }) {
      const pack = packAt(play, id);
      const old = shelfOf(pack, category);
      const removed =
        lookup(old, entry) ?? invalidField('entry', `${pack.name} has no "${entry}" among its ${category}.`);
      const { [entry]: _, ...rest } = old;
      const what = `the ${nounOf(play, category)} ${nameOf(entry, removed)}`;
      play.entryKind = 'notice';
      shelve(play, id, withShelf(pack, category, rest), `Compendium: ${what} is removed from ${pack.name}.`);
    },
  }),
  action({
    type: 'give-entry',
    summary: "Puts a compendium entry on a character's sheet, free of charge.",
    by: 'gm',
    fields: { target: field.character, category: field.id, entry: field.id },
    run: (play, { target, category, entry }) => giveEntry(play, play.character(target), category, entry),
  }),
];
