import { type Exact, lcm } from '../exact.ts';

export interface Outcome<Value = Exact> {
  readonly value: Value;
  weight: bigint;
}

/** Each value appears once. What the weights lack of the denominator was cut off with long explosions. */
export interface Distribution<Value = Exact> {
  readonly outcomes: readonly Outcome<Value>[];
  readonly denominator: bigint;
}

export type KeyOf<Value> = (value: Value) => number | string;

export const exactKey: KeyOf<Exact> = (value) =>
  typeof value === 'number' ? value : `${value.numerator}/${value.denominator}`;

/** Gathers the weights of equal values. */
export class Tally<Value> {
  private readonly byKey = new Map<number | string, Outcome<Value>>();
  private readonly keyOf: KeyOf<Value>;

  constructor(keyOf: KeyOf<Value>) {
    this.keyOf = keyOf;
  }

  add(value: Value, weight: bigint): void {
    const key = this.keyOf(value);
    const known = this.byKey.get(key);
    if (known) known.weight += weight;
    else this.byKey.set(key, { value, weight });
  }

  over(denominator: bigint): Distribution<Value> {
    return { outcomes: [...this.byKey.values()], denominator };
  }
}

export function certain<Value>(value: Value): Distribution<Value> {
  return { outcomes: [{ value, weight: 1n }], denominator: 1n };
}

export function mapped<From, To extends Exact>(
  from: Distribution<From>,
  change: (value: From) => To,
): Distribution<To> {
  const tally = new Tally<To>(exactKey);
  for (const { value, weight } of from.outcomes) tally.add(change(value), weight);
  return tally.over(from.denominator);
}

/** Joins two independent distributions. */
export function paired<A, B, To>(
  left: Distribution<A>,
  right: Distribution<B>,
  join: (a: A, b: B) => To,
  keyOf: KeyOf<To>,
): Distribution<To> {
  const tally = new Tally(keyOf);
  for (const a of left.outcomes) for (const b of right.outcomes) tally.add(join(a.value, b.value), a.weight * b.weight);
  return tally.over(left.denominator * right.denominator);
}

/** Picks one of several distributions by weight, then draws from it. */
export function mixed(choices: Distribution<Distribution>): Distribution {
  const common = choices.outcomes.reduce((multiple, { value }) => lcm(multiple, value.denominator), 1n);
  const tally = new Tally(exactKey);
  for (const { value: choice, weight: share } of choices.outcomes) {
    const scale = share * (common / choice.denominator);
    for (const { value, weight } of choice.outcomes) tally.add(value, weight * scale);
  }
  return tally.over(choices.denominator * common);
}

export function sumOfWeights(outcomes: readonly Outcome<unknown>[]): bigint {
  return outcomes.reduce((sum, { weight }) => sum + weight, 0n);
}
