import { certain, type Distribution, type Outcome } from './distribution.ts';

/**
 * The sum of `count` like dice: the die's polynomial P to the power n. F = Pⁿ obeys P·F′ = n·P′·F, which gives each
 * coefficient from earlier ones. Written in D = (1 − x)·P, it has terms only where the die's weights step up or
 * down, so a fair die of any size costs three multiplications for each total.
 */
export function power(die: Distribution<number>, count: number): Distribution<number> {
  if (count === 0) return certain(0);
  if (count === 1) return die;
  const sorted = die.outcomes.toSorted((a, b) => a.value - b.value);
  const { value: low = 0, weight: first = 0n } = sorted[0] ?? {};
  const width = (sorted.at(-1)?.value ?? 0) - low;
  const faces = new Array<bigint>(width + 1).fill(0n);
  for (const { value, weight } of sorted) faces[value - low] = weight;
  const n = BigInt(count);
  const terms = recurrence(faces, n);
  const last = width * count;
  // If the die reads the same from both ends, so do its sums, and only half of them need working out.
  const worked = faces.every((weight, index) => weight === faces[width - index]) ? last / 2 : last;

  const weights = [first ** n];
  for (let total = 1; total <= worked; total++) {
    const k = BigInt(total);
    let sum = 0n;
    for (const { back, constant, slope } of terms) {
      if (back > total) break;
      sum += (constant - slope * k) * (weights[total - back] ?? 0n);
    }
    weights.push(sum / (k * first));
  }
  while (weights.length <= last) weights.push(weights[last - weights.length] ?? 0n);
  return { outcomes: outcomesFrom(weights, low * count), denominator: die.denominator ** n };
}

interface RecurrenceTerm {
  back: number;
  constant: bigint;
  slope: bigint;
}

/** The terms of k·P₀·F[k] = Σ (constant − slope·k)·F[k − back]. */
function recurrence(weights: readonly bigint[], n: bigint): RecurrenceTerm[] {
  const step = (index: number): bigint => (weights[index] ?? 0n) - (weights[index - 1] ?? 0n);
  const terms = [];
  for (let back = 1; back <= weights.length + 1; back++) {
    const [here, before, j] = [step(back), step(back - 1), BigInt(back)];
    if (!here && !before) continue;
    const slope = here - before;
    terms.push({ back, constant: n * (j * here - (j - 2n) * before) + slope * j, slope });
  }
  return terms;
}

/** The outcomes of a list of weights whose first is that of `low`. */
export function outcomesFrom(weights: readonly bigint[], low: number): Outcome<number>[] {
  return weights.map((weight, index) => ({ value: low + index, weight })).filter(({ weight }) => weight !== 0n);
}
