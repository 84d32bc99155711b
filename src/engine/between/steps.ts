// B-3: what the steps of a level do to a sheet, and the choices that they offer.
import { type Fields, isFields, lookup, readPath, withPath } from '../base/json.ts';
import { nameOf, titleOf } from '../base/names.ts';
import {
  ADVANCEMENT,
  type AdvancementStep,
  ceilingAt,
  comesAt,
  isUnder,
  stepSchema,
} from '../compendium/advancement.ts';
import { patchToGive } from '../compendium/entries.ts';
import { writtenSheet } from '../compendium/sheets.ts';
import { rewriteCharacter } from '../compendium/store-character.ts';
import { poolOf } from '../effects/pool.ts';
import type { Character } from '../ruleset/character.ts';
import { formFieldsOf } from '../ruleset/forms/sheet-form.ts';
import type { Situation } from '../ruleset/situation.ts';
import { isSecretEntry } from '../state/packs.ts';
import { shelfAt } from './shelves.ts';

export interface LevelOption {
  /** A number's path, or an entry's id. */
  value: string;
  label: string;
  /** Where a number stands, or what an entry costs. */
  now: number;
}

export interface LevelChoice {
  /** The step's id. */
  id: string;
  label: string;
  /** The category that is learnt from. Absent: numbers are raised. */
  learn?: string;
  picks: number;
  /** The most suitable first, so that the first `picks` are the suggestion. */
  options: LevelOption[];
}

/** Techniques that share one of these fields are alike, and are suggested first. */
const KINSHIP = ['school', 'stat', 'ability', 'damageType', 'element', 'medical'];

export function levelOf({ sheet }: Character): number {
  return Number((sheet as Fields).level ?? 1);
}

export function allSteps(table: Situation): [id: string, step: AdvancementStep][] {
  return Object.entries(shelfAt(table, ADVANCEMENT)).map(([id, entry]) => [id, stepSchema.parse(entry)]);
}

export function stepsAt(table: Situation, level: number): [id: string, step: AdvancementStep][] {
  return allSteps(table).filter(([, step]) => comesAt(step, level));
}

/** Undefined for one that is absent, as the Constitution of a puppet is. */
function numberAt(table: Situation, character: Character, path: string): number | undefined {
  if (path === table.ruleset.pool?.maxField) return poolOf(table, character).max;
  const held = path === 'maxHp' ? character.maxHp : (readPath(character.sheet, path) ?? 0);
  return typeof held === 'number' ? held : undefined;
}

/** Unlike an edit, what a level or a reward gives has its consequences in the game's rules. */
export function rewriteEarned(table: Situation, character: Character, patch: Fields): void {
  const before = character.sheet;
  rewriteCharacter(table, character, patch);
  table.ruleset.hooks.numberEarned?.(character, before);
}

/** Changing a maximum changes the present hit points or pool by as much. */
export function addToNumber(table: Situation, character: Character, path: string, by: number): void {
  const held = numberAt(table, character, path);
  if (held === undefined || by === 0) return;
  const { pool } = table.ruleset;
  const moved = (value: number): number => (by < 0 ? Math.max(Math.min(value, 1), value + by) : value + by);
  const patch: Fields = withPath({}, path, moved(held));
  if (path === 'maxHp') patch.hp = moved(character.hp);
  if (path === pool?.maxField) patch[pool.field] = moved(poolOf(table, character).left);
  rewriteEarned(table, character, patch);
}

export function amountsOf(
  table: Situation,
  character: Character,
  { add, plus }: AdvancementStep,
): [path: string, by: number][] {
  const extra = plus === undefined ? undefined : (numberAt(table, character, plus) ?? 0);
  return Object.entries(add).map(([path, by]) => [path, extra === undefined ? by : Math.max(1, by + extra)]);
}

/** All that a level brings with no choice. */
export function applyFixed(table: Situation, character: Character, level: number): void {
  const ranks = table.ruleset.advancement?.ranks;
  for (const [, step] of stepsAt(table, level)) {
    for (const [path, by] of amountsOf(table, character, step)) addToNumber(table, character, path, by);
    if (step.rank && ranks?.isPromotion(table, character, step.rank)) character.edit({ [ranks.field]: step.rank });
  }
}

/** The numbers that a step chooses among, the highest first: a character plays to their strengths. */
export function numbersToRaise(table: Situation, character: Character, { raise }: AdvancementStep): LevelOption[] {
  const named = formFieldsOf(table.ruleset)
    .filter(({ path }) => raise.some((name) => isUnder(name, path)))
    .flatMap((one) => {
      if (one.kind !== 'counts') return one.kind === 'number' ? { value: one.path, label: one.label } : [];
      const own = Object.keys(readPath(character.sheet, one.path) ?? {});
      const ids = new Set([...own, ...(one.suggestions ?? []).map(({ value }) => `${value}`)]);
      return [...ids].flatMap((id) => (id.includes('.') ? [] : { value: `${one.path}.${id}`, label: titleOf(id) }));
    });
  return named
    .flatMap((one) => {
      const now = numberAt(table, character, one.value);
      return now === undefined ? [] : { ...one, now };
    })
    .sort((a, b) => b.now - a.now);
}

/** First what harms or heals in the way that the character already does, and of that the strongest. */
function entriesToLearn(table: Situation, character: Character, category: string, dearest: number): LevelOption[] {
  const { advancement, compendium } = table.ruleset;
  const held = readPath(character.sheet, lookup(compendium, category)?.sheetField ?? category);
  const known = (isFields(held) ? held : {}) as Record<string, Fields>;
  const costOf = (entry: Fields): number => Number(entry[advancement?.cost ?? 'cost'] ?? 0);
  const worthOf = (entry: Fields): number => {
    const akin = KINSHIP.filter((key) => entry[key] && Object.values(known).some((one) => one[key] === entry[key]));
    return akin.length + (entry.damage || entry.heal ? 2 : 0) - (entry.manual ? 5 : 0);
  };
  return Object.entries(table.entries(category))
    .filter(([id, entry]) => !Object.hasOwn(known, id) && !isSecretEntry(category, entry))
    .filter(([, entry]) => costOf(entry) <= Math.min(dearest, poolOf(table, character).max))
    .filter(([, entry]) => advancement?.mayLearn?.(table, character, entry) ?? true)
    .sort(([, a], [, b]) => worthOf(b) - worthOf(a) || costOf(b) - costOf(a))
    .map(([value, entry]) => ({ value, label: nameOf(value, entry), now: costOf(entry) }));
}

/** For a character who has had the rest of that level. A step with nothing left to offer is passed over. */
export function choicesAt(table: Situation, character: Character, level: number): LevelChoice[] {
  return stepsAt(table, level).flatMap(([id, step]) => {
    const { learn } = step;
    const most = ceilingAt(step, level);
    const options = learn
      ? entriesToLearn(table, character, learn, most)
      : numbersToRaise(table, character, step).filter(({ now }) => now < most);
    const picks = Math.min(step.picks, options.length);
    return picks > 0 ? { id, label: nameOf(id, step), learn, picks, options } : [];
  });
}

export function suggestionFor({ options, picks }: LevelChoice): string[] {
  return options.slice(0, picks).map(({ value }) => value);
}

export function applyPicks(table: Situation, character: Character, { learn }: LevelChoice, picked: string[]): void {
  for (const id of picked) {
    if (!learn) addToNumber(table, character, id, 1);
    const entry = learn && lookup(table.entries(learn), id);
    const patch = entry && patchToGive(table.ruleset, writtenSheet(character), { category: learn, id, entry });
    if (patch) rewriteCharacter(table, character, patch);
  }
}
