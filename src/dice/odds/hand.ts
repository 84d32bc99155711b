import { add, compare, type Exact } from '../exact.ts';
import { dropped, worth } from '../modifiers.ts';
import type { Modifiers } from '../syntax.ts';
import { exactKey, type KeyOf } from './distribution.ts';

/** What matters of the values seen so far: those that may yet be kept or dropped, and the worth of those sure to stay. */
export interface Hand {
  readonly undecided: readonly Exact[];
  readonly settled: Exact;
}

export const emptyHand: Hand = { undecided: [], settled: 0 };

export const handKey: KeyOf<Hand> = ({ undecided, settled }) => `${undecided.map(exactKey)};${exactKey(settled)}`;

/** Keeps and drops among values that arrive one by one: a group's unlike totals, or a pool that explosions enlarge. */
export class Selector {
  /** The most values that are ever undecided. */
  readonly capacity: number;
  /** With no keep, a value that is past the reach of every drop is sure to stay. With one, it is sure to go. */
  readonly settles: boolean;
  private readonly leaver: number;
  private readonly modifiers: Modifiers;

  constructor(modifiers: Modifiers) {
    const reach = { lowest: 0, highest: 0 };
    const keep = modifiers.selections.find(({ action }) => action === 'keep');
    for (const selection of modifiers.selections) {
      reach[selection.end] += selection.count;
      if (selection === keep) break;
    }
    this.capacity = reach.lowest + reach.highest;
    this.settles = !keep;
    this.leaver = reach.lowest;
    this.modifiers = modifiers;
  }

  readonly take = ({ undecided, settled }: Hand, value: Exact): Hand => {
    const held = [...undecided, value].sort(compare);
    if (held.length <= this.capacity) return { undecided: held, settled };
    const [leaving = 0] = held.splice(this.leaver, 1);
    return { undecided: held, settled: this.settles ? add(settled, worth(this.modifiers, leaving)) : settled };
  };

  readonly total = ({ undecided, settled }: Hand): Exact => {
    const { lowest, highest } = dropped(this.modifiers.selections, undecided.length);
    const kept = undecided.slice(lowest, undecided.length - highest);
    return kept.reduce((sum: Exact, value) => add(sum, worth(this.modifiers, value)), settled);
  };

  /** An upper bound on the hands that `arrived` values of so many kinds can make, given how many sums they have. */
  hands(kinds: number, arrived: number, sums: number): number {
    let multisets = 1;
    for (let held = 1; held <= Math.min(this.capacity, arrived) && multisets < 1e15; held++) {
      multisets *= (kinds + held) / held;
    }
    return this.settles && arrived > this.capacity ? multisets * sums : multisets;
  }

  /** Of one `take`, with its key. */
  cost(arrived: number): number {
    return 600 + 120 * Math.min(this.capacity, arrived);
  }
}
