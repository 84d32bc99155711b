import { type Fields, isFields } from '../../engine/base/json.ts';

/** Two patches as one. Unlike `applyPatch` it keeps a null, so what was removed stays removed when numbers are filled in again. */
export function joinPatches(earlier: unknown, later: unknown): unknown {
  if (later === undefined) return earlier;
  if (!isFields(earlier) || !isFields(later)) return later;
  const joined: Fields = { ...earlier };
  for (const [key, value] of Object.entries(later)) joined[key] = joinPatches(earlier[key], value);
  return joined;
}
