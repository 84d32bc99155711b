import type { Range } from '../modifiers.ts';
import type { Distribution } from './distribution.ts';

/** Upper bounds on a distribution that has not been worked out, from which its cost is known. */
export interface Shape extends Range {
  /** How many values it has. */
  readonly size: number;
  /** Every value is a multiple of one over this: 1 for whole numbers, Infinity when unknown. */
  readonly grain: number;
  /** The length of its denominator. */
  readonly bits: number;
}

/** Work that has been charged to the budget but not yet done. */
export interface Plan extends Shape {
  run(): Distribution;
}

/** Tightens the size to the number of values that fit in the range. */
export function planned(shape: Shape, run: () => Distribution): Plan {
  const { low, high, grain, bits } = shape;
  const fit = Math.ceil((high - low) * grain) + 1;
  // Far from zero, floats no longer tell how wide a range is.
  const trusted = fit < shape.size && Math.max(-low, high) * grain < Number.MAX_SAFE_INTEGER;
  return { low, high, grain, bits, size: trusted ? fit : shape.size, run };
}

export function spanning(values: number[]): Range {
  if (values.some(Number.isNaN)) return { low: -Infinity, high: Infinity };
  return { low: Math.min(...values), high: Math.max(...values) };
}
