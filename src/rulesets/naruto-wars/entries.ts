// What packs hold for this game. A sheet keeps its own copy of a weapon, talent, jutsu or piece of gear.

import { z } from 'zod';
import { field, wording } from '../../engine/kit.ts';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export const SAVES = ['fort', 'ref', 'will'] as const;
/** NW-1. */
export const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'] as const;
const CLASS_LEVELS = 20;

export type Ability = (typeof ABILITIES)[number];
export type Save = (typeof SAVES)[number];

export const multiplier = z.number().min(1).max(100);
export const ids = z.array(field.id).max(50);

/** The closed vocabulary of what a talent, a jutsu or a piece of gear does to whoever it reaches. */
const effects = z.object({
  ...wording,
  heal: field.amount.optional(),
  restoreChakra: field.amount.optional(),
  bonus: field.integer.optional(),
  bonusTo: ids.optional(),
  condition: field.name.optional(),
  prevents: z.enum(['moving', 'acting']).optional(),
  cures: ids.optional(),
  rounds: field.count.min(1).optional(),
});
export type Effects = z.output<typeof effects>;

function checkEffects({ bonus, bonusTo, condition, prevents }: Effects, context: z.RefinementCtx): void {
  if (bonus && !bonusTo?.length) {
    context.addIssue({ code: 'custom', path: ['bonusTo'], message: 'must say what the bonus is added to' });
  }
  if (prevents && !condition) {
    context.addIssue({ code: 'custom', path: ['condition'], message: `must name what prevents ${prevents}` });
  }
}

export const weaponSchema = z.strictObject({
  ...wording,
  damage: field.amount.default(0),
  kind: z.enum(['melee', 'thrown', 'ranged']).default('melee'),
  range: field.count.optional(),
  threat: field.count.min(1).max(20).default(20),
  multiplier: multiplier.default(2),
  extra: field.amount.optional(),
});
export type Weapon = z.output<typeof weaponSchema>;

export const featureSchema = z
  .strictObject({ ...effects.shape, actionPoint: z.boolean().default(false) })
  .superRefine(checkEffects);

export const jutsuSchema = z
  .strictObject({
    ...effects.shape,
    chakra: field.count.default(0),
    self: z.boolean().optional(),
    range: z.union([field.count, z.literal('touch')], 'must be a number of feet or "touch"').optional(),
    targets: field.count.min(1).optional(),
    area: z.enum(['radius', 'cone', 'line']).optional(),
    size: field.count.max(1_000).optional(),
    attack: z.enum(['melee', 'ranged']).optional(),
    save: z.enum(SAVES).optional(),
    ability: z.enum(ABILITIES).optional(),
    dc: field.integer.optional(),
    half: z.boolean().optional(),
    tags: ids.optional(),
    damage: field.amount.optional(),
    damageType: field.id.optional(),
  })
  .superRefine((jutsu, context) => {
    const fault = (path: string, message: string): void => context.addIssue({ code: 'custom', path: [path], message });
    checkEffects(jutsu, context);
    if (jutsu.attack && jutsu.save) fault('save', 'a jutsu has an attack roll or a save, not both');
    if (jutsu.area && !jutsu.size) fault('size', 'an area needs a size in feet');
    if (jutsu.area && jutsu.self) fault('area', 'a jutsu used on oneself has no area');
  });
export type Jutsu = z.output<typeof jutsuSchema>;

export const gearSchema = z
  .strictObject({ ...effects.shape, count: field.count.default(1), consumable: z.boolean().default(false) })
  .superRefine(checkEffects);

export const skillSchema = z.strictObject({ ...wording, ability: z.enum(ABILITIES) });
export type Skill = z.output<typeof skillSchema>;

/** The numbers are totals at that level; the talents and jutsu are those gained on reaching it. */
const classLevel = z.strictObject({
  baseAttack: field.integer.default(0),
  fort: field.integer.default(0),
  ref: field.integer.default(0),
  will: field.integer.default(0),
  defense: field.integer.default(0),
  reputation: field.integer.default(0),
  chakra: field.count.default(0),
  talents: ids.default([]),
  jutsu: ids.default([]),
});

export const classSchema = z.strictObject({
  ...wording,
  hitDie: z.enum(DICE).default('d8'),
  levels: z
    .record(z.string().regex(/^([1-9]|1\d|20)$/), classLevel, `must be keyed by level, 1 to ${CLASS_LEVELS}`)
    .refine((levels) => '1' in levels, 'must have a row for level 1'),
});
