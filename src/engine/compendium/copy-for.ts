import type { z } from 'zod';
import { type Fields, withPath } from '../base/json.ts';
import { withoutUnknown } from '../base/parse-fields.ts';

/** A copy for a sheet leaves out what belongs to the compendium alone, such as a price. */
export function copyFor(ruleset: { sheet: z.ZodType }, path: string, id: string, entry: Fields): Fields {
  const copyIn = (copy: Fields): Fields => withPath({}, path, { [id]: copy });
  return withoutUnknown(ruleset.sheet, entry, copyIn, path.split('.').length + 1);
}
