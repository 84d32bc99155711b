import { z } from 'zod';
import {
  checkTechnique,
  checkTraits,
  field,
  labelled,
  type Modifier,
  modifier,
  type Technique,
  type Terms,
  titled,
  titleOf,
  vocabulary,
  wording,
} from '../../engine/kit.ts';

export const STATS = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export const SKILLS = ['heal', 'lore', 'set-trap', 'spot', 'listen', 'hide', 'move-silently'] as const;
export type StatName = (typeof STATS)[number];
export type Skill = (typeof SKILLS)[number];

export const SKILL_NAMES: Record<Skill, string> = {
  heal: 'Heal',
  lore: 'Lore',
  'set-trap': 'Set Trap',
  spot: 'Spot',
  listen: 'Listen',
  hide: 'Hide',
  'move-silently': 'Move Silently',
};

/** What every new character carries (TS-1). */
const BASIC_BAG = { kunai: 3, shuriken: 3, 'explosive-tag': 1, 'ninja-wire': 1 };

export const ELEMENTS = ['fire', 'water', 'wind', 'earth', 'lightning'];
export const DAMAGE_TYPES = ['physical', 'poison', ...ELEMENTS];
export const BONUS_TARGETS = ['dodge', 'block', 'resist', 'initiative', 'skills', ...SKILLS];
export const TERMS: Terms = { unit: 'feet', pool: 'CP', bonusTargets: BONUS_TARGETS, damageTypes: DAMAGE_TYPES };
export const shared = vocabulary(TERMS);

export const { damageType, range } = shared;

const writtenJutsu = z.strictObject({
  ...wording,
  cp: labelled(field.count.default(0), 'CP cost'),
  damage: labelled(field.amount.optional(), 'Damage', { help: 'With damage, the jutsu is an attack.' }),
  damageType,
  element: labelled(field.id.optional(), 'Element', {
    options: titled(ELEMENTS),
    open: true,
    help: 'An elemental seal stops it. Damage of an element needs none.',
  }),
  stat: labelled(z.enum(STATS).default('int'), 'Attacks by'),
  range,
  area: shared.area(5_000),
  mostTargets: labelled(field.count.min(1).optional(), 'Most targets', { help: 'Leave empty for any number.' }),
  medical: labelled(z.boolean().default(false), 'Medical', {
    help: 'Needs a Heal skill of 1 or more, and heals 1 more for every 5.',
  }),
  hideRounds: labelled(field.count.optional(), 'Rounds of hiding', { help: 'Gives a further Hide action.' }),
  ...shared.technique,
});

export type Jutsu = z.output<typeof writtenJutsu>;

export function readJutsu(jutsu: Jutsu): Technique {
  return { ...jutsu, cost: jutsu.cp };
}

export const jutsuSchema = writtenJutsu.superRefine((jutsu, context) => checkTechnique(readJutsu(jutsu), context));

const bonus = field.integer.default(0);

export const sheetSchema = z
  .strictObject({
    level: field.count.min(1).max(40).default(1),
    stats: z.record(z.enum(STATS), bonus).prefault({} as Record<StatName, number>),
    cp: field.count.default(0),
    maxCp: field.count.optional(),
    bodyDamage: field.amount.default('1d4'),
    /** What a strike that hits leaves behind, as a venomous bite does. */
    onStrike: z.strictObject(shared.onHit).superRefine(checkTraits).optional(),
    ...shared.sheet,
    speed: field.count.default(30),
    skills: z.record(z.enum(SKILLS), bonus).prefault({} as Record<Skill, number>),
    tools: field.byId(field.count).prefault(BASIC_BAG),
    starterTokens: field.count.default(25),
    tokens: field.count.default(0),
    jutsu: field.byId(jutsuSchema).prefault({}),
    /** TS-22: the DCs when hidden with no roll, as a mission's cast are. */
    foundOn: z.strictObject({ spot: field.integer.optional(), listen: field.integer.optional() }).optional(),
  })
  .transform((sheet) => ({ ...sheet, maxCp: sheet.maxCp ?? sheet.cp }));

export type Sheet = z.output<typeof sheetSchema>;

const STAT_NAMES = Object.fromEntries(STATS.map((stat) => [stat, titleOf(stat)])) as Record<StatName, string>;

export function statBonus({ stats }: Sheet, stat: StatName): Modifier {
  return modifier(STAT_NAMES[stat], stats[stat]);
}

export function skillBonus({ skills }: Sheet, skill: Skill): Modifier {
  return modifier(SKILL_NAMES[skill], skills[skill]);
}

/** Of equal stats, the one listed first. */
export function bestOf({ stats }: Sheet, among: readonly StatName[]): StatName {
  return among.reduce((best, stat) => (stats[stat] > stats[best] ? stat : best));
}

/** What `@dex` means in a free roll, and in the dice of a tool or a jutsu. */
export function variablesOf({ stats, level }: Sheet): Record<string, number> {
  return { level, ...stats };
}

/** A thrown blade's damage die, which grows with level (TS-7). */
export function levelDie({ level }: Sheet): string {
  return level > 30 ? '1d8' : level > 20 ? '1d6' : '1d4';
}
