import { z } from 'zod';
import {
  carrying,
  checkItem,
  checkTechnique,
  checkTraits,
  field,
  itemFields,
  labelled,
  type Technique,
  type Terms,
  vocabulary,
  wording,
} from '../../engine/kit.ts';

const names = z.array(field.id).max(100);

export const BONUS_TARGETS = ['persuasion', 'climbing', 'picking', 'forcing', 'initiative', 'evasion', 'close-evasion'];
export const DAMAGE_TYPES = ['fire', 'water', 'earth', 'wind', 'poison'];
export const TERMS: Terms = { unit: 'yards', pool: 'Ki', bonusTargets: BONUS_TARGETS, damageTypes: DAMAGE_TYPES };
const shared = vocabulary(TERMS);

const { damageType, range } = shared;

/** Of anything that is carried. */
const portable = {
  weight: labelled(field.count.optional(), 'Weight', { help: 'Of one. Weight beyond Carry comes off Movement' }),
  lockPick: labelled(z.boolean().optional(), 'Serves as a lock pick', { help: 'It breaks if it fails' }),
  breathingTube: labelled(z.boolean().optional(), 'Serves to breathe through', {
    help: 'Keeping still under water takes no breath',
  }),
};

export const weaponSchema = z
  .strictObject({
    ...wording,
    damage: labelled(field.amount.default(0), 'Damage', { help: 'A number or dice, added to Strength' }),
    damageType,
    kind: labelled(z.enum(['melee', 'thrown', 'ranged']).default('melee'), 'Kind'),
    range: labelled(field.count.optional(), 'Range', { help: 'In yards, for a ranged weapon' }),
    recharge: shared.technique.recharge,
    ...carrying,
    ...portable,
    ...shared.onHit,
  })
  .superRefine(checkTraits);

/** What techniques and items have in common. */
const usable = {
  damage: labelled(field.amount.optional(), 'Damage', { help: 'With any damage, it is an attack' }),
  damageType,
  range,
  area: shared.area(1_000),
  mostTargets: labelled(field.count.min(1).optional(), 'Most targets'),
  self: labelled(z.boolean().optional(), 'Only on its user'),
  ...shared.technique,
};

const artSchema = z.strictObject({
  ...wording,
  ki: labelled(field.count.default(0), 'Ki'),
  ...usable,
  conditions: labelled(names.default([]), 'Conditions', {
    suggestions: ['hidden', 'ablaze', 'frightened', 'knocked-down', 'stunned'],
  }),
});

/** A technique as this game writes it. */
export type Art = z.output<typeof artSchema>;

/** NS-4: what has neither damage nor a range reaches anyone, wherever they are. */
export function readArt(art: Art): Technique {
  const range = art.range || undefined;
  const wounds = art.damage !== undefined;
  return { ...art, cost: art.ki, range, wounds, anywhere: !wounds && !range && !art.area };
}

export const techniqueSchema = artSchema.superRefine((art, context) => checkTechnique(readArt(art), context));

export const itemSchema = z
  .strictObject({ ...wording, ...itemFields, ...portable, ...usable })
  .superRefine((item, context) => {
    checkTechnique(item, context);
    checkItem(item, context);
  });

const score = field.integer.default(0);

export const sheetSchema = z.strictObject({
  /** B-3: the book has no levels. Absent: 1. */
  level: field.count.min(1).optional(),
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
  maxKi: field.count.optional(),
  ...shared.sheet,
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
  lock: labelled(z.enum(LOCKS).default('normal'), 'Lock'),
  key: labelled(field.id.optional(), 'Key', { help: 'The name of the key that fits, such as iron' }),
  contents: labelled(field.byId(field.count).default({}), 'Contents', { help: 'Secret until it is opened' }),
});

export type Sheet = z.output<typeof sheetSchema>;
export type Attribute = keyof Sheet['attributes'];
export type Weapon = z.output<typeof weaponSchema>;
export type Item = z.output<typeof itemSchema>;
export type LockedThing = z.output<typeof lockedThingSchema>;

/** In the order in which a new character's dice are rolled (NS-20). */
export const ATTRIBUTES: readonly { id: Attribute; label: string; die: string; help: string }[] = [
  { id: 'carry', label: 'Carry', die: '1d8', help: 'Weight beyond it comes off Movement' },
  { id: 'beauty', label: 'Physical Beauty', die: '1d4', help: 'Added to persuasion' },
  { id: 'movement', label: 'Movement', die: '1d4', help: 'Yards for each Stamina' },
  { id: 'awareness', label: 'Awareness', die: '1d4', help: 'Added to Awareness Tests' },
  { id: 'defense', label: 'Defense', die: '1d4', help: 'Reaction Rolls in a round' },
  { id: 'strength', label: 'Strength', die: '1d4', help: 'Added to damage' },
  { id: 'stamina', label: 'Stamina', die: '1d4', help: 'Actions in a melee' },
  { id: 'stealth', label: 'Stealth', die: '1d4', help: 'Added to sneaking' },
];
