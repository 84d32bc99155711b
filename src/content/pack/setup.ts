import { seededFaces } from '../../dice/internal.ts';
import type { Fields } from '../../engine/base/json.ts';
import type { FieldFault, Refusal } from '../../engine/base/refusal.ts';
import type { Work } from '../../engine/base/work.ts';
import { MemoryTable } from '../../engine/pipeline/memory-table.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { MAX_FAULTS } from '../files/fault.ts';
import type { Library } from './library.ts';

/** A command that sets a table, and the place in a file that it came from. */
export interface SetupStep {
  path: PropertyKey[];
  command: Fields;
  /** It cannot succeed where the step before it failed. */
  follows?: boolean;
}

export function commandsIn(steps: readonly SetupStep[]): Fields[] {
  return steps.map(({ command }) => command);
}

export function houseRuleSteps(houseRules: Fields | null | undefined): SetupStep[] {
  return Object.entries(houseRules ?? {}).map(([name, value]) => ({
    path: ['houseRules', name],
    command: { type: 'house-rule', name, value },
  }));
}

/** A table on which to try a file. It holds nothing but `library`. */
export function trialTable(ruleset: Ruleset, library?: Library): MemoryTable {
  const trial = new MemoryTable(ruleset, { dice: seededFaces(0), neverWait: true });
  if (library) trial.table.records.put('pack', 'library', { name: 'Library', description: '', ...library });
  return trial;
}

/** Fields of a command that stand for a step's own place in the file: `sheet.hp` is that character's `hp`. */
const WRAPPERS: readonly unknown[] = ['sheet', 'fields', 'value', 'name', 'character', 'entry'];

/** A refusal's faults, by their places in the file. */
export function refusalFaults(place: readonly PropertyKey[], { faults }: Refusal): FieldFault[] {
  return faults.map(({ path, message }) => ({
    path: [...place, ...path.slice(WRAPPERS.includes(path[0]) ? 1 : 0)],
    message,
  }));
}

/** Sends every step, and returns what was refused. */
export function* setUpAll(table: MemoryTable, steps: readonly SetupStep[]): Work<FieldFault[]> {
  const faults: FieldFault[] = [];
  let failed = false;
  for (const { path, command, follows } of steps) {
    if (faults.length >= MAX_FAULTS) break;
    if (follows && failed) continue;
    const refusal = table.tryOut(command);
    failed = refusal !== undefined;
    if (refusal) faults.push(...refusalFaults(path, refusal));
    yield;
  }
  return faults;
}
