import type { Distribution } from '../../dice/internal.ts';

/** Steers runs of the same code down each of its branches in turn, as an odometer counts. */
export class Branches {
  /** The chance of the branches taken so far in this run is the one over the other. */
  weight = 1n;
  denominator = 1n;
  private readonly forks: { ways: Distribution<unknown>; taken: number }[] = [];
  private depth = 0;

  /** `ways` is asked only the first time that a run gets here by this way. */
  take<Value>(ways: () => Distribution<Value>): Value {
    const fork = this.forks[this.depth] ?? { ways: ways(), taken: 0 };
    this.forks[this.depth++] = fork;
    const way = fork.ways.outcomes[fork.taken];
    if (!way) throw new Error('A part of the rule never comes to a result.');
    this.weight *= way.weight;
    this.denominator *= fork.ways.denominator;
    return way.value as Value;
  }

  /** Sets up the next run; false when every way has been gone. */
  next(): boolean {
    this.depth = 0;
    this.weight = 1n;
    this.denominator = 1n;
    for (let last = this.forks.at(-1); last; last = this.forks.at(-1)) {
      if (++last.taken < last.ways.outcomes.length) return true;
      this.forks.pop();
    }
    return false;
  }
}
