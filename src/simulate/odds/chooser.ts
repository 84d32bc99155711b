import {
  DiceError,
  type Distribution,
  type Expression,
  type FaceSource,
  oddsOfParsed,
  seededFaces,
  totalOf,
} from '../../dice/internal.ts';
import { Branches } from './branches.ts';

/** Thrown when following every branch would take too long. */
export const TOO_MUCH = { reached: 'the limit of work' };

// Work is counted in rolls and never timed, so what is exact on one machine is exact on all.
const MOST_WORK = 1_000_000;
const MOST_WORK_ON_AN_ESTIMATE = 300_000;
const RUN = 15;
/** What it costs to note something that befell a character, and to keep what a part wrote. */
export const HAPPENING = 3;
export const KEEPING = 5;
const MOST_SAMPLES = 4_000;
/** Of one roll's distribution, which is worked out with no pause for other work. In rough nanoseconds. */
const MOST_COST = 5e7;

type Variables = Record<string, number> | undefined;

/** Chooses the dice for a series of runs: every way that they can fall or, if `sampled`, at random. */
export class Chooser {
  branches = new Branches();
  readonly sampled: boolean;
  private readonly faces = seededFaces(0);
  private readonly known = new Map<Expression, Map<string, Distribution<number>>>();
  private runs = 0;
  private work = 0;

  constructor(sampled = false) {
    this.sampled = sampled;
  }

  charge(work: number): void {
    this.work += work;
    if (!this.sampled && this.work > MOST_WORK) throw TOO_MUCH;
  }

  private totals(dice: Expression, variables: Variables): Distribution<number> {
    const key = dice.variables.length ? JSON.stringify(variables) : '';
    const byVariables = this.known.get(dice) ?? new Map<string, Distribution<number>>();
    const known = byVariables.get(key);
    if (known) return known;
    try {
      const { weights, denominator, cutOff } = oddsOfParsed(dice, variables, MOST_COST);
      const outcomes = Array.from(weights, ([value, weight]) => ({ value, weight }));
      const totals = { outcomes, denominator: denominator - cutOff };
      this.known.set(dice, byVariables.set(key, totals));
      return totals;
    } catch (error) {
      throw error instanceof DiceError ? TOO_MUCH : error;
    }
  }

  roll(dice: Expression, variables: Variables): number {
    if (!this.sampled) {
      this.charge(1);
      return this.branches.take(() => this.totals(dice, variables));
    }
    const draw: FaceSource = (sides) => {
      this.charge(1);
      return this.faces(sides);
    };
    return totalOf(dice, draw, variables);
  }

  /** Sets up the next run; false after the last. */
  next(): boolean {
    this.charge(RUN);
    return this.sampled ? ++this.runs < MOST_SAMPLES && this.work < MOST_WORK_ON_AN_ESTIMATE : this.branches.next();
  }
}
