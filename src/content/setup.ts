import type { FieldFault } from '../engine/fields.ts';
import type { Fields } from '../engine/json.ts';
import type { MemoryTable } from '../engine/memory-table.ts';

/** A command that sets a table, and the place in a file that it came from. */
export interface SetupStep {
  path: PropertyKey[];
  command: Fields;
}

/** Sends every step, and returns what was refused. */
export function setUpAll(table: MemoryTable, steps: readonly SetupStep[]): FieldFault[] {
  return steps.flatMap(({ path, command }) => {
    const answer = table.setUp(command);
    if (answer.ok) return [];
    // A refusal names fields as the command has them: "sheet.hp: ...; sheet.ac: ...".
    return answer.error.message.split(/; (?=[^\s:]+: )/).map((part) => {
      const [, named, message = part] = /^([^\s:]+): (.*)$/s.exec(part) ?? [];
      const inner = named?.replace(/^(sheet|fields|value|name)(\.|$)/, '');
      return { path: [...path, ...(inner ? inner.split('.') : [])], message };
    });
  });
}
