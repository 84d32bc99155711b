// B-3: what a character's latest level changed.
import { z } from 'zod';

/** A number or a rank that went `from` one value `to` another; with no `from`, something learnt. */
const gain = z.object({ label: z.string(), from: z.string().optional(), to: z.string() });

export const advanced = z.object({ level: z.number(), gains: z.array(gain) });

export type Gain = z.output<typeof gain>;
export type Advanced = z.output<typeof advanced>;
