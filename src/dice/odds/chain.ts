import { explodes, faceRange, matches, type Range, standingRuns } from '../modifiers.ts';
import { type DiceTerm, type Explosion, noModifiers } from '../syntax.ts';
import { type Distribution, type KeyOf, type Outcome, Tally } from './distribution.ts';

/** Explosions are followed until the chance that a die goes further is below this, or to the greatest depth. */
const NEGLIGIBLE = 1e-9;
const GREATEST_DEPTH = 100;

interface Run extends Range {
  readonly weight: number;
  readonly explodes: boolean;
}

const length = ({ low, high }: Range): number => high - low + 1;
const faceCount = (runs: Range[]): number => runs.reduce((sum, run) => sum + length(run), 0);

/** One die, its rerolls, and the dice that explode from it. Making one costs little whatever its size. */
export class Chain {
  readonly runs: readonly Run[];
  /** How many faces it can rest on. */
  readonly faces: number;
  /** How many explosions in a row are followed. */
  readonly depth: number;
  /** Undefined if no face explodes. */
  readonly style: Explosion['style'] | undefined;
  /** The length of the denominator of one die. */
  readonly bits: number;
  private readonly denominator: number;

  constructor(term: DiceTerm, sides: number) {
    const { rerollOnce, explosion } = term.modifiers ?? noModifiers;
    const standing = standingRuns(term, sides);
    const faces = faceCount(standing);
    const redrawn = faceCount(standing.filter(({ low }) => matches(rerollOnce, low)));
    this.faces = faces;
    this.denominator = redrawn ? faces * faces : faces;
    this.bits = Math.log2(this.denominator);
    this.runs = standing.map((run) => ({
      ...run,
      // A face is reached after any face that is rerolled once, and also directly unless it is one of them.
      weight: redrawn ? redrawn + (matches(rerollOnce, run.low) ? 0 : faces) : 1,
      explodes: explosion !== undefined && explodes(explosion, run.low, faceRange(term, sides).high),
    }));
    const exploding = this.runs.filter((run) => run.explodes);
    const chance = exploding.reduce((sum, run) => sum + run.weight * length(run), 0) / this.denominator;
    this.style = chance ? explosion?.style : undefined;
    const needed = Math.min(GREATEST_DEPTH, Math.floor(Math.log(NEGLIGIBLE) / Math.log(chance)));
    this.depth = this.style === undefined ? 0 : this.style === 'once' ? 1 : needed;
  }

  /** The face that one die rests on. */
  die(): Distribution<number> {
    return { outcomes: outcomesOf(this.runs), denominator: BigInt(this.denominator) };
  }

  /** Rolls the chain onto each state, giving `take` each face, less one where it penetrates. */
  follow<State>(
    start: Distribution<State>,
    take: (state: State, face: number) => State,
    keyOf: KeyOf<State>,
  ): Distribution<State> {
    const denominator = BigInt(this.denominator);
    const stopping = outcomesOf(this.runs.filter((run) => !run.explodes));
    const exploding = outcomesOf(this.runs.filter((run) => run.explodes));
    const stopped = new Tally(keyOf);
    let rolling = start.outcomes;
    for (let level = 0; level <= this.depth; level++) {
      const going = new Tally(keyOf);
      const penalty = this.style === 'penetrating' && level > 0 ? 1 : 0;
      const spread = (faces: Outcome<number>[], into: Tally<State>, scale: bigint): void => {
        for (const state of rolling) {
          const weight = state.weight * scale;
          for (const face of faces) into.add(take(state.value, face.value - penalty), weight * face.weight);
        }
      };
      spread(stopping, stopped, denominator ** BigInt(this.depth - level));
      if (level < this.depth) spread(exploding, going, 1n);
      else if (this.style === 'once') spread(exploding, stopped, 1n);
      rolling = going.over(1n).outcomes;
    }
    return stopped.over(start.denominator * denominator ** BigInt(this.depth + 1));
  }
}

function outcomesOf(runs: readonly Run[]): Outcome<number>[] {
  const outcomes = [];
  for (const run of runs) {
    const weight = BigInt(run.weight);
    for (let value = run.low; value <= run.high; value++) outcomes.push({ value, weight });
  }
  return outcomes;
}
