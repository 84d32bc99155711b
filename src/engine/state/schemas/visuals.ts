// What the board acts out beside a line of the log. It is part of one audience's version, as the words are.
import { z } from 'zod';
import { four, number } from './shapes.ts';

/** A body's top left cell, and its size. */
const spot = z.tuple([number, number, number]).readonly();

/** Each field is left out for an audience that may not know it. */
export const visualSchema = z.object({
  /** An `aura` is round its user. A `puff` is somebody who vanishes `from` a place, appears at another, or both. */
  kind: z.enum(['attack', 'area', 'aura', 'counter', 'puff', 'wall']),
  /** The id of the character who does it. */
  who: z.string().optional(),
  from: spot.optional(),
  to: z.array(spot).optional(),
  /** An area's, in runs. */
  cells: z.array(four).readonly().optional(),
  segment: four.optional(),
  icon: z.string().optional(),
  element: z.string().optional(),
  /** That of a big technique. */
  name: z.string().optional(),
});

export type Visual = z.output<typeof visualSchema>;
export type Spot = z.output<typeof spot>;
