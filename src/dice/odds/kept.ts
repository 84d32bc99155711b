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

/** base⁰ to baseˡᵃˢᵗ, of which only those from `first` are filled in. */
function powers(base: bigint, first: number, last: number): bigint[] {
  const all = new Array<bigint>(last + 1);
  for (let index = first, value = base ** BigInt(first); index <= last; index++, value *= base) all[index] = value;
  return all;
}

/**
 * The total of the kept dice among like dice. It goes through the faces in order, and asks how many dice show each.
 * Once the window is full, the other dice may show any later face, so the work grows with the window and not the pool.
 */
export function keptTotal(
  die: Distribution<number>,
  { count, skipped, kept, from }: Window,
  worth: (value: number) => number,
): Distribution<number> {
  if (kept === 0) return certain(0);
  const faces: Outcome<number>[] = die.outcomes
    .toSorted((a, b) => (from === 'lowest' ? a.value - b.value : b.value - a.value))
    .map(({ value, weight }) => ({ value: worth(value), weight }));
  const low = faces.reduce((least, { value }) => Math.min(least, value), Infinity);
  const full = skipped + kept;
  const inWindow = (placed: number): number => Math.max(0, placed - skipped);

  // sums[placed][sum] is the weight of that many dice showing earlier faces, with each worth counted from `low`.
  const sums: bigint[][] = Array.from({ length: full + 1 }, (_, placed) => (placed ? [] : [1n]));
  let later = sumOfWeights(faces);
  let laterPowers = powers(later, count - full + 1, count);
  for (const { value, weight } of faces) {
    const thisOrLaterPowers = laterPowers;
    later -= weight;
    laterPowers = powers(later, count - full + 1, count);
    for (let placed = full - 1; placed >= 0; placed--) {
      const source = sums[placed] ?? [];
      if (!source.length) continue;
      const move = (to: number, ways: bigint): void =>
        addInto(sums[to] ?? [], source, ways, (inWindow(to) - inWindow(placed)) * (value - low));
      const left = count - placed;
      let filling = thisOrLaterPowers[left] ?? 0n;
      for (let showing = 0, ways = 1n; placed + showing < full; showing++) {
        if (showing) move(placed + showing, ways);
        filling -= ways * (laterPowers[left - showing] ?? 0n);
        ways = (ways * weight * BigInt(left - showing)) / BigInt(showing + 1);
      }
      move(full, filling);
    }
  }
  return { outcomes: outcomesFrom(sums[full] ?? [], low * kept), denominator: die.denominator ** BigInt(count) };
}
