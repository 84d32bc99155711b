// How a character stands: all that outlasts a fight and is not on their sheet. A mission file holds it in these shapes.

import { z } from 'zod';
import { anyFields, field } from '../base/fields.ts';
import { LIMITS } from '../base/limits.ts';
import { parseFields } from '../base/parse-fields.ts';
import { invalidField } from '../base/refusal.ts';
import { grantLevels } from '../between/levels.ts';
import { isBond } from '../compendium/sheets.ts';
import { vocabulary } from '../effects/vocabulary.ts';
import { addEffect, conditionCalled } from '../rules/effects.ts';
import { DISGUISED } from '../rules/sneaking/disguise.ts';
import { stepsField } from '../rules/sneaking/steps.ts';
import { action, type Ruleset } from '../ruleset/ruleset.ts';
import { effect } from '../state/schemas/effects.ts';

export const MOST_DUE = 1_000;

const ids = z.array(field.id).max(LIMITS.characters);
const total = z.int();

/** The stored shape, with the checks that a person's writing needs. */
const writtenEffect = z.strictObject({
  ...effect.omit({ name: true, rounds: true, from: true }).shape,
  does: z.strictObject(vocabulary({ unit: 'cells', pool: 'points' }).traits).optional(),
  by: field.id.optional(),
  save: z.strictObject({ against: total, with: field.id, turns: total }).partial().optional(),
  dealt: total.optional(),
  hiding: z
    .strictObject({ spot: total, listen: total, watchers: ids, bySight: z.boolean(), steps: stepsField })
    .partial()
    .optional(),
});

const disguise = z.strictObject({
  name: field.name,
  side: field.name,
  portrait: field.id.optional(),
  face: field.text.optional(),
  fooled: ids.optional(),
});

export const standing = z
  .object({
    levelsDue: field.count.max(MOST_DUE).describe('Levels that have been granted, and not yet taken'),
    effects: z.record(field.id, writtenEffect).describe('Conditions that are more than a name'),
    disguise: disguise.describe('What other sides are shown of one who is disguised'),
    recharging: field.byId(field.count).describe('By technique, how many turns must begin before it is ready'),
    tally: anyFields.describe("The game's own counts that outlast a fight"),
    diedEarlier: z.boolean().describe('They were dead before this mission began'),
  })
  .partial();

export type Standing = z.output<typeof standing>;

/** Puts the id of everybody else through `rename`. Whoever gets none is forgotten, with any bond to them. */
export function withOthersRenamed<Written extends Standing>(
  ruleset: Ruleset,
  written: Written,
  rename: (id: string) => string | undefined,
): Written {
  const all = (named?: string[]): string[] | undefined => named?.flatMap((id) => rename(id) ?? []);
  const effects = Object.entries(written.effects ?? {}).flatMap(([name, { hiding, ...one }]) => {
    const by = one.by && rename(one.by);
    if (by === undefined && isBond(ruleset, { name, ...one })) return [];
    return [[name, { ...one, by, hiding: hiding && { ...hiding, watchers: all(hiding.watchers) } }] as const];
  });
  return {
    ...written,
    effects: effects.length > 0 ? Object.fromEntries(effects) : undefined,
    disguise: written.disguise && { ...written.disguise, fooled: all(written.disguise.fooled) },
  };
}

export const restoreCharacter = action({
  type: 'restore-character',
  summary: 'Gives a character what a mission holds of them beside their sheet. No rule is triggered.',
  by: 'gm',
  fields: { target: field.character, ...standing.shape },
  run(play, command) {
    const { ruleset, records } = play;
    const one = play.character(command.target);
    const checked = withOthersRenamed(ruleset, command, (id) => play.character(id).id);
    const { levelsDue, effects = {}, disguise, tally, recharging, diedEarlier } = checked;
    if (levelsDue) grantLevels(play, one, levelsDue, true);
    for (const [name, given] of Object.entries(effects))
      addEffect(play, one, { ...given, name: given.ofTechnique ? name : conditionCalled(play, one, name) }, 'silent');
    // Without the condition it would end at once, and tell everybody who had worn it.
    if (disguise && !one.effect(DISGUISED)) invalidField('disguise', `needs the condition "${DISGUISED}".`);
    if (disguise) records.update('profile', one.id, { disguise });
    if (tally) one.mark(parseFields(z.strictObject({ ...ruleset.lastingTally }).partial(), tally, 'tally'));
    if (recharging) one.setVitals({ recharging });
    if (diedEarlier) one.setVitals({ diedEarlier });
    ruleset.hooks.tidy?.(one);
  },
});
