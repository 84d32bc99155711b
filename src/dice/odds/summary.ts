import { ratio } from '../exact.ts';

export interface Odds {
  denominator: bigint;
  /** The chance of a total is its weight over the denominator. Lowest total first; none has a weight of 0. */
  weights: Map<number, bigint>;
  /** Of the totals in `weights`. */
  mean: number;
  /** The weight of the rolls that explode further than was followed. With `weights`, it makes up the denominator. */
  cutOff: bigint;
  /** Where something was cut off: every die was followed through at least this many explosions in a row. */
  explosionDepth?: number;
}

export function summarise(weights: Map<number, bigint>, denominator: bigint): Odds {
  let [covered, moment] = [0n, 0n];
  for (const [total, weight] of weights) {
    covered += weight;
    moment += BigInt(total) * weight;
  }
  return { denominator, weights, mean: ratio(moment, covered), cutOff: denominator - covered };
}

export interface Chance {
  total: number;
  exactly: number;
  atLeast: number;
  atMost: number;
}

/** The odds as floats from 0 to 1, lowest total first. What was cut off is in none of them. */
export function chancesOf({ weights, denominator, cutOff }: Odds): Chance[] {
  let below = 0n;
  return Array.from(weights, ([total, weight]) => {
    const atLeast = ratio(denominator - cutOff - below, denominator);
    below += weight;
    return { total, exactly: ratio(weight, denominator), atLeast, atMost: ratio(below, denominator) };
  });
}
