import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { z } from 'zod';
import { anyFields, field } from '../../engine/base/fields.ts';
import type { Fields } from '../../engine/base/json.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { finish } from '../../engine/base/work.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { STARTER } from '../../engine/state/packs.ts';
import { sceneLight } from '../../engine/state/schemas/lights.ts';
import { rulesets } from '../../rulesets/index.ts';
import { sourceAt } from '../files/disk.ts';
import { SourceDocument, under } from '../files/document.ts';
import { ContentError } from '../files/fault.ts';
import { gameOf, heading, requireKnownVersion } from '../files/heading.ts';
import { MAX_DOCUMENT_BYTES } from '../files/parse.ts';
import type { Source } from '../files/source.ts';
import { type Mission, missionCommands, packsAfter, readMission } from '../mission/mission.ts';
import { fieldsById } from '../mission/schema.ts';
import { missionsOf, startersOf } from '../mission/shipped.ts';
import { mergesByDefault } from '../pack/clash.ts';
import { borrow, libraryOf } from '../pack/library.ts';
import { type PackFile, packCommand, readPack } from '../pack/pack.ts';
import { commandsIn, houseRuleSteps, type SetupStep, setUpAll, trialTable } from '../pack/setup.ts';

const scriptSchema = z.strictObject({
  version: heading.version,
  ruleset: z.string(),
  name: z.string().optional(),
  description: z.string().optional(),
  seed: z.union([z.number(), z.string()]).nullish(),
  packs: z.array(z.string()).max(50).nullish(),
  mission: z.string().nullish(),
  scene: field.id.nullish(),
  houseRules: anyFields.nullish(),
  map: anyFields.nullish(),
  fog: z.boolean().optional(),
  light: sceneLight.optional(),
  characters: fieldsById.nullish(),
  objects: fieldsById.nullish(),
  steps: z.array(z.unknown()).nullish(),
});
type WrittenScript = z.output<typeof scriptSchema>;

/** Plain data, so it can be sent to another thread. */
export interface Script {
  ruleset: string;
  seed?: number | string;
  /** The commands that set the table. */
  setup: Fields[];
  steps: unknown[];
}

export interface ScriptOptions {
  /** Default: the games that ship. */
  games?: readonly Ruleset[];
}

/** Opens the file that a script's `field` names, by its path from the script's folder. */
function beside(document: SourceDocument, field: PropertyKey[], name: string): SourceDocument {
  const path = isAbsolute(name) ? name : join(dirname(document.file), name);
  if (!existsSync(path)) document.refuse([{ path: field, message: `There is no file ${path}.` }]);
  return new SourceDocument(sourceAt(path, MAX_DOCUMENT_BYTES, document.encoding));
}

/** A mission is played with the starter pack, as it is at a real table. */
function packsFor(document: SourceDocument, ruleset: Ruleset, { packs, mission }: WrittenScript): PackFile[] {
  const all: PackFile[] = [];
  for (const name of new Set([...(mission ? [STARTER] : []), ...(packs ?? [])])) {
    if (name === STARTER) all.push(...startersOf(ruleset));
    else {
      const file = beside(document, ['packs', packs?.indexOf(name) ?? 0], name);
      all.push(readPack(file, { games: [ruleset], base: () => [...startersOf(ruleset), ...all] }));
    }
  }
  return all;
}

function missionFor(document: SourceDocument, ruleset: Ruleset, name: string, packs: PackFile[]): Mission {
  if (/\.(ya?ml|json)$/i.test(name))
    return readMission(beside(document, ['mission'], name), { games: [ruleset], base: () => packs });
  const shipped = missionsOf(ruleset);
  const message = `Give the path of a mission file, or one of these: ${shipped.map(({ id }) => id).join(', ')}.`;
  const mission = shipped.find(({ id }) => id === name);
  if (!mission) throw new ContentError(document.locate([{ path: ['mission'], message }]));
  return mission;
}

function mapSteps({ map, fog, light, scene }: WrittenScript, mission: Mission | undefined): SetupStep[] {
  const entered = scene ?? mission?.setup.findLast(({ type }) => type === 'enter-scene')?.scene;
  if (!map && light && entered) return [{ path: ['light'], command: { type: 'edit-scene', scene: entered, light } }];
  if (!map && !light) return [];
  return [
    { path: [], command: { type: 'add-scene', scene: 'map', name: 'Map', map: map ?? undefined, fog, light } },
    { path: [], command: { type: 'enter-scene', scene: 'map' }, follows: true },
  ];
}

/** Throws a `ContentError` unless the table can be set. Steps are checked only as they are sent. */
export function readScript(source: Source, { games = rulesets }: ScriptOptions = {}): Script {
  const document = new SourceDocument(source);
  requireKnownVersion(document);
  const ruleset = gameOf(document, games);
  const faults: FieldFault[] = [];
  const written = document.salvage(scriptSchema, faults);
  const packs = packsFor(document, ruleset, written);
  const mission = written.mission ? missionFor(document, ruleset, written.mission, packs) : undefined;
  const library = libraryOf([...packs, ...(mission ? [mission.library] : [])]);
  const packIds = packs.map(({ id }) => id);
  const setup = [
    ...packs.map((pack) => ({ path: ['packs'], command: { ...packCommand(pack), merge: mergesByDefault(pack) } })),
    ...(mission ? missionCommands({ ...mission, packs: packsAfter(packIds, mission) }) : []).map((command) => ({
      path: ['mission'],
      command,
    })),
    ...(written.scene ? [{ path: ['scene'], command: { type: 'enter-scene', scene: written.scene } }] : []),
    ...houseRuleSteps(written.houseRules),
    ...mapSteps(written, mission),
    ...document.inOrder(['characters'], written.characters ?? {}).map(([character, own]) => {
      const path = ['characters', character];
      const { sheet, faults: missing } = borrow(ruleset, library, own ?? {});
      faults.push(...under(path, missing));
      return { path, command: { type: 'add-character', character, sheet } };
    }),
    ...Object.entries(written.objects ?? {}).map(([object, own]) => ({
      path: ['objects', object],
      command: { type: 'put-object', object, fields: own ?? {} },
    })),
  ];
  document.refuse([...faults, ...finish(setUpAll(trialTable(ruleset), setup))]);
  return { ruleset: ruleset.id, seed: written.seed ?? undefined, setup: commandsIn(setup), steps: written.steps ?? [] };
}
