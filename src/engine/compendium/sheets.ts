// A sheet as people write it: one flat object, with the fields of every game beside its own game's.

import { z } from 'zod';
import { LARGEST_BODY } from '../../board/index.ts';
import { strangeWordIn } from '../base/face-roles.ts';
import { field } from '../base/fields.ts';
import { applyPatch, type Fields, isFields, lookup, readPath } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { faultsOf, parseFields } from '../base/parse-fields.ts';
import type { FieldFault } from '../base/refusal.ts';
import { invalidField } from '../base/refusal.ts';
import type { Character } from '../ruleset/character.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import { DRAGGED, DRAGGING, ROUSED } from '../ruleset/shared-rules/guards.ts';
import type { Situation } from '../ruleset/situation.ts';
import { findCondition, isSecretEffect } from '../ruleset/traits.ts';
import { type Effect, PARTY } from '../state/kinds.ts';
import { conduct, conductOf } from '../state/schemas/automatic.ts';
import { facing, lightRadius } from '../state/schemas/lights.ts';
import { FOLLOWING } from '../state/schemas/solo.ts';

const writtenFace = z
  .string('must be words, such as "old samurai scar"')
  .max(400)
  .superRefine((text, context) => {
    const word = strangeWordIn(text);
    if (word) context.addIssue({ code: 'custom', message: `"${word}" is not a word for a face` });
  })
  .describe('Words such as "old samurai scar". What they leave out is filled in from the name');

/** C-1. */
export const commonSheet = z.object({
  name: field.name.optional(),
  side: field.name.default(PARTY),
  hp: field.integer.optional(),
  maxHp: field.integer.optional(),
  at: field.cell.optional(),
  size: z.int().min(1).max(LARGEST_BODY).optional(),
  conditions: z.array(field.id).max(LIMITS.conditions).default([]),
  gmOnly: z.boolean().default(false),
  notes: field.text.default(''),
  portrait: field.id.optional(),
  face: writtenFace.optional(),
  village: field.name.optional(),
  way: field.name.optional().describe('A way of fighting, such as Striker. A new character can take a ready one’s'),
  bystander: z.boolean().optional(),
  ...conduct,
  ward: field.id.optional(),
  facing: facing.optional(),
  patrol: z.array(field.cell).max(LIMITS.patrol).optional(),
  light: lightRadius.optional(),
  lightOut: z.boolean().optional(),
});

export function ownFields(sheet: Fields): Fields {
  return Object.fromEntries(Object.entries(sheet).filter(([key]) => !Object.hasOwn(commonSheet.shape, key)));
}

/** Everything wrong with a written sheet, for readers of files. */
export function sheetFaults(ruleset: Ruleset, sheet: Fields): FieldFault[] {
  const results = [commonSheet.safeParse(sheet), ruleset.sheet.safeParse(ownFields(sheet))];
  return [...results.flatMap(({ error }) => (error ? faultsOf(error) : [])), ...techniqueFaults(ruleset, sheet)];
}

/** What only the game can tell is wrong with the techniques in `written`: a summons' sheet (E-4), a zone's size (E-8). */
export function techniqueFaults(ruleset: Ruleset, written: unknown, path: string[] = []): FieldFault[] {
  if (!isFields(written)) return [];
  return Object.entries(written).flatMap(([key, inner]) => {
    const widest = LIMITS.zoneRadius * ruleset.unit.perCell;
    if (key === 'zone' && isFields(inner) && Number(inner.size) > widest) {
      return [{ path: [...path, key, 'size'], message: `must be at most ${widest} ${ruleset.unit.name}` }];
    }
    if (key !== 'summon' || !isFields(inner) || !isFields(inner.sheet)) {
      return techniqueFaults(ruleset, inner, [...path, key]);
    }
    const sheet = applyPatch<Fields>({}, inner.sheet);
    // What a sheet on top leaves out may come from the one beneath.
    const isWhole = !inner.copy && inner.from === undefined;
    return sheetFaults(ruleset, sheet)
      .filter((fault) => isWhole || readPath(sheet, fault.path.join('.')) !== undefined)
      .map((fault) => ({ ...fault, path: [...path, key, 'sheet', ...fault.path] }));
  });
}

/** What `add-character` would take to make this character again. */
export function writtenSheet(character: Character): Fields {
  const { name, side, gmOnly, notes, portrait, face, village, way, bystander, patrol } = character.profile;
  const { hp, maxHp, at, conditions } = character;
  const { size, facing, light, lightOut } = character.token;
  return {
    name,
    side,
    hp,
    maxHp,
    at,
    size,
    conditions,
    gmOnly,
    notes,
    portrait,
    face,
    village,
    way,
    bystander,
    ...conductOf(character.profile),
    facing,
    patrol,
    light,
    lightOut,
    ...character.sheet,
  };
}

/** It is timed, or ends with something that no file holds: a kept-up technique, an errand, a fight or a climb. */
function isPassing({ ruleset }: Situation, { vitals }: Character, { name, rounds, from, forScene }: Effect): boolean {
  if (rounds !== undefined || from !== undefined || name === FOLLOWING) return true;
  const wearsOff = vitals.duty?.patience === undefined ? [] : ROUSED;
  if (forScene && [...wearsOff, DRAGGING, DRAGGED].includes(name)) return true;
  const tally = lookup(ruleset.conditions, name)?.tally;
  return tally !== undefined && vitals.tally[tally] !== undefined;
}

/** Those that a file can hold. */
export function lastingEffects(table: Situation, character: Character): Effect[] {
  return character.effects.filter((effect) => !isPassing(table, character, effect));
}

/** It turns on whoever caused it. */
export function isBond(ruleset: Ruleset, { name, by }: Effect): boolean {
  return by !== undefined && lookup(ruleset.conditions, name)?.bond === true;
}

/** Given by name alone, it would never end, or would be given away. */
function needsMoreThanName(table: Situation, effect: Effect): boolean {
  const { name, ofTechnique, does, secret } = effect;
  if (ofTechnique || isBond(table.ruleset, effect)) return true;
  if (does?.endsOn?.length && !findCondition(table, name)?.traits.endsOn?.length) return true;
  return secret === true && !isSecretEffect(table, { name });
}

/** For a roster, which holds only the names of conditions. */
export function savedSheet(table: Situation, character: Character): Fields {
  const conditions = character.conditions.filter((name) => {
    const effect = character.effect(name);
    return !effect || !(isPassing(table, character, effect) || needsMoreThanName(table, effect));
  });
  return { ...writtenSheet(character), conditions };
}

/** All sheet and derived fields, as scripts report them and a side sees its own. */
export function fullSheet(table: Situation, character: Character): Fields {
  // V8 builds a wide object several times faster when its literal does not begin with a spread.
  const { name, summoned } = character.profile;
  return {
    name,
    ...writtenSheet(character),
    ...(summoned && { summoner: summoned.by }),
    ...table.ruleset.derive(table, character),
  };
}

/** The game's own part of a written sheet, with its defaults. Refuses what is wrong with it, as the field `path`. */
export function parseOwnFields({ ruleset }: Situation, written: Fields, path = 'sheet'): Fields {
  const sheet = parseFields(ruleset.sheet, ownFields(written), path) as Fields;
  const [fault] = techniqueFaults(ruleset, sheet);
  if (fault) invalidField([path, ...fault.path].join('.'), fault.message);
  return sheet;
}
