// What a mission says of a character beside their sheet: the levels that they are owed, and who caused a condition.

import { z } from 'zod';
import { field } from '../../engine/base/fields.ts';
import type { Fields } from '../../engine/base/json.ts';
import { faultsOf } from '../../engine/base/parse-fields.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { MOST_LEVELS } from '../../engine/commands/between.ts';
import { bondsOf } from '../../engine/compendium/sheets.ts';
import type { Character } from '../../engine/ruleset/character.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import { under } from '../files/document.ts';
import type { SetupStep } from '../pack/setup.ts';

const MOST_DUE = 1_000;

export const standing = z.object({
  levelsDue: field.count.max(MOST_DUE).optional().describe('Levels that have been granted, and not yet taken'),
  causedBy: z.record(field.id, field.id).optional().describe('Conditions to start with, and the id of who causes each'),
});

/** A summons is not saved, so what it caused ends with it. */
export function writtenStanding(table: Situation, character: Character): Fields {
  const { levelsDue } = character.vitals;
  const bonds = bondsOf(table, character).filter(([, by]) => table.find(by) && !table.find(by)?.profile.summoned);
  return {
    levelsDue: levelsDue && Math.min(levelsDue, MOST_DUE),
    causedBy: bonds.length > 0 ? Object.fromEntries(bonds) : undefined,
  };
}

export function withoutStanding({ levelsDue: _levelsDue, causedBy: _causedBy, ...sheet }: Fields): Fields {
  return sheet;
}

/** They follow all the characters. `sheets` are by their places in the file, each of which ends with an id. */
export function standingSteps(
  ruleset: Ruleset,
  sheets: readonly (readonly [string[], Fields | null])[],
  faults: FieldFault[],
): SetupStep[] {
  const steps = sheets.flatMap(([path, written]): SetupStep[] => {
    const { data: { levelsDue = 0, causedBy = {} } = {}, error } = standing.safeParse(written ?? {});
    if (error) faults.push(...under(path, faultsOf(error)));
    const target = path.at(-1);
    const grants = Array.from({ length: Math.ceil(levelsDue / MOST_LEVELS) }, (_, index) => {
      const levels = Math.min(MOST_LEVELS, levelsDue - index * MOST_LEVELS);
      return {
        path: [...path, 'levelsDue'],
        command: { type: 'grant-level', targets: [target], levels, choose: true },
      };
    });
    const conditions = Object.entries(causedBy).map(([add, source]) => ({
      path: [...path, 'causedBy', add],
      command: { type: 'condition', target, add, source },
    }));
    return [...grants, ...conditions];
  });
  // A game lists a condition after any that it depends on.
  const order = Object.keys(ruleset.conditions);
  return steps.sort((a, b) => order.indexOf(`${a.command.add}`) - order.indexOf(`${b.command.add}`));
}
