import { z } from 'zod';
import { field } from '../../engine/kit.ts';
import { DICE, featureSchema, gearSchema, jutsuSchema, shared, weaponSchema } from './entries.ts';

const score = z.union([field.count, z.literal('none')], 'must be a score of 0 or more, or "none"').default(10);
const bonus = field.integer.default(0);
const lost = field.count.optional();

export const sheetSchema = z.strictObject({
  level: field.count.min(1).default(1),
  abilities: z
    .strictObject({ str: score, dex: score, con: score, int: score, wis: score, cha: score })
    .refine(
      ({ wis, cha }) => (wis === 'none') === (cha === 'none'),
      'Wisdom and Charisma are absent together or not at all (NW-13)',
    )
    .prefault({}),
  /** NW-35: points already taken off the scores, which rest gives back. */
  abilityDamage: z.strictObject({ str: lost, dex: lost, con: lost, int: lost, wis: lost, cha: lost }).optional(),
  negativeLevels: lost,
  hitDie: z.enum(DICE).default('d8'),
  baseAttack: bonus,
  defenseBonus: bonus,
  saves: z.strictObject({ fort: bonus, ref: bonus, will: bonus }).prefault({}),
  skills: field.byId(field.integer).default({}),
  speed: field.count.default(30),
  actionPoints: field.count.default(0),
  reputation: bonus,
  /** B-2: the book has no money. */
  ryo: field.count.optional(),
  features: field.byId(featureSchema).default({}),
  weapons: field.byId(weaponSchema).default({}),
  ...shared.sheet,

  // What classes, jutsu and gear from packs keep on a sheet (NW-34).
  class: field.id.optional(),
  /** The row that the numbers already hold, so that a sheet saved and read again does not gain it twice. */
  classRow: z.strictObject({ class: field.id, level: field.count, defense: bonus, reputation: bonus }).optional(),
  chakra: field.count.optional(),
  maxChakra: field.count.optional(),
  jutsu: field.byId(jutsuSchema).default({}),
  gear: field.byId(gearSchema).default({}),
});

export type Sheet = z.output<typeof sheetSchema>;
