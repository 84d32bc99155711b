import { z } from 'zod';
import { field, wording } from '../../engine/kit.ts';

const names = z.array(field.id).max(100);

export const weapon = z.strictObject({
  ...wording,
  damage: field.amount.default(0),
  kind: z.enum(['melee', 'thrown', 'ranged']).default('melee'),
  range: field.count.optional(),
});

export const technique = z.strictObject({
  ...wording,
  ki: field.count.default(0),
  damage: field.amount.optional(),
  heal: field.amount.optional(),
  conditions: names.default([]),
  rounds: field.count.optional(),
  range: field.count.optional(),
});

export const item = z.strictObject({ ...wording });

const score = field.integer.default(0);

export const sheet = z.strictObject({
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
  weapons: field.byId(weapon).default({}),
  techniques: field.byId(technique).default({}),
});

export const LOCKS = ['normal', 'hard', 'special'] as const;

export const lockedThing = z.strictObject({
  lock: z.enum(LOCKS).default('normal'),
  key: field.id.optional(),
  contents: field.byId(field.count).default({}),
});

export type Sheet = z.output<typeof sheet>;
export type Attribute = keyof Sheet['attributes'];
export type Weapon = z.output<typeof weapon>;
export type Technique = z.output<typeof technique>;
export type Item = z.output<typeof item>;
export type LockedThing = z.output<typeof lockedThing>;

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
