// A mission file becomes the commands that set its table.

import { type Fields, isFields } from '../../engine/base/json.ts';
import { nameOf, numberedName, titleOf } from '../../engine/base/names.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { finish, mapInSteps, type Work } from '../../engine/base/work.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { PARTY } from '../../engine/state/kinds.ts';
import { type SourceDocument, under } from '../files/document.ts';
import { MAX_FAULTS } from '../files/fault.ts';
import { gameOf, idOf, kindOf } from '../files/heading.ts';
import { borrow, FOES, type Library, libraryOf } from '../pack/library.ts';
import { inPacks, laterPackId, packCommand, partsFaults, type Reading, readShelves } from '../pack/pack.ts';
import { commandsIn, houseRuleSteps, type SetupStep } from '../pack/setup.ts';
import { missionFaults } from './check.ts';
import {
  BRIEFING,
  type MissionScene,
  missionFrame,
  missionScene,
  PAGES,
  type WrittenMission,
  wasSaved,
} from './schema.ts';
import { sizeFaults } from './size.ts';
import { standingSteps, withoutStanding } from './standing.ts';
import { storySteps } from './story.ts';

export interface Mission {
  id: string;
  name: string;
  description: string;
  ruleset: string;
  /** The names of the house rules that it sets. */
  houseRules: string[];
  /** Its own enemies, entries, spare characters and mission parts. */
  library: Library;
  /** Commands, in this order: for its own pack, for the ready characters, and the rest, which enter the first scene. */
  packs: Fields[];
  ready: Fields[];
  setup: Fields[];
}

interface Desk {
  document: SourceDocument;
  ruleset: Ruleset;
  library: Library;
  faults: FieldFault[];
  /** A table saved the file. */
  saved: boolean;
}

type Scenes = (readonly [string, MissionScene])[];

function sheetAt({ ruleset, library, faults }: Desk, path: string[], written: Fields | null): Fields {
  const borrowed = borrow(ruleset, library, withoutStanding(written ?? {}));
  faults.push(...under(path, borrowed.faults));
  return { name: nameOf(path.at(-1) ?? '', borrowed.sheet), ...borrowed.sheet };
}

function* readySteps(desk: Desk, characters: Record<string, Fields | null>): Work<SetupStep[]> {
  const steps = yield* mapInSteps(desk.document.inOrder(['characters'], characters), ([id, written]) => {
    const path = ['characters', id];
    const sheet = { side: PARTY, ...sheetAt(desk, path, written), at: undefined };
    const commands = [
      { type: 'add-character', character: id, sheet },
      { type: 'assign', target: id, open: true },
    ];
    return commands.map((command, index) => ({ path, command, follows: index > 0 }));
  });
  return steps.flat();
}

/** Three copies of one enemy are told apart by number. */
function* castSteps(desk: Desk, scene: string, cast: Record<string, Fields | null>): Work<SetupStep[]> {
  const members = yield* mapInSteps(desk.document.inOrder(['scenes', scene, 'cast'], cast), ([id, written]) => {
    const path = ['scenes', scene, 'cast', id];
    return { id, path, sheet: sheetAt(desk, path, written), named: written?.name !== undefined };
  });
  return yield* mapInSteps(members, (member) => {
    const { id, path, sheet, named } = member;
    const alike = named ? [] : members.filter((other) => !other.named && other.sheet.name === sheet.name);
    const name = alike.length > 1 ? numberedName(`${sheet.name}`, new Set(), alike.indexOf(member) + 1) : sheet.name;
    return { path, command: { type: 'add-character', character: id, scene, sheet: { side: FOES, ...sheet, name } } };
  });
}

function* sceneSteps(desk: Desk, scenes: Scenes): Work<SetupStep[]> {
  const steps: SetupStep[][] = [];
  for (const [scene, { cast, objects: _objects, traps: _traps, ...own }] of scenes) {
    const command = {
      type: 'add-scene',
      scene,
      ...own,
      name: own.name ?? titleOf(scene),
      map: own.map && { ...own.map, exits: [] },
    };
    steps.push([{ path: ['scenes', scene], command }], yield* castSteps(desk, scene, cast ?? {}));
  }
  return steps.flat();
}

function sheetsIn({ characters }: WrittenMission, scenes: Scenes): (readonly [string[], Fields | null])[] {
  const groups = [
    [['characters'], characters] as const,
    ...scenes.map(([scene, { cast }]) => [['scenes', scene, 'cast'], cast] as const),
  ];
  return groups.flatMap(([path, sheets]) =>
    Object.entries(sheets ?? {}).map(([id, sheet]): [string[], Fields | null] => [[...path, id], sheet]),
  );
}

/** An exit may lead to a scene that is written later, so the exits follow all the scenes. */
function exitSteps(scenes: Scenes): SetupStep[] {
  return scenes.flatMap(([scene, { map }]) =>
    map?.exits.length ? { path: ['scenes', scene, 'map'], command: { type: 'draw', scene, exits: map.exits } } : [],
  );
}

/** A lock opens or locks its door, but a saved door stays as it was: it may have been unlocked and shut again. */
function objectSteps({ saved }: Desk, scenes: Scenes): SetupStep[] {
  return scenes.flatMap(([scene, { objects }]) =>
    Object.entries(objects ?? {}).map(([object, fields]) => ({
      path: ['scenes', scene, 'objects', object],
      command: { type: 'put-object', object, fields: { ...fields, scene }, keepDoor: saved },
    })),
  );
}

function trapSteps(scene: string, { traps }: MissionScene): SetupStep[] {
  return (traps ?? []).map((trap, index) => ({
    path: ['scenes', scene, 'traps', index],
    command: { type: 'put-trap', scene, ...trap },
  }));
}

function noteSteps({ document, saved }: Desk, written: WrittenMission): SetupStep[] {
  const briefing = { kind: 'briefing', title: written.name, revealed: true, ...written.briefing };
  const pages = Object.entries(PAGES).flatMap(([shelf, kind]) =>
    document.inOrder([shelf], written[shelf as keyof typeof PAGES] ?? {}).map(([note, page]) => ({
      path: [shelf, note],
      command: {
        type: 'put-note',
        note,
        fields: { kind, title: titleOf(note), revealed: kind === 'objective', ...page },
      },
    })),
  );
  if (saved && !written.briefing) return pages;
  return [{ path: ['briefing'], command: { type: 'put-note', note: BRIEFING, fields: briefing } }, ...pages];
}

/** Entering a scene brings only the party's side, so ready characters of other sides are put there first. */
function openingSteps(scene: string, ready: SetupStep[]): SetupStep[] {
  const others = ready.flatMap(({ path, command: { character, sheet } }) =>
    isFields(sheet) && sheet.side !== PARTY ? { path, command: { type: 'place', target: character, scene } } : [],
  );
  return [...others, { path: ['scenes'], command: { type: 'enter-scene', scene } }];
}

function* readScenes(document: SourceDocument, { scenes }: WrittenMission, faults: FieldFault[]): Work<Scenes> {
  const schema = missionScene.optional();
  const all = yield* mapInSteps(document.inOrder(['scenes'], scenes ?? {}), ([id]) => {
    const scene = document.salvage(schema, faults, ['scenes', id]);
    if (faults.length >= MAX_FAULTS) document.refuse(faults);
    return scene ? [[id, scene] as const] : [];
  });
  if (faults.length === 0 && all.length === 0) faults.push({ path: ['scenes'], message: 'A mission needs a scene.' });
  return all.flat();
}

/** The commands for a mission's packs, under ids that replace none of those that a table has. */
export function packsAfter(held: readonly string[], { id, packs }: Pick<Mission, 'id' | 'packs'>): Fields[] {
  const taken = [...held];
  return packs.map((command) => {
    const pack = laterPackId(id, taken);
    taken.push(pack);
    return { ...command, pack };
  });
}

export function* readMissionInSteps(document: SourceDocument, reading: Reading): Work<Mission> {
  kindOf(document, ['mission']);
  const ruleset = gameOf(document, reading.games);
  document.refuse(sizeFaults(document.value));
  const faults: FieldFault[] = [];
  const written = document.salvage(missionFrame, faults);
  const { name, description, spareCharacters: characters, enemies, entries, missionParts } = written;
  const id = idOf(written);
  const base = reading.base(ruleset);
  const own = yield* readShelves(
    ruleset,
    base,
    { characters, enemies, entries, missionParts },
    faults,
    'spareCharacters',
  );
  const scenes = yield* readScenes(document, written, faults);
  const saved = wasSaved(
    written,
    scenes.map(([, scene]) => scene),
  );
  const desk = { document, ruleset, library: libraryOf([...base, own]), faults, saved };
  // A table can hold a part whose enemy has gone.
  if (!saved) faults.push(...(yield* partsFaults(ruleset, base, own)));

  const ready = yield* readySteps(desk, written.characters ?? libraryOf(base).characters);
  const standing = standingSteps(ruleset, sheetsIn(written, scenes), faults);
  const setup = [
    ...houseRuleSteps(written.houseRules),
    ...(yield* sceneSteps(desk, scenes)),
    ...standing.early,
    ...exitSteps(scenes),
    ...objectSteps(desk, scenes),
    ...scenes.flatMap(([scene, contents]) => trapSteps(scene, contents)),
    ...noteSteps(desk, written),
    ...storySteps(document, written),
    ...scenes.slice(0, 1).flatMap(([scene]) => openingSteps(scene, ready)),
    ...standing.late,
  ];
  // A faulty map is left out of the trial, and its doors with it.
  const lostDoors = faults.some(({ path }) => path[0] === 'scenes' && path[2] === 'map');
  const tried = yield* missionFaults(ruleset, desk.library, [...ready, ...setup], saved);
  document.refuse([...faults, ...tried.filter(({ path }) => !(lostDoors && path.at(-1) === 'door'))]);

  const parts = inPacks(own).map((part) => packCommand({ id, ruleset: ruleset.id, name, description: '', ...part }));
  return {
    id,
    name,
    description,
    ruleset: ruleset.id,
    houseRules: Object.keys(written.houseRules ?? {}),
    library: own,
    packs: packsAfter([], { id, packs: parts }),
    ready: commandsIn(ready),
    setup: commandsIn(setup),
  };
}

export function readMission(document: SourceDocument, reading: Reading): Mission {
  return finish(readMissionInSteps(document, reading));
}

export function missionCommands({ packs, ready, setup }: Mission): Fields[] {
  return [...packs, ...ready, ...setup];
}
