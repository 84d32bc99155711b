// The odds of a known number of like dice. There are three ways to get them, by what the modifiers ask for.
import { toNumber } from '../exact.ts';
import { clamp, dropped, faceRange, type Range, worth } from '../modifiers.ts';
import { type DiceTerm, type Modifiers, noModifiers } from '../syntax.ts';
import { type Budget, outcomeCost, productCost } from './budget.ts';
import { Chain } from './chain.ts';
import { certain, type Distribution, exactKey, mapped } from './distribution.ts';
import { emptyHand, handKey, Selector } from './hand.ts';
import { keptTotal } from './kept.ts';
import { type Plan, planned, spanning } from './plan.ts';
import { power } from './power.ts';

const widthOf = ({ low, high }: Range): number => high - low;

class PoolPlanner {
  private readonly modifiers: Modifiers;
  private readonly chain: Chain;
  /** The most dice in one chain. */
  private readonly levels: number;
  /** Whether an explosion adds a die to the pool, and does not just add to the die. */
  private readonly grows: boolean;
  /** What a die in the pool can count as, and what it can add to the total. */
  private readonly values: Range;
  private readonly worths: Range;
  private readonly count: number;
  private readonly bits: number;
  private readonly budget: Budget;

  constructor(term: DiceTerm, count: number, sides: number, budget: Budget) {
    const modifiers = term.modifiers ?? noModifiers;
    const chain = new Chain(term, sides);
    const { low, high } = faceRange(term, sides);
    this.modifiers = modifiers;
    this.chain = chain;
    this.levels = chain.depth + 1;
    this.grows = chain.style !== undefined && chain.style !== 'compounding';
    const reach = this.grows ? 1 : this.levels;
    const ends = [chain.style === 'penetrating' ? low - 1 : low, low * reach, high * reach];
    this.values = spanning(ends.map((value) => clamp(modifiers, value)));
    this.worths = modifiers.success.length ? { low: modifiers.failure.length ? -1 : 0, high: 1 } : this.values;
    this.count = count;
    this.bits = chain.bits * this.levels * count;
    this.budget = budget;
  }

  plan(): Plan {
    const { chain, count, budget, modifiers } = this;
    if (chain.style && chain.style !== 'once') budget.explosionDepth = Math.min(budget.explosionDepth, chain.depth);
    if (this.grows && modifiers.selections.length) return this.selectedOneByOne();
    const { lowest, highest } = dropped(modifiers.selections, count);
    return lowest + highest ? this.selected(lowest, highest) : this.summed();
  }

  private readonly worthOf = (value: number): number => toNumber(worth(this.modifiers, value));
  private readonly clamped = (value: number): number => clamp(this.modifiers, value);

  private summed(): Plan {
    const { count, levels, worths } = this;
    const width = widthOf(worths) * (this.grows ? levels : 1) + (this.grows ? Math.abs(worths.low) * levels : 0);
    const terms = 2 * this.steps(width);
    this.chargeChain();
    if (count > 1) this.budget.charge(count * width * (terms + 1) * (80 + productCost(this.bits, this.bits / count)));
    return this.totalling(count, this.grows ? count * levels : count, () => power(this.chainWorth(), count));
  }

  private selected(lowest: number, highest: number): Plan {
    const { count, bits } = this;
    const kept = count - lowest - highest;
    const skipped = Math.min(lowest, highest);
    const window = { count, skipped, kept, from: lowest < highest ? 'lowest' : 'highest' } as const;
    const full = skipped + kept;
    const windowBits = Math.min(bits, full * (bits / count + Math.log2(count)));
    const sums = 1 + ((kept - 1) * widthOf(this.worths)) / 3;
    // From the middle, each face moves every list of sums to each fuller list. From an end, it adds a die to one list.
    const adding = skipped
      ? ((full * full) / 2) * (sums * productCost(windowBits / 2, windowBits / 2) + 300) +
        full * sums * productCost(bits, windowBits)
      : kept * sums * this.steps(widthOf(this.worths)) * productCost(bits, bits / count) + sums * 500;
    const filling = full * 3 * productCost(bits, windowBits) + productCost(bits, bits) / 2 + 2000;
    this.chargeChain();
    this.budget.charge((widthOf(this.values) + 1) * (adding + filling));
    return this.totalling(kept, kept, () => keptTotal(this.dieValue(), window, this.worthOf));
  }

  private selectedOneByOne(): Plan {
    const { chain, count, levels } = this;
    const selector = new Selector(this.modifiers);
    const most = count * levels;
    const sums = most * (widthOf(this.worths) + Math.abs(this.worths.low)) + 1;
    const hands = selector.hands(widthOf(this.values) + 1, most, sums);
    // On average about half of the hands are in play.
    this.budget.charge(most * (1 + hands / 2) * chain.faces * (selector.cost(most) + productCost(this.bits, 0)));
    return this.totalling(0, selector.settles ? most : Math.min(most, selector.capacity), () => {
      let held = certain(emptyHand);
      for (let die = 0; die < count; die++) {
        held = chain.follow(held, (hand, face) => selector.take(hand, this.clamped(face)), handKey);
      }
      return mapped(held, selector.total);
    });
  }

  /** A plan for a total of between `fewest` and `most` dice. */
  private totalling(fewest: number, most: number, run: () => Distribution): Plan {
    const { low, high } = this.worths;
    const range = spanning([low * fewest, low * most, high * fewest, high * most]);
    const size = widthOf(range) + 1;
    this.budget.charge(size * outcomeCost(this.bits));
    return planned({ ...range, size, grain: 1, bits: this.bits }, run);
  }

  /** How often the weights of one die's worths, in order, step up or down. */
  private steps(width: number): number {
    return Math.min(width / 2 + 1, this.chain.style ? Infinity : this.chain.runs.length + 1);
  }

  private chargeChain(): void {
    const { chain, levels, modifiers } = this;
    const exploding = spanning(chain.runs.flatMap(({ explodes, low, high }) => (explodes ? [low, high] : [])));
    // The sums that the dice which have exploded so far can have, on average.
    const sums = chain.style ? 1 + (widthOf(exploding) * levels) / 2 : 1;
    const conditions = modifiers.success.length + modifiers.failure.length;
    this.budget.charge(levels * sums * chain.faces * (100 + 30 * conditions + productCost(chain.bits * levels, 0)));
  }

  /** What one die counts as, where explosions add no dice to the pool. */
  private dieValue(): Distribution<number> {
    const { chain, modifiers } = this;
    const faces = chain.style ? chain.follow(certain(0), (sum, face) => sum + face, exactKey) : chain.die();
    return modifiers.least > -Infinity || modifiers.most < Infinity ? mapped(faces, this.clamped) : faces;
  }

  /** What one die and its explosions add to the total. */
  private chainWorth(): Distribution<number> {
    if (this.grows)
      return this.chain.follow(certain(0), (sum, face) => sum + this.worthOf(this.clamped(face)), exactKey);
    return this.modifiers.success.length ? mapped(this.dieValue(), this.worthOf) : this.dieValue();
  }
}

export function planPool(term: DiceTerm, count: number, sides: number, budget: Budget): Plan {
  if (count === 0) return planned({ low: 0, high: 0, size: 1, grain: 1, bits: 0 }, () => certain(0));
  return new PoolPlanner(term, count, sides, budget).plan();
}
