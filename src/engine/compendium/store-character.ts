// A table keeps a written sheet as four records, so that a commit stays small.

import { z } from 'zod';
import { applyPatch, type Fields, isEqual } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { nextOrder } from '../base/order.ts';
import { parseFields } from '../base/parse-fields.ts';
import { invalid, invalidField } from '../base/refusal.ts';
import type { Character } from '../ruleset/character.ts';
import { ROUSED } from '../ruleset/shared-rules/guards.ts';
import { Situation } from '../ruleset/situation.ts';
import { findCondition } from '../ruleset/traits.ts';
import { PARTY, type Token } from '../state/kinds.ts';
import { Records } from '../state/records.ts';
import { sortBelongings } from './inventory.ts';
import { commonSheet, parseOwnFields, writtenSheet } from './sheets.ts';

/** The records that are kept under a character's id. */
export const CHARACTER_KINDS = [
  'profile',
  'sheet',
  'vitals',
  'token',
  'control',
  'combatant',
  'searched',
  'advanced',
] as const;

const compiledSheet = z.compile(commonSheet);

/** E-15: a pool's maximum is, by default, the first amount that it holds. */
function fillPoolMaximum({ ruleset: { pool } }: Situation, character: Character): void {
  const sheet = character.sheet as Fields;
  if (pool && sheet[pool.field] && sheet[pool.maxField] === undefined)
    character.edit({ [pool.maxField]: sheet[pool.field] });
}

/** A saved sheet lists the conditions that follow from its numbers. Taken as given, they would outlast those. */
function dropFollowed({ ruleset }: Situation, character: Character): void {
  if (character.effects.length === 0) return;
  const followed = ruleset.followed.of(character);
  character.setVitals({ effects: character.effects.filter(({ name }) => !followed.includes(name)) });
}

function store(
  table: Situation,
  id: string,
  written: Fields,
  order: number,
  scene: string | undefined,
  own?: Fields,
): Character {
  const { records, ruleset } = table;
  const parsed = parseFields(compiledSheet, written, 'sheet');
  const { name = id.trim() || 'Unnamed', hp: givenHp, maxHp, conditions, ...others } = parsed;
  const { at, size, facing, light, lightOut, ...profile } = others;
  const sheet = own ?? parseOwnFields(table, written);
  const hp = givenHp ?? Math.min(ruleset.defaultHp, maxHp ?? Infinity);
  const old = records.get('vitals', id);
  const oldSheet = records.get('sheet', id);
  const named = (name: string): string =>
    old?.effects.some((effect) => effect.name === name) ? name : (findCondition(table, name)?.id ?? name);
  const was = records.get('profile', id);
  // S-10: only a guard's round calms them, and these have no more rounds.
  const standsDown = was && ((profile.bystander && !was.bystander) || (profile.side === PARTY && was.side !== PARTY));
  const effects = [...new Set(conditions.map(named))]
    .filter((condition) => !ruleset.followed.names.includes(condition) && !(standsDown && ROUSED.includes(condition)))
    .map((condition) => old?.effects.find((effect) => effect.name === condition) ?? { name: condition });
  const { summoned, disguise, blind, patrol: oldPatrol } = was ?? {};
  // S-8: a new patrol is begun at its first cell, and nobody has watched it yet.
  const duty =
    old?.duty && !isEqual(profile.patrol, oldPatrol)
      ? { ...old.duty, leg: undefined, watchedBy: undefined }
      : old?.duty;
  const oldToken = records.get('token', id);
  const peek = isEqual(at, oldToken?.at) ? oldToken?.peek : undefined;
  records.put('profile', id, { name, ...profile, summoned, disguise, blind, order });
  records.put('sheet', id, sheet);
  records.put('vitals', id, { tally: {}, ...old, hp, maxHp: maxHp ?? hp, effects, duty });
  records.put('token', id, { scene: scene ?? (at && table.sceneId), at, peek, size, facing, light, lightOut });
  const character = table.character(id);
  sortBelongings(table, character, oldSheet);
  ruleset.hooks.sheetWritten?.(table, character);
  fillPoolMaximum(table, character);
  if (!old) dropFollowed(table, character);
  ruleset.hooks.tidy?.(character);
  return character;
}

/** The order of a character who is about to be added. Refuses an id that is taken, and a full table. */
function orderFor(table: Situation, id: string): number {
  if (table.find(id)) invalidField('character', `"${id}" is already at the table.`);
  const profiles = table.records.all('profile');
  if (profiles.size >= LIMITS.characters) invalid(`A table holds at most ${LIMITS.characters} characters.`);
  return nextOrder(profiles);
}

/** `own` is what `parseOwnFields` makes of the sheet, for a caller that has it already. */
export function addCharacter(table: Situation, id: string, written: Fields, scene?: string, own?: Fields): Character {
  return store(table, id, written, orderFor(table, id), scene, own);
}

/** Adds one who is just like another but for their name and token. */
export function addTwin(table: Situation, original: Character, id: string, name: string, token: Token): Character {
  const { records } = table;
  records.put('profile', id, { ...original.profile, name, order: orderFor(table, id) });
  records.put('sheet', id, original.sheet as Fields);
  records.put('vitals', id, original.vitals);
  records.put('token', id, token);
  return table.character(id);
}

export function removeCharacter({ records }: Situation, id: string): void {
  for (const kind of CHARACTER_KINDS) records.remove(kind, id);
  for (const [trap, { owner }] of [...records.all('trap')]) if (owner === id) records.remove('trap', trap);
}

/** Overwrites the given fields, merging into nested ones; null removes one. No rule is triggered. */
export function rewriteCharacter(table: Situation, character: Character, patch: Fields): void {
  const written = { ...writtenSheet(character), conditions: character.effects.map(({ name }) => name) };
  const draft = new Situation(table.ruleset, new Records(table.records), table.sceneId);
  store(draft, character.id, applyPatch(written, patch), character.profile.order, character.token.scene);
  // Writing back only what differs spares everything that is remembered about the rest.
  table.records.apply(draft.records.changes());
}
