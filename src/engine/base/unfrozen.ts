import type { z } from 'zod';

/**
 * Read-only to the compiler alone. Zod's own `readonly` freezes, and once V8 has met a frozen array in the board's
 * code, it reads every cell there the slow way.
 */
export function unfrozen<Output, Input>(
  schema: z.ZodType<Output, Input>,
): z.ZodType<Readonly<Output>, Readonly<Input>> {
  return schema;
}
