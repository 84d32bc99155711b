import type { z } from 'zod';
import { type Fields, isFields, lookup } from './json.ts';
import { LIMITS } from './limits.ts';
import { type FieldFault, invalid, invalidFields } from './refusal.ts';

/** A schema's complaints, each under the field that caused it. */
export function faultsOf(error: z.ZodError): FieldFault[] {
  // Text given in place of a list also fails the list's length check. Report only the wrong type.
  const mistyped = new Set(error.issues.flatMap(({ code, path }) => (code === 'invalid_type' ? path.join('.') : [])));
  const issues = error.issues.filter(
    ({ code, path }) => !((code === 'too_big' || code === 'too_small') && mistyped.has(path.join('.'))),
  );
  return issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ path: [...issue.path, key.slice(0, 80)], message: 'is not a known field' }))
      : [{ path: issue.path, message: issue.message }],
  );
}

/** Parses, or refuses as `invalid` with a message that names the fields. */
export function parseFields<T extends z.ZodType>(schema: T, input: unknown, under?: string): z.output<T> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const faults = faultsOf(result.error).slice(0, 10);
  return invalidFields(faults.map(({ path, message }) => ({ path: [...(under?.split('.') ?? []), ...path], message })));
}

/** Refuses a patch that clears a field, if the schema would silently put a default in its place. */
export function refuseRefilled(patch: unknown, result: unknown, under: string): void {
  const refilled = (change: unknown, value: unknown, path: string[]): string[][] => {
    // A default of 0 or of empty text is fine: that is what an empty box means.
    if (change === null) return value && (typeof value === 'number' || typeof value === 'string') ? [path] : [];
    if (!isFields(change) || !isFields(value)) return [];
    return Object.keys(change).flatMap((key) => refilled(change[key], lookup(value, key), [...path, key]));
  };
  const paths = refilled(patch, result, [under]);
  if (paths.length) invalidFields(paths.slice(0, 10).map((path) => ({ path, message: 'cannot be empty' })));
}

/** Refuses input nested past the limit, before anything recurses over it. */
export function checkNesting(value: unknown, depth = 0, what = 'command'): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.depth) invalid(`The ${what} is nested more than ${LIMITS.depth} levels deep.`);
  if (Object.hasOwn(value, '__proto__')) invalid('__proto__: is a reserved word');
  for (const inner of Object.values(value)) checkNesting(inner, depth + 1, what);
}

/** `fields` without those that `schema` does not know. `nest` puts them where it expects them, `depth` keys down. */
export function withoutUnknown(
  schema: z.ZodType,
  fields: Fields,
  nest = (inner: Fields): Fields => inner,
  depth = 0,
): Fields {
  const unknown = (schema.safeParse(nest(fields)).error?.issues ?? []).flatMap((issue) =>
    issue.code === 'unrecognized_keys' && issue.path.length === depth ? issue.keys : [],
  );
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !unknown.includes(key)));
}
