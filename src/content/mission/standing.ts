// What a mission says of a character beside their sheet.

import { field } from '../../engine/base/fields.ts';
import { type Fields, isEqual } from '../../engine/base/json.ts';
import { faultsOf } from '../../engine/base/parse-fields.ts';
import type { FieldFault } from '../../engine/base/refusal.ts';
import { MOST_DUE, type Standing, standing, withOthersRenamed } from '../../engine/commands/standing.ts';
import { lastingEffects } from '../../engine/compendium/sheets.ts';
import { DISGUISED } from '../../engine/rules/sneaking/disguise.ts';
import type { Character } from '../../engine/ruleset/character.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Situation } from '../../engine/ruleset/situation.ts';
import { under } from '../files/document.ts';
import type { SetupStep } from '../pack/setup.ts';

export const writtenStanding = standing.extend({
  causedBy: field.byId(field.id).optional().describe('Conditions to start with, and the id of who causes each'),
});

function unlessEmpty(entries: (readonly [string, unknown])[]): Fields | undefined {
  const given = entries.filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** With the sheet's `conditions`, which lists those that are only a name. A summons is not saved, so none is named. */
export function standingOf(table: Situation, character: Character): Fields {
  const { ruleset } = table;
  const { levelsDue, recharging, tally, diedEarlier } = character.vitals;
  const lasting = lastingEffects(table, character);
  const own = {
    effects: Object.fromEntries(lasting.map(({ name, ...rest }) => [name, rest])),
    disguise: lasting.some(({ name }) => name === DISGUISED) ? character.profile.disguise : undefined,
  };
  const { effects = {}, disguise } = withOthersRenamed(ruleset, own as Standing, (id) =>
    table.find(id)?.profile.summoned ? undefined : table.find(id)?.id,
  );
  // One that was given, and also follows from the numbers, would be read from `conditions` as only following.
  const followed = ruleset.followed.of(character);
  const isBare = (name: string): boolean =>
    !character.effect(name) || (isEqual(effects[name], {}) && !followed.includes(name));
  return {
    conditions: character.conditions.filter(isBare),
    effects: unlessEmpty(Object.entries(effects).filter(([name]) => !isBare(name))),
    disguise,
    levelsDue: levelsDue && Math.min(levelsDue, MOST_DUE),
    recharging,
    tally: unlessEmpty(Object.keys(ruleset.lastingTally ?? {}).map((key) => [key, tally[key]])),
    diedEarlier,
  };
}

export function withoutStanding(sheet: Fields): Fields {
  return Object.fromEntries(Object.entries(sheet).filter(([key]) => !Object.hasOwn(writtenStanding.shape, key)));
}

/**
 * `sheets` are by their places in the file, each of which ends with an id. The `early` steps follow all the characters.
 * The `late` ones follow the ready characters' way into the first scene, which would end what lasts for a scene.
 */
export function standingSteps(
  ruleset: Ruleset,
  sheets: readonly (readonly [string[], Fields | null])[],
  faults: FieldFault[],
): { early: SetupStep[]; late: SetupStep[] } {
  // A game lists a condition after any that it depends on, and the rest may depend on any of them.
  const order = Object.keys(ruleset.conditions);
  const steps = sheets.flatMap(([path, written]) => {
    const { data: { effects = {}, causedBy = {}, ...rest } = {}, error } = writtenStanding.safeParse(written ?? {});
    if (error) faults.push(...under(path, faultsOf(error)));
    const step = (place: string[], fields: Standing, rank: number, mayBeLate?: boolean) => ({
      path: [...path, ...place],
      command: { type: 'restore-character', target: path.at(-1), ...fields },
      rank,
      isLate: mayBeLate && path[0] === 'characters',
    });
    return [
      ...Object.entries(causedBy).map(([name, by]) =>
        step(['causedBy', name], { effects: { [name]: { by } } }, order.indexOf(name)),
      ),
      ...Object.entries(effects).map(([name, one]) =>
        step(['effects', name], { effects: { [name]: one } }, order.indexOf(name), one.forScene),
      ),
      ...(isEqual(rest, {}) ? [] : [step([], rest, order.length, true)]),
    ];
  });
  steps.sort((a, b) => a.rank - b.rank);
  return { early: steps.filter(({ isLate }) => !isLate), late: steps.filter(({ isLate }) => isLate) };
}
