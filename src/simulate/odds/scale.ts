import { lcm, ratio } from '../../dice/internal.ts';

/** Pairs of a number and its chance, lowest first. */
export type Spread = [value: number, chance: number][];

export type Weights<Key> = Map<Key, bigint>;

export function addWeight<Key>(weights: Weights<Key>, key: Key, weight: bigint): void {
  weights.set(key, (weights.get(key) ?? 0n) + weight);
}

/** Scaled to add up to 1. */
export function spreadOf(weights: Weights<number>): Spread {
  const whole = [...weights.values()].reduce((sum, weight) => sum + weight, 0n);
  return [...weights].sort(([a], [b]) => a - b).map(([value, weight]) => [value, ratio(weight, whole)]);
}

/** Weighs the runs of a rule over one denominator, which grows as it must, so that their chances add as whole numbers. */
export class Scale {
  private denominator = 1n;
  private whole = 0n;
  private readonly kept: Weights<unknown>[] = [];

  /** A place for weights, which are kept over the denominator as it grows. */
  newWeights<Key>(): Weights<Key> {
    const weights: Weights<Key> = new Map();
    this.kept.push(weights);
    return weights;
  }

  /** The weight of one more run. It holds only until the next is weighed, so add it at once. */
  weigh({ weight, denominator }: { weight: bigint; denominator: bigint }): bigint {
    if (this.denominator % denominator !== 0n) this.grow(lcm(this.denominator, denominator) / this.denominator);
    const common = weight * (this.denominator / denominator);
    this.whole += common;
    return common;
  }

  private grow(factor: bigint): void {
    this.denominator *= factor;
    this.whole *= factor;
    for (const weights of this.kept) for (const [key, weight] of weights) weights.set(key, weight * factor);
  }

  /** A weight's share of all the runs, as a float. */
  chanceOf(weight = 0n): number {
    return ratio(weight, this.whole);
  }
}
