import { DiceError } from '../error.ts';
import { cryptoFaces, seededFaces } from '../faces.ts';
import type { Variables } from '../operations.ts';
import { parseDice } from '../parse.ts';
import { Roller } from '../roller.ts';
import { type Odds, summarise } from './summary.ts';

/** Dice drawn plus characters worked through, over all samples. */
const MOST_WORK = 10_000_000;

/** Each weight is how often its total came up, and the denominator is `samples`. */
export interface Estimate extends Odds {
  samples: number;
}

interface EstimateOptions {
  samples?: number | undefined;
  seed?: number | string | undefined;
  variables?: Variables | undefined;
}

/** Odds by rolling many times. A large roll gets fewer samples than were asked for, so that the wait stays short. */
export function estimateOdds(text: string, { samples = 100_000, seed, variables }: EstimateOptions = {}): Estimate {
  if (!Number.isInteger(samples) || samples < 1) throw new DiceError('limit', 'An estimate needs at least one sample');
  const expression = parseDice(text);
  const source = seed === undefined ? cryptoFaces : seededFaces(seed);
  const counts = new Map<number, number>();
  let taken = 0;
  for (let work = 0; taken < samples && work < MOST_WORK; taken++) {
    const roller = new Roller(source, variables);
    const total = roller.total(expression);
    counts.set(total, (counts.get(total) ?? 0) + 1);
    work += roller.drawn + text.length;
  }
  const weights = new Map([...counts].sort(([a], [b]) => a - b).map(([total, count]) => [total, BigInt(count)]));
  return { ...summarise(weights, BigInt(taken)), samples: taken };
}
