// The stored shapes of conditions and of techniques that last. What people write is checked by effects/vocabulary.ts.
import { z } from 'zod';
import { flag, number, text } from './shapes.ts';

const amount = z.union([number, text]);
const numbers = z.record(text, number);

export const PREVENTABLE = ['moving', 'acting', 'techniques', 'reactions', 'seeing', 'sneak-attacks'] as const;
export const ENDINGS = ['damage', 'attack', 'move', 'save'] as const;

const preventable = z.enum(PREVENTABLE);

/** E-1: what a condition does to its bearer. */
const traits = z.object({
  prevents: z.union([preventable, z.array(preventable)]).optional(),
  bonus: z.union([number, numbers]).optional(),
  bonusTo: z.array(text).optional(),
  resistances: numbers.optional(),
  eachTurn: z.object({ damage: amount, damageType: text, heal: amount, restore: amount }).partial().optional(),
  endsOn: z.array(z.enum(ENDINGS)).optional(),
});

/** The roll that let a condition in. */
const save = z.object({
  against: number.optional(),
  /** The game's own name for what is rolled. */
  with: text.optional(),
  /** How many turns have begun under it, where it wears off. */
  turns: number.optional(),
});

/** A condition that was put on a character, as opposed to one that follows from a number. */
export const effect = z.object({
  name: text,
  /** C-7: how many of its bearer's turns have yet to begin under it. Absent: until removed. */
  rounds: number.optional(),
  /** It has no rounds, and still ends with the scene. */
  forScene: flag.optional(),
  /** Keeps its bearer from other sides' sight, as `hidden` always does. */
  conceals: flag.optional(),
  /** Other sides are not shown it. */
  secret: flag.optional(),
  /** Laid over what the condition of this name does. */
  does: traits.optional(),
  /** E-2: it is a technique's own, so no condition that shares its name applies. */
  ofTechnique: flag.optional(),
  /** The id of the `lasting` record that it ends with. */
  from: text.optional(),
  /** The id of the character who caused it, if that was somebody else. */
  by: text.optional(),
  save: save.optional(),
  /** The damage that it did at its latest tick. */
  dealt: number.optional(),
  /** What it takes to find a hidden bearer, or who is watching for them. */
  hiding: z
    .object({ spot: number, listen: number, watchers: z.array(text), bySight: flag, steps: z.array(text) })
    .partial()
    .optional(),
});

/** A technique that its user keeps up. Each board effect keeps what it needs under its own field's name. */
export const lasting = z.object({
  user: text,
  /** Its id on the user's sheet. */
  technique: text,
  name: text,
  order: number,
  /** Other sides are not told its name. */
  secret: flag.optional(),
  /** How many of its user's turns have yet to begin under it. Absent: to the end of the scene. */
  rounds: number.optional(),
  upkeep: z.object({ cost: number, hp: number }).partial().optional(),
  /** Nobody keeps it up, as with smoke: it only runs out. */
  loose: flag.optional(),
  /** Those who were given an effect that ends with it. */
  bearers: z.array(text).optional(),
  summon: z.object({}).optional(),
  /** Where these two lie is in the `terrain` record. A barrier with no hit points cannot be broken. */
  barrier: z.object({ hp: number, maxHp: number }).partial().optional(),
  /** `caught`: those whom it has reached in this turn of a fight. `spared`: those whom it never reaches. */
  zone: z
    .object({
      damage: amount,
      damageType: text,
      conditions: z.array(text),
      tags: z.array(text),
      caught: z.array(text),
      spared: z.array(text),
    })
    .partial()
    .optional(),
  disguise: z.object({}).optional(),
});

export type Preventable = (typeof PREVENTABLE)[number];
export type EndsOn = (typeof ENDINGS)[number];
export type Traits = z.output<typeof traits>;
export type Save = z.output<typeof save>;
export type Lasting = z.output<typeof lasting>;
