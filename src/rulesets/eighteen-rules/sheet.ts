import { z } from 'zod';
import { field, wording } from '../../engine/kit.ts';

export const ABILITIES = ['pow', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];
export const ABILITY_NAMES: Record<Ability, string> = {
  pow: 'Power',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};
/** The skills that anyone can try, each with the ability that usually goes with it. */
export const SKILLS: Record<string, Ability> = {
  acrobatics: 'dex',
  athletics: 'pow',
  deception: 'cha',
  insight: 'wis',
  perception: 'wis',
  persuasion: 'cha',
  stealth: 'dex',
};
export const HANDS = 2;

export const abilitySchema = z.enum(ABILITIES);
export const holdingSchema = z.array(field.id).max(HANDS);

const score = field.integer.default(0);
/** Pushes and areas are walked cell by cell, so they have a limit of their own. */
const extent = field.count.max(5_000);

export const itemSchema = z.strictObject({ ...wording, rank: field.id.optional(), price: field.count.default(0) });

export const weaponSchema = z.strictObject({
  ...wording,
  damage: field.amount.default(0),
  damageType: field.id.optional(),
  ability: abilitySchema.default('pow'),
  range: field.count.optional(),
  twoHanded: z.boolean().optional(),
  rank: field.id.optional(),
  price: field.count.optional(),
});

export const techniqueSchema = z.strictObject({
  ...wording,
  school: field.id.default('ninjutsu'),
  ability: abilitySchema.optional(),
  action: z.enum(['main', 'minor', 'reaction']).default('main'),
  range: field.count.optional(),
  area: z.strictObject({ shape: z.enum(['cone', 'radius', 'line']), size: extent }).optional(),
  damage: field.amount.optional(),
  damageType: field.id.optional(),
  heal: field.amount.optional(),
  save: abilitySchema.optional(),
  conditions: z.array(field.id).max(20).default([]),
  rounds: field.count.optional(),
  push: extent.default(0),
  ignoreResistance: field.count.default(0),
  cost: field.count.default(0),
  rank: field.id.optional(),
  kekkeiGenkai: z.boolean().default(false),
});

export const sheetSchema = z.strictObject({
  rank: field.id.default('genin'),
  abilities: z.strictObject({ pow: score, dex: score, con: score, int: score, wis: score, cha: score }).prefault({}),
  proficiency: field.integer.default(2),
  techniqueBonus: score,
  ac: field.integer.default(10),
  speed: field.count.default(30),
  skills: field.byId(field.integer).default({}),
  holding: holdingSchema.default([]),
  oneHandedSeals: z.boolean().default(false),
  resistances: field.byId(field.count).default({}),
  inspiration: field.count.default(0),
  ryo: field.count.default(0),
  chakra: field.count.default(0),
  items: field.byId(field.count).default({}),
  weapons: field.byId(weaponSchema).default({}),
  techniques: field.byId(techniqueSchema).default({}),
  notToBeKilled: z.boolean().default(false),
});

export type Item = z.output<typeof itemSchema>;
export type Weapon = z.output<typeof weaponSchema>;
export type Technique = z.output<typeof techniqueSchema>;
export type Sheet = z.output<typeof sheetSchema>;

/** What `@dex` means in dice notation. */
export function variablesOf({ abilities, proficiency, techniqueBonus }: Sheet): Record<string, number> {
  return { ...abilities, proficiency, techniqueBonus };
}
