// A table's preparation, written as a mission file.

import { travels } from '../engine/arrival.ts';
import type { Character } from '../engine/character.ts';
import type { Fields } from '../engine/json.ts';
import { type Note, ONLY } from '../engine/kinds.ts';
import { slugOf } from '../engine/names.ts';
import { writtenObject } from '../engine/objects.ts';
import { inOrder } from '../engine/order.ts';
import { packsOf, STARTER } from '../engine/packs.ts';
import { savedSheet } from '../engine/sheets.ts';
import type { Situation } from '../engine/situation.ts';
import { writtenScene } from '../engine/written-scene.ts';
import { FORMAT_VERSION } from './heading.ts';
import { libraryOf } from './library.ts';
import { PAGES } from './mission-schema.ts';
import { yamlOf } from './yaml.ts';

/** Where the party is at a table that is in no scene. */
const OPENING = 'opening-scene';

function sheetsOf(characters: Character[], changes: Fields = {}): Map<string, Fields> {
  return new Map(characters.map((character) => [character.id, { ...savedSheet(character), ...changes }]));
}

function scenesOf(table: Situation): Map<string, Fields> {
  const { records, settings } = table;
  const cast = table.everyone().filter((character) => !travels(table, character));
  const objects = [...records.all('object')];
  const traps = inOrder(records.all('trap')).map(([, trap]) => trap);
  const whereIs = ({ scene }: { scene?: string }): string => scene ?? settings.scene ?? OPENING;
  const everything = [...cast.map(({ token }) => token), ...objects.map(([, object]) => object), ...traps];
  const prepared = inOrder(records.all('scene')).map(([id]) => id);
  const needsOpening = prepared.length === 0 || everything.some((thing) => whereIs(thing) === OPENING);
  const contents = (id: string): Fields => ({
    ...(records.get('scene', id) ? writtenScene(records, id) : {}),
    cast: sheetsOf(cast.filter(({ token }) => whereIs(token) === id)),
    objects: new Map(
      objects
        .filter(([, object]) => whereIs(object) === id)
        .map(([key, object]) => [key, { ...writtenObject(object), scene: undefined }]),
    ),
    traps: traps.filter((trap) => whereIs(trap) === id).map(({ owner, name, at, data }) => ({ owner, name, at, data })),
  });
  return new Map([...(needsOpening ? [OPENING] : []), ...prepared].map((id) => [id, contents(id)]));
}

/** Everything is written as it stands, except how objectives came out and who has had rewards. */
export function missionText(table: Situation): string {
  const { records, ruleset, settings } = table;
  const notes = inOrder(records.all('note'));
  const briefing = notes.find(([, { kind }]) => kind === 'briefing')?.[1];
  const page = ({
    kind,
    title,
    text,
    notes,
    revealed,
    to,
    scene,
    picture,
    prize,
    count,
    limit,
    eachRound,
  }: Note): Fields => ({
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
  });
  const pages = Object.entries(PAGES).map(([shelf, kind]) => {
    const own = notes.filter(([, note]) => note !== briefing && note.kind.replace('briefing', 'handout') === kind);
    return [shelf, new Map(own.map(([id, note]) => [id === 'briefing' ? 'old-briefing' : id, page(note)]))];
  });
  const { enemies, entries } = libraryOf(packsOf(records).flatMap(([id, pack]) => (id === STARTER ? [] : pack)));
  const party = table.everyone().filter((character) => travels(table, character));
  const name = briefing?.title ?? settings.name;
  return yamlOf({
    kind: 'mission',
    version: FORMAT_VERSION,
    ruleset: ruleset.id,
    id: slugOf(name),
    name,
    houseRules: records.get('houseRules', ONLY),
    briefing: briefing && page(briefing),
    ...Object.fromEntries(pages),
    characters: sheetsOf(party, { at: undefined }),
    scenes: scenesOf(table),
    enemies,
    entries,
  });
}
