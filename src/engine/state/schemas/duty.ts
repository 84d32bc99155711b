// S-8, S-10: what a guard remembers. It is kept in their vitals, and no seat is sent it.
import { z } from 'zod';
import { FACINGS } from '../../../board/index.ts';
import { cell } from './shapes.ts';

export const duty = z.object({
  /** The scene in which `post`, `heading` and `door` hold. */
  scene: z.string().optional(),
  /** The index in their patrol of the cell that they are walking to. */
  leg: z.int().min(0).optional(),
  /** The sides that have watched them walk that patrol for a round. */
  watchedBy: z.array(z.string()).optional(),
  /** Where one with no patrol stood before they went to look. */
  post: z.object({ at: cell, facing: z.enum(FACINGS).optional() }).optional(),
  /** Where they are going to look. */
  heading: cell.optional(),
  /** The id of a door to shut there. */
  door: z.string().optional(),
  /** How many rounds they will look about before they calm down. Absent: until the GM says. */
  patience: z.int().min(0).optional(),
});

export type Duty = z.output<typeof duty>;
