import { DiceError } from './error.ts';
import { add, compare, divide, type Exact, floor, fromDecimal, multiply, negate } from './exact.ts';

export type Variables = Readonly<Record<string, number>>;

const half = fromDecimal('0.5');

export const unary = {
  '-': negate,
  floor,
  ceil: (value: Exact): Exact => negate(floor(negate(value))),
  round: (value: Exact): Exact => floor(add(value, half)),
  abs: (value: Exact): Exact => (compare(value, 0) < 0 ? negate(value) : value),
};

export const binary = {
  '+': add,
  '-': (a: Exact, b: Exact): Exact => add(a, negate(b)),
  '*': multiply,
  '/': divide,
  min: (a: Exact, b: Exact): Exact => (compare(a, b) <= 0 ? a : b),
  max: (a: Exact, b: Exact): Exact => (compare(a, b) >= 0 ? a : b),
};

/** A name as written wins; failing that, case is ignored, as everywhere in the notation. */
export function lookUp(variables: Variables | undefined, name: string, position: number): Exact {
  const known = variables ?? {};
  const key = Object.hasOwn(known, name)
    ? name
    : Object.keys(known).find((other) => other.toLowerCase() === name.toLowerCase());
  const value = key === undefined ? undefined : known[key];
  if (value === undefined) throw new DiceError('notation', `@${name} has no value`, position);
  if (Number.isSafeInteger(value)) return value + 0;
  if (!Number.isFinite(value) || Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new DiceError('notation', `@${name} is not a usable number`, position);
  }
  // Its shortest decimal is what was typed on the sheet: 0.1 is one tenth, not the float next to it.
  return fromDecimal(Math.abs(value) < 1e-6 ? value.toFixed(20) : String(value));
}
