// A table's preparation, written as a mission file.

import type { Fields } from '../../engine/base/json.ts';
import { slugOf } from '../../engine/base/names.ts';
import { inOrder } from '../../engine/base/order.ts';
import { mapInSteps, type Work } from '../../engine/base/work.ts';
import { freeId } from '../../engine/compendium/free-id.ts';
import { writtenSheet } from '../../engine/compendium/sheets.ts';
import { dutyOf } from '../../engine/guards/duty.ts';
import { writtenObject } from '../../engine/map/layout.ts';
import { writtenScene } from '../../engine/map/written-scene.ts';
import { unsummoned } from '../../engine/rules/summons.ts';
import type { Character } from '../../engine/ruleset/character.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import { type Note, ONLY } from '../../engine/state/kinds.ts';
import { packsOf } from '../../engine/state/packs.ts';
import { type Placed, whereIs } from '../../engine/state/whereabouts.ts';
import { travels } from '../../engine/turns/arrival.ts';
import { FORMAT_VERSION } from '../files/heading.ts';
import { beyond, type Library, libraryOf } from '../pack/library.ts';
import { BRIEFING, PAGES } from './schema.ts';
import { standingOf } from './standing.ts';
import { writtenStory } from './story.ts';

/** Where the party is at a table that is in no scene. */
const OPENING = 'opening-scene';

/** A file holds no errands, so a guard who has gone to look is written at their post. */
function sheetsOf(table: Situation, characters: Character[], changes: Fields = {}): Map<string, Fields> {
  return new Map(
    characters.map((one) => [
      one.id,
      { ...writtenSheet(one), ...standingOf(table, one), ...dutyOf(one).post, ...changes },
    ]),
  );
}

function* scenesOf(table: Situation): Work<Map<string, Fields>> {
  const { records } = table;
  const cast = unsummoned(table).filter((character) => !travels(table, character));
  const objects = [...records.all('object')];
  // A summons is not saved, and a file that named it as an owner would not open.
  const traps = inOrder(records.all('trap')).flatMap(([, trap]) =>
    table.find(trap.owner)?.profile.summoned ? [] : trap,
  );
  const homeOf = (thing: Placed): string => whereIs(records, thing) ?? OPENING;
  const everything = [...cast.map(({ token }) => token), ...objects.map(([, object]) => object), ...traps];
  const prepared = inOrder(records.all('scene')).map(([id]) => id);
  const needsOpening = prepared.length === 0 || everything.some((thing) => homeOf(thing) === OPENING);
  // `wasSaved` knows a saved file by its listing these even when they are empty.
  const contents = (id: string): Fields => ({
    ...(records.get('scene', id) ? writtenScene(records, id) : {}),
    cast: sheetsOf(
      table,
      cast.filter(({ token }) => homeOf(token) === id),
    ),
    objects: new Map(
      objects
        .filter(([, object]) => homeOf(object) === id)
        .map(([key, object]) => [key, { ...writtenObject(object), scene: undefined }]),
    ),
    traps: traps.filter((trap) => homeOf(trap) === id).map(({ owner, name, at, data }) => ({ owner, name, at, data })),
  });
  const ids = new Set([...(needsOpening ? [OPENING] : []), ...prepared]);
  return new Map(yield* mapInSteps(ids, (id) => [id, contents(id)] as const));
}

function pageOf({ records }: Situation, note: Note): Fields {
  const { kind, title, text, notes, revealed, to, scene, picture, prize, count, limit, eachRound, alarm } = note;
  return {
    title,
    text,
    notes,
    // Another table has other seats, and what only some were shown is still a secret.
    revealed: revealed && !to,
    scene: scene !== undefined && records.get('scene', scene) ? scene : undefined,
    picture: kind === 'counter' ? undefined : picture,
    prize: kind === 'reward' ? prize : undefined,
    count,
    limit,
    eachRound,
    alarm,
  };
}

/**
 * Everything is written as it stands, except how objectives came out and who has had rewards. Of the compendium, it
 * holds whatever `starters` does not.
 */
export function* writeMission(table: Situation, starters: readonly Library[]): Work<Fields> {
  const { records, ruleset, settings } = table;
  const notes = inOrder(records.all('note'));
  const [briefingId, briefing] = notes.find(([, { kind }]) => kind === 'briefing') ?? [];
  // A file's briefing always has the same id, so any other note that has it gives way.
  const idOf = (id: string): string => {
    if (id === briefingId) return BRIEFING;
    return id === BRIEFING ? freeId('old-briefing', (other) => records.get('note', other) !== undefined) : id;
  };
  const pages = Object.entries(PAGES).map(([shelf, kind]) => {
    const own = notes.filter(([, note]) => note !== briefing && note.kind.replace('briefing', 'handout') === kind);
    return [shelf, new Map(own.map(([id, note]) => [idOf(id), pageOf(table, note)]))];
  });
  const { characters, enemies, entries, missionParts } = beyond(
    libraryOf(starters),
    libraryOf(packsOf(records).map(([, pack]) => pack)),
  );
  const party = table.everyone().filter((character) => travels(table, character));
  const name = briefing?.title ?? settings.name;
  return {
    kind: 'mission',
    version: FORMAT_VERSION,
    ruleset: ruleset.id,
    id: slugOf(name),
    name,
    houseRules: records.get('houseRules', ONLY),
    briefing: briefing && pageOf(table, briefing),
    ...Object.fromEntries(pages),
    characters: sheetsOf(table, party, { at: undefined }),
    scenes: yield* scenesOf(table),
    ...writtenStory(table, idOf),
    spareCharacters: Object.keys(characters).length ? characters : undefined,
    enemies,
    entries,
    missionParts,
  };
}
