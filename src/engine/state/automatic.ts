// What is stored for characters that the table plays.
import { z } from 'zod';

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

/** the fields of a combat that bring a turn, and a fight, to an end. */
export const progress = {
  /** How many commands the table has played in this turn. */
  played: z.int().min(0).optional(),
  /** The last round in which the table saw a blow struck, and the hit points of all the fighters then. */
  stirred: z.object({ round: z.number(), hp: z.number() }).optional(),
};

/** Marks a paused action as one that the table chose. */
export const playedStep = z.object({
  /** Which turn it belongs to. */
  turn: z.string(),
  why: z.string(),
  strikes: z.boolean().optional(),
  /** The rest of the turn is played as soon as this is settled. */
  goesOn: z.boolean(),
});

export type PlayedStep = z.output<typeof playedStep>;
