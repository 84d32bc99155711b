// Shared with the client, so this file imports nothing.

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a key that a user chose: `constructor` is not a weapon. */
export function lookup<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Deep equality in which an undefined field is an absent one, as it is after a trip through JSON. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
  if (!isFields(a) || !isFields(b)) return false;
  for (const key in a) if (!isEqual(a[key], lookup(b, key))) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

/** RFC 7386: objects merge, null removes, anything else replaces. Untouched branches keep their identity. */
export function applyPatch<T>(target: T, patch: unknown): T {
  if (!isFields(patch)) return patch as T;
  const merged: Fields = isFields(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === undefined || key === '__proto__') continue;
    if (value === null) delete merged[key];
    else merged[key] = applyPatch(lookup(merged, key), value);
  }
  return merged as T;
}

/** The smallest patch that `applyPatch` turns `before` into `after` with; undefined when they are equal. */
export function makePatch(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (after === undefined) return null;
  if (!isFields(before) || !isFields(after)) return isEqual(before, after) ? undefined : after;
  let patch: Fields | undefined;
  const compare = (key: string): void => {
    const change = makePatch(lookup(before, key), lookup(after, key));
    if (change === undefined) return;
    patch ??= {};
    patch[key] = change;
  };
  for (const key in after) if (after[key] !== before[key]) compare(key);
  for (const key in before) if (!Object.hasOwn(after, key)) compare(key);
  return patch;
}

/** Reads a dotted path such as `abilities.str`. */
export function readPath(source: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => (isFields(value) ? lookup(value, key) : undefined), source);
}

/** A copy of `target` with a dotted path set. */
export function withPath<T extends Fields>(target: T, path: string, value: unknown): T {
  const [key = path, ...rest] = path.split('.');
  const inner = lookup(target, key);
  return { ...target, [key]: rest.length ? withPath(isFields(inner) ? inner : {}, rest.join('.'), value) : value };
}

/** A copy in which each text under one of `keys`, at any depth, alone or in a list, has been put through `rename`. */
export function withRenamed<Written>(
  written: Written,
  keys: readonly string[],
  rename: (id: string) => unknown,
): Written {
  const renamed = (value: unknown, naming: boolean): unknown => {
    if (typeof value === 'string') return naming ? rename(value) : value;
    if (Array.isArray(value)) return value.map((one) => renamed(one, naming));
    if (!isFields(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, renamed(inner, keys.includes(key))]));
  };
  return renamed(written, false) as Written;
}
