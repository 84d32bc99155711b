import { z } from 'zod';
import { cryptoFaces, type FaceSource, seededFaces } from '../dice/internal.ts';
import { writtenObject } from '../engine/commands/objects.ts';
import { field } from '../engine/fields.ts';
import type { Fields } from '../engine/json.ts';
import { type Answer, MemoryTable } from '../engine/memory-table.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { fullSheet } from '../engine/sheets.ts';
import { rulesetFor, rulesets } from '../rulesets/index.ts';
import { type Source, SourceDocument } from './document.ts';
import { gameOf } from './game.ts';
import { type SetupStep, setUpAll } from './setup.ts';

const fields = z.record(z.string(), z.unknown());
const fieldsById = z.record(field.id, fields.nullable()).nullish();

export const scriptSchema = z.strictObject(
  {
    ruleset: z.string(),
    name: z.string().optional(),
    description: z.string().optional(),
    seed: z.union([z.number(), z.string()]).nullish(),
    houseRules: fields.nullish(),
    map: fields.nullish(),
    fog: z.boolean().optional(),
    characters: fieldsById,
    objects: fieldsById,
    steps: z.array(z.unknown()).nullish(),
  },
  'A script is a mapping with a ruleset, characters and steps.',
);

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
  /** Default: the script's `seed`, or else chance. */
  dice?: FaceSource;
}

function setupOf(document: SourceDocument, written: z.output<typeof scriptSchema>): SetupStep[] {
  const { houseRules, map, fog, characters, objects } = written;
  return [
    ...Object.entries(houseRules ?? {}).map(([name, value]) => ({
      path: ['houseRules', name],
      command: { type: 'house-rule', name, value },
    })),
    ...(map ? [{ path: [], command: { type: 'batch', commands: sceneOf(map, fog) } }] : []),
    ...document.inOrder(['characters'], characters ?? {}).map(([character, sheet]) => ({
      path: ['characters', character],
      command: { type: 'add-character', character, sheet: sheet ?? {} },
    })),
    ...Object.entries(objects ?? {}).map(([object, own]) => ({
      path: ['objects', object],
      command: { type: 'put-object', object, fields: own ?? {} },
    })),
  ];
}

function sceneOf(map: Fields, fog: boolean | undefined): Fields[] {
  return [
    { type: 'add-scene', scene: 'map', name: 'Map', map, fog },
    { type: 'enter-scene', scene: 'map' },
  ];
}

/** Throws a `ContentError` unless the table can be set. Steps are checked only as they are sent. */
export function readScript(source: Source, { games = rulesets }: ScriptOptions = {}): Script {
  const document = new SourceDocument(source);
  const written = document.parse(scriptSchema);
  const ruleset = gameOf(document, written.ruleset, games);
  const setup = setupOf(document, written);
  document.refuse(setUpAll(new MemoryTable(ruleset, { dice: cryptoFaces, neverWait: true }), setup));
  const commands = setup.map(({ command }) => command);
  return { ruleset: ruleset.id, seed: written.seed ?? undefined, setup: commands, steps: written.steps ?? [] };
}

/** The script's table, before its first step. */
export function tableFor(script: Script, { games = rulesets, dice }: ScriptOptions = {}): MemoryTable {
  const table = new MemoryTable(rulesetFor(script.ruleset, games), {
    dice: dice ?? (script.seed === undefined ? cryptoFaces : seededFaces(script.seed)),
    neverWait: true,
  });
  for (const command of script.setup) {
    const answer = table.setUp(command);
    if (!answer.ok) throw new Error(answer.error.message);
  }
  return table;
}

export type StepReport = Answer & {
  round?: number;
  turn?: string;
  characters: Record<string, Fields>;
  objects: Record<string, Fields>;
};

/** Sends a step from the GM's seat, and reports the table after it. */
export function playStep(table: MemoryTable, step: unknown): StepReport {
  const answer = table.send(step);
  const situation = table.table.situation();
  const objects = [...situation.records.all('object')];
  return {
    ...answer,
    round: situation.combat?.round,
    turn: situation.combat?.turn,
    characters: Object.fromEntries(situation.everyone().map((one) => [one.id, fullSheet(situation, one)])),
    objects: Object.fromEntries(objects.map(([id, object]) => [id, writtenObject(object)])),
  };
}
