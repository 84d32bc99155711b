// Which of an entry's many fields are in sight, and where the others are folded away.
import { type Fields, isFields, readPath } from '../../engine/base/json.ts';
import type { FormField } from '../../engine/ruleset/description.ts';

/** By the first key of a path. A field that is in none of them is the game's own. */
const GROUPS: Record<string, string[]> = {
  'Conditions and bonuses': ['conditions', 'prevents', 'bonus', 'bonusTo', 'resistances', 'endsOn'],
  'Each turn': ['eachTurn'],
  'Healing and cures': ['heal', 'restore', 'cures'],
  Summons: ['summon'],
  'Counter, step and disguise': ['negate', 'teleport', 'disguise'],
  'Wall and zone': ['barrier', 'zone'],
  'Duration, upkeep and recharge': ['rounds', 'upkeep', 'recharge', 'outOfCombat'],
  'Anything else': ['manual', 'gmOnly'],
};
const OWN = 'How it is used';
const BASICS = ['damage', 'damageType', 'range'];

function groupOf(path: string): string {
  const [key = path] = path.split('.');
  return Object.keys(GROUPS).find((title) => GROUPS[title]?.includes(key)) ?? OWN;
}

/** The entry is written in the shared vocabulary: a technique, a condition, an item or a weapon. */
export function hasEffects({ category, fields }: { category?: string; fields: readonly FormField[] }): boolean {
  return category !== undefined && fields.some(({ path }) => path === 'endsOn');
}

/** It means the same in every game, so the engine's description covers it. */
export function isShared(path: string): boolean {
  return groupOf(path) !== OWN || ['cost', 'area.shape', 'area.size', ...BASICS].includes(path);
}

/** One of the two paths lies inside the other. */
function overlap(a: string, b: string): boolean {
  return `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);
}

export function isFilled(value: unknown): boolean {
  return isFields(value) || Array.isArray(value) ? Object.values(value).some(isFilled) : Boolean(value);
}

/** What is in sight with no pattern: all that is filled, and the fields that such an entry usually has. */
export function usualPaths(fields: readonly FormField[], entry: Fields, cost: string | undefined): string[] {
  const paths = fields.map(({ path }) => path);
  const filled = paths.filter((path) => isFilled(readPath(entry, path)));
  if (cost !== undefined) return [cost, ...filled, ...(filled.some(isShared) ? [] : BASICS)];
  const own = paths.filter((path) => groupOf(path) === OWN);
  return [...filled, ...(own.length ? own : ['prevents', 'bonus', 'endsOn'])];
}

/** Boxes come first and lists last, so that the rows fill up. */
function bulkOf({ kind }: FormField): number {
  return ['toggle', 'counts', 'words', 'entries', 'long-text'].indexOf(kind);
}

export interface Layout {
  inSight: FormField[];
  folded: { title: string; fields: FormField[] }[];
}

export function layOut(fields: readonly FormField[], paths: readonly string[]): Layout {
  const titles = [OWN, ...Object.keys(GROUPS)];
  const inGroup = (title: string, among: readonly FormField[]) => among.filter(({ path }) => groupOf(path) === title);
  const shown = fields.filter(({ path, required }) => required || paths.some((one) => overlap(one, path)));
  const rest = fields.filter((field) => !shown.includes(field));
  return {
    inSight: titles.flatMap((title) => inGroup(title, shown)).sort((a, b) => bulkOf(a) - bulkOf(b)),
    folded: titles.map((title) => ({ title, fields: inGroup(title, rest) })).filter((group) => group.fields.length),
  };
}
