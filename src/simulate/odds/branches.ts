export interface Branch<Value> {
  value: Value;
  chance: number;
}

/** Thrown when following every branch would take too long. */
export const TOO_MUCH = { reached: 'the limit of work' };

/** Steers runs of the same code down each of its branches in turn, as an odometer counts. */
export class Branches {
  /** Of the branches taken so far in this run. */
  chance = 1;
  private readonly forks: { branches: readonly Branch<unknown>[]; taken: number }[] = [];
  private depth = 0;

  /** `branches` is asked only the first time that a run gets here by this way. */
  take<Value>(branches: () => readonly Branch<Value>[]): Value {
    const fork = this.forks[this.depth] ?? { branches: branches(), taken: 0 };
    this.forks[this.depth++] = fork;
    const branch = fork.branches[fork.taken];
    if (!branch) throw TOO_MUCH;
    this.chance *= branch.chance;
    return branch.value as Value;
  }

  /** Sets up the next run; false when every way has been gone. */
  next(): boolean {
    this.depth = 0;
    this.chance = 1;
    for (let last = this.forks.at(-1); last; last = this.forks.at(-1)) {
      if (++last.taken < last.branches.length) return true;
      this.forks.pop();
    }
    return false;
  }
}
