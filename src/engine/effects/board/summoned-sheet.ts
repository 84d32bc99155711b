// E-4: what a summons is made of.

import { applyPatch, type Fields } from '../../base/json.ts';
import { nameOf, titleOf } from '../../base/names.ts';
import { parseFields } from '../../base/parse-fields.ts';
import { refuse } from '../../base/refusal.ts';
import { belongingsOf, lose, pocketOf } from '../../compendium/inventory.ts';
import { commonSheet, ownFields, parseOwnFields, writtenSheet } from '../../compendium/sheets.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { memo } from '../../state/memo.ts';
import { enemyCalled } from '../../state/packs.ts';
import type { Source } from '../use.ts';

function enemyToSummon({ records }: Situation, id: string): Fields {
  const sheet = enemyCalled(records, id) ?? refuse('E-4', `The compendium has no ${titleOf(id)} to summon.`);
  return { ...sheet, name: nameOf(id, sheet) };
}

/** As `add-character` takes it. The notes of what it is made from are the GM's or the user's own, and stay behind. */
export function summonedSheet(table: Situation, { user, name, technique }: Source): Fields {
  const { copy, from, sheet = {} } = technique.summon ?? {};
  const original = from === undefined ? { name: technique.gmOnly ? 'Summons' : name } : enemyToSummon(table, from);
  const base = copy ? { ...writtenSheet(user), conditions: [] } : original;
  // If only one of `hp` and `maxHp` is given, it sets both.
  const hp = sheet.hp ?? sheet.maxHp;
  const merged = applyPatch<Fields>({ ...base, notes: '' }, { ...sheet, hp, maxHp: sheet.maxHp ?? hp });
  const { side, gmOnly } = user.profile;
  return Object.assign(merged, { side, gmOnly, bystander: undefined, patrol: undefined, at: undefined });
}

/** Checking a sheet takes longer than the rest of a fight's round, so each technique's is checked once. */
const checkedSheet = memo(
  ['pack'],
  (table: Situation, source: Source): Fields => {
    const written = summonedSheet(table, source);
    parseFields(commonSheet, written, 'summon.sheet');
    return parseOwnFields(table, written, 'summon.sheet');
  },
  ({ technique }) => technique.summon ?? technique,
);

/** Refuses a technique whose summons could not be made. */
export function requireSoundSheet(table: Situation, source: Source): void {
  checkedSheet(table, source);
}

/** The game's own part of `written`, its summons' sheet. */
export function ownSheetOf(table: Situation, source: Source, written: Fields): Fields {
  const { copy, sheet = {} } = source.technique.summon ?? {};
  if (!copy) return checkedSheet(table, source);
  const isAlike = Object.keys(ownFields(sheet)).length === 0;
  return isAlike ? (source.user.sheet as Fields) : parseOwnFields(table, written, 'summon.sheet');
}

export function sizeOf(written: Fields): number {
  return Number(written.size ?? 1);
}

/** A copy keeps the weapons, and whatever is held or works by being worn. It can part with none of them. */
export function emptyCopy(table: Situation, copy: Character): void {
  const { pool, belongings, carried, notCopied } = table.ruleset;
  const held = belongings?.hands ? ((copy.sheet as Fields)[belongings.hands] as string[]) : [];
  const worn = carried?.(table, copy).map(({ name }) => name) ?? [];
  for (const thing of belongingsOf(table, copy)) {
    const pocket = pocketOf(table, thing);
    const isUsedUp = pocket.kind !== 'entries' || pocket.keepsEmpty;
    if (isUsedUp && !held.includes(thing.id) && !worn.includes(thing.name)) lose(table, copy, thing);
  }
  copy.edit(Object.assign({}, notCopied, pool && { [pool.field]: 0, [pool.maxField]: 0 }));
}
