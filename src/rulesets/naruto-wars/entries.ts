// What packs hold for this game. A sheet keeps its own copy of a weapon, talent, jutsu or piece of gear.

import { z } from 'zod';
import {
  carrying,
  checkTechnique,
  checkTraits,
  choicesOf,
  field,
  labelled,
  type Technique,
  type Terms,
  vocabulary,
  wording,
} from '../../engine/kit.ts';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export const SAVES = ['fort', 'ref', 'will'] as const;
/** The dice that the game uses (NW-1). */
export const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'] as const;
export const DIE_CHOICES = DICE.map((die) => ({ value: die, label: die }));
const CLASS_LEVELS = 20;
/** Negative levels in one blow. */
export const MOST_DRAINED = 99;
export const FEET_PER_CELL = 5;

export type Ability = (typeof ABILITIES)[number];
export type Save = (typeof SAVES)[number];

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};
export const SAVE_NAMES: Record<Save, string> = { fort: 'Fortitude', ref: 'Reflex', will: 'Will' };
export const SAVE_TAGS = ['mind', 'works-on-objects'];

/** The standard skills, by the ability that each adds (NW-27). */
const BY_ABILITY: [Ability, string][] = [
  ['str', 'climb jump swim'],
  ['dex', 'balance escape-artist hide move-silently ride sleight-of-hand tumble'],
  ['con', 'concentration'],
  ['int', 'craft decipher-script disable-device forgery investigate knowledge navigate research search'],
  ['wis', 'gamble listen profession sense-motive spot survival treat-injury'],
  ['cha', 'bluff diplomacy disguise gather-information handle-animal intimidate perform'],
];

export const SKILLS: Record<string, Ability> = Object.fromEntries(
  BY_ABILITY.flatMap(([ability, skills]) => skills.split(' ').map((skill) => [skill, ability])),
);

export const multiplier = z.number().min(1).max(100);
export const ids = z.array(field.id).max(50);

export const TERMS = {
  unit: 'feet',
  pool: 'chakra',
  bonusTargets: ['initiative', 'saves', ...SAVES, 'checks', ...Object.keys(SKILLS)],
  damageTypes: ['fire', 'wind', 'lightning', 'earth', 'water', 'poison'],
} satisfies Terms;

export const shared = vocabulary(TERMS);

const damageType = labelled(field.id.optional(), 'Damage type');

const tags = labelled(ids.optional(), 'Tags', {
  suggestions: SAVE_TAGS,
  help: 'What is tagged mind does nothing to an automaton.',
});

/** NW-35: what a hit takes beside hit points. */
const sapping = {
  abilityDamage: z
    .strictObject({
      ability: labelled(z.enum(ABILITIES), 'Ability damage to', { options: choicesOf(ABILITY_NAMES) }),
      amount: labelled(field.amount, 'Points of ability damage'),
      drain: labelled(z.boolean().optional(), 'Ability damage is drain', { help: 'Rest does not give it back.' }),
    })
    .optional(),
  energyDrain: labelled(field.count.min(1).max(MOST_DRAINED).optional(), 'Negative levels given'),
};
export type Sapping = z.output<z.ZodObject<typeof sapping>>;

export function saps({ abilityDamage, energyDrain }: Sapping): boolean {
  return Boolean(abilityDamage ?? energyDrain);
}

/** What a jutsu, a talent and a piece of gear have alike: whom it reaches, how it hits, and what it does. */
const art = {
  self: labelled(z.boolean().optional(), 'On its user alone'),
  range: labelled(
    z.union([field.count, z.literal('touch')], 'must be a number of feet or "touch"').optional(),
    'Range (ft)',
    { help: 'Any distance if left empty.' },
  ),
  targets: labelled(field.count.min(1).optional(), 'Most targets', { help: '1 if left empty.' }),
  area: labelled(z.enum(['radius', 'cone', 'line']).optional(), 'Area'),
  size: labelled(field.count.max(1_000).optional(), 'Area size (ft)'),
  attack: labelled(z.enum(['melee', 'ranged']).optional(), 'Attack roll'),
  save: labelled(z.enum(SAVES).optional(), 'Or a save', { options: choicesOf(SAVE_NAMES) }),
  ability: labelled(z.enum(ABILITIES).optional(), 'Key ability', {
    help: 'The save is against 10 + half the level + this modifier; Wisdom if left empty.',
    options: choicesOf(ABILITY_NAMES),
  }),
  dc: labelled(field.integer.optional(), 'Or a fixed target number'),
  half: labelled(z.boolean().optional(), 'Half damage on a save'),
  tags,
  damage: labelled(field.amount.optional(), 'Damage'),
  damageType,
  ...sapping,
  ...wording,
  ...shared.technique,
  restoreChakra: labelled(field.amount.optional(), 'Restores chakra'),
  restore: field.amount.optional(),
  condition: labelled(field.name.optional(), 'Name of its effect', {
    help: 'Its bonuses, and what it prevents, become a condition of this name.',
  }),
};

/** A jutsu, a talent or a piece of gear. */
export type Art = z.output<z.ZodObject<typeof art>> & { chakra?: number; actionPoint?: boolean; favour?: boolean };

/** A `condition`, or a `bonus` written as one number, lasts a round unless something else says how long. */
function roundsOf({
  rounds,
  condition,
  bonus,
  upkeep,
  endsOn,
  summon,
  barrier,
  zone,
  disguise,
}: Art): number | undefined {
  const isBrief = condition !== undefined || typeof bonus === 'number';
  return rounds ?? (isBrief && !(upkeep || endsOn?.length || summon || barrier || zone || disguise) ? 1 : undefined);
}

/** In the shared vocabulary. */
export function readArt(entry: Art): Technique {
  const { range, area, size = 0, condition, conditions = [], bonus, bonusTo, prevents } = entry;
  const technique: Technique = {
    ...entry,
    cost: entry.chakra,
    range: range === 'touch' ? FEET_PER_CELL : range,
    area: area && { shape: area, size },
    mostTargets: entry.targets ?? 1,
    damage: entry.damage || undefined,
    hostile: Boolean(entry.attack ?? entry.save) || saps(entry) || entry.favour === true,
    wounds: saps(entry),
    restore: entry.restore ?? entry.restoreChakra,
    rounds: roundsOf(entry),
    privateManual: true,
  };
  if (!condition) return technique;
  // One effect carries them all, so that curing the condition ends its penalty.
  const does = { ...(bonus && { bonus, bonusTo: bonusTo ?? [] }), ...(prevents?.length && { prevents }) };
  const named = { conditions: [condition, ...conditions], conditionTraits: { [condition]: does } };
  return { ...technique, ...named, bonus: undefined, prevents: undefined };
}

function checkArt(entry: Art, context: z.RefinementCtx): void {
  const fault = (path: string, message: string): void => context.addIssue({ code: 'custom', path: [path], message });
  checkTechnique(readArt(entry), context);
  if (entry.condition && typeof entry.bonus === 'number')
    checkTraits({ bonus: entry.bonus, bonusTo: entry.bonusTo }, context);
  if (entry.attack && entry.save) fault('save', 'it has an attack roll or a save, not both');
  if (entry.favour && (entry.attack || entry.save || entry.damage || saps(entry) || entry.area || entry.self))
    fault('favour', 'a favour is asked of somebody by name, with no roll and no harm');
  if (entry.area && !entry.size) fault('size', 'an area needs a size in feet');
  if (entry.area && entry.self) fault('area', 'what is used on oneself has no area');
}

export const weaponSchema = z
  .strictObject({
    ...wording,
    damage: labelled(field.amount.default(0), 'Damage'),
    kind: labelled(z.enum(['melee', 'thrown', 'ranged']).default('melee'), 'Kind'),
    range: labelled(field.count.optional(), 'Range (ft)', { help: 'Thrown and ranged; any distance if left empty.' }),
    threat: labelled(field.count.min(1).max(20).default(20), 'Threat from', {
      help: 'The die that may be a critical hit.',
    }),
    multiplier: labelled(multiplier.default(2), 'Critical multiplier'),
    extra: labelled(field.amount.optional(), 'Extra dice', { help: 'Never multiplied.' }),
    damageType,
    tags,
    ...sapping,
    ...shared.onHit,
    ...shared.secrecy,
    ...carrying,
  })
  .superRefine(checkTraits);
export type Weapon = z.output<typeof weaponSchema>;

export const featureSchema = z
  .strictObject({
    actionPoint: labelled(z.boolean().default(false), 'Costs an action point'),
    ...art,
    favour: labelled(z.boolean().optional(), 'Calls in a favour', {
      help: 'Its target recognises the user, and has a good opinion.',
    }),
  })
  .superRefine(checkArt);

export const jutsuSchema = z
  .strictObject({ chakra: labelled(field.count.default(0), 'Chakra cost'), ...art })
  .superRefine(checkArt);

/** What does nothing until it is used. */
const ACTIVE = [
  'damage',
  'abilityDamage',
  'energyDrain',
  'eachTurn',
  'summon',
  'teleport',
  'barrier',
  'zone',
  'disguise',
] as const;

export const gearSchema = z
  .strictObject({
    count: labelled(field.count.default(1), 'How many'),
    consumable: labelled(z.boolean().default(false), 'Used up', {
      help: 'Otherwise its bonuses and resistances hold while it is carried.',
    }),
    ...art,
    negate: z.literal(false, 'only a jutsu or a talent can counter').optional(),
  })
  .superRefine((gear, context) => {
    checkArt(gear, context);
    if (gear.consumable || !(gear.conditions?.length || ACTIVE.some((key) => gear[key]))) return;
    context.addIssue({ code: 'custom', path: ['consumable'], message: 'is needed for gear that must be used to work' });
  });

/** A skill or a class is never used, so its form does not ask what to tell the log. */
const passiveWording = { ...wording, manual: field.text.optional() };

export const skillSchema = z.strictObject({
  ...passiveWording,
  ability: labelled(z.enum(ABILITIES), 'Key ability', { options: choicesOf(ABILITY_NAMES) }),
});
export type Skill = z.output<typeof skillSchema>;

/** The numbers are totals at that level; the talents and jutsu are those gained on reaching it. */
const classLevel = z.strictObject({
  baseAttack: labelled(field.integer.default(0), 'Base attack'),
  fort: labelled(field.integer.default(0), SAVE_NAMES.fort),
  ref: labelled(field.integer.default(0), SAVE_NAMES.ref),
  will: labelled(field.integer.default(0), SAVE_NAMES.will),
  defense: labelled(field.integer.default(0), 'Defense'),
  reputation: labelled(field.integer.default(0), 'Reputation'),
  chakra: labelled(field.count.default(0), 'Chakra'),
  talents: labelled(ids.default([]), 'Talents gained'),
  jutsu: labelled(ids.default([]), 'Jutsu gained'),
});

export const classSchema = z.strictObject({
  ...passiveWording,
  hitDie: labelled(z.enum(DICE).default('d8'), 'Hit die', { options: DIE_CHOICES }),
  levels: labelled(
    z
      .record(z.string().regex(/^([1-9]|1\d|20)$/), classLevel, `must be keyed by level, 1 to ${CLASS_LEVELS}`)
      .refine((levels) => '1' in levels, 'must have a row for level 1'),
    'Table',
    { help: 'Name each row by its level, 1 to 20. Its numbers are the totals at that level.', noun: 'level' },
  ),
});
