import { z } from 'zod';
import {
  carrying,
  checkItem,
  checkTechnique,
  checkTraits,
  choicesOf,
  field,
  itemFields,
  labelled,
  type Technique,
  type Terms,
  titled,
  vocabulary,
  wording,
} from '../../engine/kit.ts';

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
export const RANKS = ['genin', 'chunin', 'jonin', 'kage'];
export const BODILY_SCHOOLS = ['taijutsu', 'kenjutsu'];
export const STUDIED_SCHOOLS = ['genjutsu', 'medical', 'puppets'];
export const SCHOOLS = ['ninjutsu', ...BODILY_SCHOOLS, ...STUDIED_SCHOOLS];
export const DAMAGE_TYPES = ['fire', 'water', 'wind', 'earth', 'lightning', 'slashing', 'piercing', 'blunt', 'poison'];
export const HANDS = 2;

export const abilitySchema = z.enum(ABILITIES);
export const holdingSchema = z.array(field.id).max(HANDS);

/** Any bonus to this is as good as the sheet's `oneHandedSeals`. */
export const ONE_HANDED_SEALS = 'one-handed-seals';

/** A skill's id is a target too. Negative stacks of advantage are disadvantage. */
export const BONUS_TARGETS = [
  ...['technique', 'saves', 'checks', 'initiative', ...ABILITIES],
  ...['advantage', 'attack-advantage', 'saves-advantage', 'checks-advantage'],
  ONE_HANDED_SEALS,
];
export const TERMS: Terms = { unit: 'feet', pool: 'chakra', bonusTargets: BONUS_TARGETS, damageTypes: DAMAGE_TYPES };
const shared = vocabulary(TERMS);

const score = field.integer.default(0);
/** Pushes and areas are walked cell by cell, so they have a limit of their own. */
const FURTHEST = 5_000;

const { damageType, range } = shared;
const leastRank = labelled(field.id.optional(), 'Rank', { options: titled(RANKS), open: true });

/** What a shop needs to know of an item. */
export const wareSchema = z.strictObject({
  ...wording,
  rank: leastRank,
  price: labelled(field.count.default(0), 'Price in ryo'),
});

export const weaponSchema = z
  .strictObject({
    ...wording,
    damage: labelled(field.amount.default(0), 'Damage'),
    damageType,
    ability: labelled(abilitySchema.default('pow'), 'Ability', { options: choicesOf(ABILITY_NAMES) }),
    range: labelled(field.count.optional(), 'Range in feet', { help: 'Leave empty for a melee weapon.' }),
    twoHanded: labelled(z.boolean().optional(), 'Two-handed'),
    rank: leastRank,
    price: labelled(field.count.optional(), 'Price in ryo'),
    natural: carrying.natural,
    ...shared.onHit,
  })
  .superRefine(checkTraits);

const artSchema = z.strictObject({
  ...wording,
  school: labelled(field.id.default('ninjutsu'), 'School', {
    options: titled(SCHOOLS),
    open: true,
    help: 'Ninjutsu, unless you choose.',
  }),
  action: labelled(z.enum(['main', 'minor', 'reaction']).default('main'), 'Action', {
    help: 'Main, unless you choose.',
  }),
  cost: labelled(field.count.default(0), 'Chakra cost'),
  damage: labelled(field.amount.optional(), 'Damage'),
  damageType,
  save: labelled(abilitySchema.optional(), 'Save', {
    options: choicesOf(ABILITY_NAMES),
    help: 'What each target saves with.',
  }),
  range,
  area: shared.area(FURTHEST),
  push: labelled(field.count.max(FURTHEST).default(0), 'Push in feet'),
  ignoreResistance: labelled(field.count.default(0), 'Stacks of ignoring resistance', { max: 2 }),
  ability: labelled(abilitySchema.optional(), 'Ability', {
    options: choicesOf(ABILITY_NAMES),
    help: "With none, it uses the school's.",
  }),
  kekkeiGenkai: labelled(z.boolean().default(false), 'Kekkei Genkai', { help: 'It cannot be used below its rank.' }),
  rank: leastRank,
  ...shared.technique,
  conditions: labelled(z.array(field.id).max(20).default([]), 'Conditions'),
});

/** A technique as this game writes it. */
export type Art = z.output<typeof artSchema>;

export function readArt(art: Art): Technique {
  const { damage, push, save, heal } = art;
  return { ...art, damage: damage || undefined, hostile: push > 0 || (save !== undefined && !heal) };
}

export const techniqueSchema = artSchema.superRefine((art, context) => checkTechnique(readArt(art), context));

const usableSchema = z.strictObject({
  ...wareSchema.shape,
  ...itemFields,
  action: labelled(z.enum(['main', 'minor']).optional(), 'Action', { help: 'Main, unless you choose.' }),
  ...artSchema.pick({ damage: true, damageType: true, save: true, range: true, area: true }).shape,
  ...shared.technique,
});

/** An item as a technique that costs nothing and is aimed by Dexterity. */
export function artOfItem(item: Item): Art {
  const plain = { school: 'item', cost: 0, push: 0, ignoreResistance: 0, kekkeiGenkai: false };
  return { ...item, ...plain, ability: 'dex', action: item.action ?? 'main', conditions: item.conditions ?? [] };
}

export const itemSchema = usableSchema.superRefine((item, context) => {
  checkTechnique(readArt(artOfItem(item)), context);
  checkItem(item, context);
});

export const sheetSchema = z.strictObject({
  /** B-3: the book has no levels. Absent: 1. */
  level: field.count.min(1).optional(),
  rank: field.id.default('genin'),
  abilities: z.strictObject({ pow: score, dex: score, con: score, int: score, wis: score, cha: score }).prefault({}),
  proficiency: field.integer.default(2),
  techniqueBonus: score,
  ac: field.integer.default(10),
  speed: field.count.default(30),
  skills: field.byId(field.integer).default({}),
  holding: holdingSchema.default([]),
  oneHandedSeals: z.boolean().default(false),
  ...shared.sheet,
  resistances: field.byId(field.integer).default({}),
  inspiration: field.count.default(0),
  ryo: field.count.default(0),
  chakra: field.count.default(0),
  maxChakra: field.count.optional(),
  items: field.byId(field.count).default({}),
  weapons: field.byId(weaponSchema).default({}),
  techniques: field.byId(techniqueSchema).default({}),
  notToBeKilled: z.boolean().default(false),
});

export type Item = z.output<typeof usableSchema>;
export type Weapon = z.output<typeof weaponSchema>;
export type Sheet = z.output<typeof sheetSchema>;

/** What `@dex` means in dice notation. */
export function variablesOf({ abilities, proficiency, techniqueBonus }: Sheet): Record<string, number> {
  return { proficiency, techniqueBonus, ...abilities };
}
