import { seededFaces } from '../dice/internal.ts';
import type { FieldFault } from '../engine/fields.ts';
import type { Fields } from '../engine/json.ts';
import { MemoryTable } from '../engine/memory-table.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { MAX_FAULTS } from './fault.ts';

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

/** An empty table on which to try a file. */
export function trialTable(ruleset: Ruleset): MemoryTable {
  return new MemoryTable(ruleset, { dice: seededFaces(0), neverWait: true });
}

/** A refusal names fields as the command has them: "sheet.hp: ...; sheet.ac: ...". */
export function refusalFaults(path: readonly PropertyKey[], refusal: string): FieldFault[] {
  return refusal.split(/; (?=[^\s:]+: )/).map((part) => {
    const [, named, message = part] = /^([^\s:]+): (.*)$/s.exec(part) ?? [];
    const inner = named?.replace(/^(sheet|fields|value|name|character|entry)(\.|$)/, '');
    return { path: [...path, ...(inner ? inner.split('.') : [])], message };
  });
}

/** Sends every step, and returns what was refused. */
export function setUpAll(table: MemoryTable, steps: readonly SetupStep[]): FieldFault[] {
  const faults: FieldFault[] = [];
  let failed = false;
  for (const { path, command, follows } of steps) {
    if (faults.length >= MAX_FAULTS) break;
    if (follows && failed) continue;
    const answer = table.setUp(command);
    failed = !answer.ok;
    if (!answer.ok) faults.push(...refusalFaults(path, answer.error.message));
  }
  return faults;
}
