import { z } from 'zod';
import { field, wording } from '../../engine/kit.ts';

const names = z.array(field.id).max(100);

export const weaponSchema = z.strictObject({
  ...wording,
  damage: field.amount.default(0),
  kind: z.enum(['melee', 'thrown', 'ranged']).default('melee'),
  range: field.count.optional(),
});

export const techniqueSchema = z.strictObject({
  ...wording,
  ki: field.count.default(0),
  damage: field.amount.optional(),
  heal: field.amount.optional(),
  conditions: names.default([]),
  rounds: field.count.optional(),
  range: field.count.optional(),
});

export const itemSchema = z.strictObject({ ...wording });

const score = field.integer.default(0);

export const sheetSchema = z.strictObject({
  attributes: z
    .strictObject({
      carry: score,
      beauty: score,
      movement: field.count.default(3),
      awareness: score,
      defense: field.count.default(0),
      strength: score,
      stamina: field.count.default(3),
      stealth: score,
    })
    .prefault({}),
  ki: field.count.default(0),
  hansatsu: field.count.default(0),
  armor: field.count.default(0),
  lockPicks: field.count.default(0),
  keys: names.default([]),
  items: field.byId(field.count).default({}),
  gear: z.strictObject({ stealth: score, attack: score }).prefault({}),
  weapons: field.byId(weaponSchema).default({}),
  techniques: field.byId(techniqueSchema).default({}),
});

export const LOCKS = ['normal', 'hard', 'special'] as const;

export const lockedThingSchema = z.strictObject({
  lock: z.enum(LOCKS).default('normal'),
  key: field.id.optional(),
  contents: field.byId(field.count).default({}),
});

export type Sheet = z.output<typeof sheetSchema>;
export type Attribute = keyof Sheet['attributes'];
export type Weapon = z.output<typeof weaponSchema>;
export type Technique = z.output<typeof techniqueSchema>;
export type Item = z.output<typeof itemSchema>;
export type LockedThing = z.output<typeof lockedThingSchema>;

/** In the order of NS-20's dice. */
export const ATTRIBUTES: readonly { id: Attribute; label: string; die: string; help: string }[] = [
  { id: 'carry', label: 'Carry', die: '1d8', help: 'How much you can carry' },
  { id: 'beauty', label: 'Physical Beauty', die: '1d4', help: 'Added to persuasion' },
  { id: 'movement', label: 'Movement', die: '1d4', help: 'Yards for each Stamina' },
  { id: 'awareness', label: 'Awareness', die: '1d4', help: 'Added to Awareness Tests' },
  { id: 'defense', label: 'Defense', die: '1d4', help: 'Reaction Rolls in a round' },
  { id: 'strength', label: 'Strength', die: '1d4', help: 'Added to damage' },
  { id: 'stamina', label: 'Stamina', die: '1d4', help: 'Actions in a melee' },
  { id: 'stealth', label: 'Stealth', die: '1d4', help: 'Added to sneaking' },
];
