// What is stored for characters that the table plays.
import { z } from 'zod';
import { cell, text } from './shapes.ts';

export const TEMPERS = ['charges', 'keeps-distance', 'guards', 'flees', 'yields'] as const;
export type Temper = (typeof TEMPERS)[number];

/** the fields of a profile. */
export const conduct = {
  /** The table plays its turns and answers for it, even if it is a player's. */
  auto: z.boolean().optional(),
  temper: z.enum(TEMPERS).optional(),
  /** The id of the ally whom it guards. */
  ward: z.string().optional(),
};

export type Conduct = z.output<z.ZodObject<typeof conduct>>;

export function conductOf({ auto, temper, ward }: Conduct): Conduct {
  return { auto, temper, ward };
}

/** The fields of a combat that are all the memory that the table plays by. No seat is sent them. */
export const progress = {
  /** how many moves it has played in this turn, and the `once` of each. */
  played: z.int().min(0).optional(),
  tried: z.array(text).optional(),
  /** the last round in which anything came of the fight, and the hit points of all the fighters after it. */
  stirred: z.object({ round: z.number(), hp: z.number().optional() }).optional(),
  /** the hit points of all the fighters, and the round since which they have stood at that. */
  unhurt: z.object({ round: z.number(), hp: z.number() }).optional(),
  /** Where each side last saw a foe, or means to look for one. */
  leads: z.array(z.object({ side: text, scene: text.optional(), at: cell })).optional(),
  /** The doors that a side has found locked. */
  locked: z.array(z.object({ side: text, door: text })).optional(),
};

const intention = z.object({
  /** In plain words, for the GM. */
  why: text,
  /** It is an attack. */
  strikes: z.boolean().optional(),
  /** No other move of this name is made in the turn. */
  once: text.optional(),
  /** The side's new lead. */
  lead: cell.optional(),
});

/** Marks a paused action as one that the table chose. */
export const playedStep = intention.extend({
  /** Which turn it belongs to. */
  turn: text,
  /** The rest of the turn is played as soon as this is settled. */
  goesOn: z.boolean(),
});

export type Intention = z.output<typeof intention>;
export type PlayedStep = z.output<typeof playedStep>;

/** the conditions of those who have given up a fight. */
export const FLED = 'fled';
export const YIELDED = 'yielded';
