import { cryptoFaces, type FaceSource, seededFaces } from '../../dice/internal.ts';
import type { Fields } from '../../engine/base/json.ts';
import { fullSheet } from '../../engine/compendium/sheets.ts';
import { writtenObject } from '../../engine/map/layout.ts';
import { type Answer, MemoryTable } from '../../engine/pipeline/memory-table.ts';
import { rulesetFor, rulesets } from '../../rulesets/index.ts';
import type { Script, ScriptOptions } from './script.ts';

interface PlayingOptions extends ScriptOptions {
  /** Default: the script's `seed`, or else chance. */
  dice?: FaceSource;
}

/** The script's table, before its first step. */
export function tableFor(script: Script, { games = rulesets, dice }: PlayingOptions = {}): MemoryTable {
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
