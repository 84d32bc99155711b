import { DiceError } from '../error.ts';

// Costs are rough nanoseconds, fitted to Node on a small server. They are counted, never timed, so an expression
// that is refused is refused everywhere.
const MOST_COST = 2e9;

const words = (bits: number): number => 1 + bits / 64;

/** Multiplying weights of these sizes and adding the product to another. */
export function productCost(bitsA: number, bitsB: number): number {
  return 40 + 2 * words(bitsA) * words(bitsB) + 4 * words(bitsA + bitsB);
}

/** Making, keeping and later reading one outcome. It is dear enough to bound memory too. */
export function outcomeCost(bits: number): number {
  return 500 + 50 * words(bits);
}

/** Adds up the cost of work that is only planned, and refuses as soon as it is too much. */
export class Budget {
  /** The least depth to which any die's explosions are followed. */
  explosionDepth = Infinity;
  private spent = 0;
  private markup = 1;
  private readonly limit: number;

  constructor(limit = MOST_COST) {
    this.limit = limit;
  }

  charge(cost: number): void {
    this.spent += cost * this.markup;
    if (!(this.spent <= this.limit))
      throw new DiceError('too-costly', 'The exact odds of this roll would take too long');
  }

  /** For work that must be done before the plan is complete. Little is allowed, so a refusal is still quick. */
  inAdvance<Result>(work: () => Result): Result {
    const { markup } = this;
    this.markup = 20;
    const result = work();
    this.markup = markup;
    return result;
  }
}
