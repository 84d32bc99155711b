import { certain, type Distribution, type Outcome, sumOfWeights } from './distribution.ts';
import { outcomesFrom } from './power.ts';

/** Which dice count, once `count` of them are in order from one end: `kept`, after the first `skipped`. */
export interface Window {
  readonly count: number;
  readonly skipped: number;
  readonly kept: number;
  readonly from: 'lowest' | 'highest';
}

/** Adds `factor` times `source` to `target`, `shift` places along. */
function addInto(target: bigint[], source: readonly bigint[], factor: bigint, shift: number): void {
  while (target.length < source.length + shift) target.push(0n);
  for (let index = 0; index < source.length; index++) {
    const weight = source[index];
    if (weight) target[index + shift] = (target[index + shift] ?? 0n) + weight * factor;
  }
}

/** The ways to choose none, one and so on up to `most` of `count` dice. */
function binomials(count: number, most: number): bigint[] {
  const row = [1n];
  for (let chosen = 1, ways = 1n; chosen <= most; chosen++) {
    ways = (ways * BigInt(count - chosen + 1)) / BigInt(chosen);
    row.push(ways);
  }
  return row;
}

/**
 * For each number of open places up to `most`: the weight with which that many dice and `spare` more, all showing this
 * face or a later one, fill those places with this face. One more die fails only if every spare was already used.
 */
function fillings(weight: bigint, later: bigint, spare: number, most: number): bigint[] {
  let filling = (weight + later) ** BigInt(spare);
  let failing = later ** BigInt(spare + 1);
  const all = [filling];
  for (let open = 1; open <= most; open++) {
    filling = filling * (weight + later) - failing;
    failing = (failing * weight * BigInt(spare + open)) / BigInt(open);
    all.push(filling);
  }
  return all;
}

/** Each change in a list of weights on the way down from `top` and off its start, by how far down it is. */
function stepsDown(weights: readonly bigint[], top: number): Outcome<number>[] {
  const steps: Outcome<number>[] = [];
  let above = 0n;
  for (let down = 0; down <= top + 1; down++) {
    const here = down <= top ? (weights[top - down] ?? 0n) : 0n;
    if (here !== above) steps.push({ value: down, weight: here - above });
    above = here;
  }
  return steps;
}

/** Adds one die to a list of sums. The die is given by the steps in its weights, of which a fair die has only two. */
function withDie(sums: readonly bigint[], steps: readonly Outcome<number>[]): bigint[] {
  const result = new Array<bigint>(Math.max(0, sums.length + (steps.at(-1)?.value ?? 0) - 1));
  let running = 0n;
  for (let index = 0; index < result.length; index++) {
    for (const { value: back, weight: step } of steps) {
      const weight = index >= back && index - back < sums.length ? sums[index - back] : undefined;
      if (weight) running = step === 1n ? running + weight : step === -1n ? running - weight : running + weight * step;
    }
    result[index] = running;
  }
  return result;
}

/** A face in its turn. Its `value` is its worth, measured so that none is negative. */
interface Face extends Outcome<number> {
  /** The weight of the faces after it. */
  readonly later: bigint;
}

/**
 * With nothing skipped, take each face as the last one kept. The dice before it are then any sum of earlier faces, and
 * Horner's rule adds up the cases of none, one, two and so on of them.
 */
function sumsFromEnd(faces: readonly Face[], { count, kept }: Window): bigint[] {
  const choices = binomials(count, kept - 1);
  const totals: bigint[] = [];
  const earlier: bigint[] = [];
  let top = 0;
  for (const { value, weight, later } of faces) {
    const filling = fillings(weight, later, count - kept, kept);
    top = Math.max(top, value);
    // These lists run downwards from `top`, so that each grows only as dice are added to it.
    const steps = kept > 1 ? stepsDown(earlier, top) : [];
    let sums: bigint[] = [];
    for (let before = kept - 1; before >= 0; before--) {
      sums = withDie(sums, steps);
      addInto(sums, [choices[before] ?? 0n], filling[kept - before] ?? 0n, (kept - before) * (top - value));
    }
    addInto(totals, sums.toReversed(), 1n, kept * top - sums.length + 1);
    addInto(earlier, [weight], 1n, value);
  }
  return totals;
}

/** With dice dropped from both ends, ask of each face how many dice show it, until the window is full. */
function sumsFromMiddle(faces: readonly Face[], { count, skipped, kept }: Window): bigint[] {
  const full = skipped + kept;
  const inWindow = (placed: number): number => Math.max(0, placed - skipped);
  const choices = Array.from({ length: full }, (_, placed) => binomials(count - placed, full - placed - 1));
  // sums[placed][sum] is the weight of that many dice showing earlier faces.
  const sums: bigint[][] = Array.from({ length: full + 1 }, (_, placed) => (placed ? [] : [1n]));
  for (const { value, weight, later } of faces) {
    const filling = fillings(weight, later, count - full, full);
    const powers = Array.from({ length: full }, (_, showing) => weight ** BigInt(showing));
    for (let placed = full - 1; placed >= 0; placed--) {
      const move = (to: number, ways: bigint): void =>
        addInto(sums[to] ?? [], sums[placed] ?? [], ways, (inWindow(to) - inWindow(placed)) * value);
      move(full, filling[full - placed] ?? 0n);
      for (let showing = 1; placed + showing < full; showing++) {
        move(placed + showing, (choices[placed]?.[showing] ?? 0n) * (powers[showing] ?? 0n));
      }
    }
  }
  return sums[full] ?? [];
}

/**
 * The total of the kept dice among like dice. Once the window is full, the other dice may show any later face, so the
 * work grows with the window and not with the pool.
 */
export function keptTotal(
  die: Distribution<number>,
  window: Window,
  worth: (value: number) => number,
): Distribution<number> {
  const { count, skipped, kept, from } = window;
  if (kept === 0) return certain(0);
  // Worths are measured from the end at which the faces start, which keeps the early lists of sums short.
  const sign = from === 'lowest' ? 1 : -1;
  const origin = die.outcomes.reduce((least, { value }) => Math.min(least, sign * worth(value)), Infinity);
  let later = sumOfWeights(die.outcomes);
  const faces = die.outcomes
    .toSorted((a, b) => sign * (a.value - b.value))
    .map(({ value, weight }) => {
      later -= weight;
      return { value: sign * worth(value) - origin, weight, later };
    });
  const sums = skipped ? sumsFromMiddle(faces, window) : sumsFromEnd(faces, window);
  const outcomes = outcomesFrom(sums, origin * kept).map(({ value, weight }) => ({ value: sign * value + 0, weight }));
  return { outcomes, denominator: die.denominator ** BigInt(count) };
}
