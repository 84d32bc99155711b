/** A long job, which yields wherever a server may stop to serve other tables. */
export type Work<Result> = Generator<void, Result, void>;

/** Does all of it now. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** As `items.map(each)`, with a stop after each. */
export function* mapInSteps<Item, Result>(items: Iterable<Item>, each: (item: Item) => Result): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(each(item));
    yield;
  }
  return results;
}

/** A plain function that does all of a job, and keeps the job in `inSteps` for a caller that can stop. */
export function stepwise<Args extends unknown[], Result>(
  inSteps: (...args: Args) => Work<Result>,
): (...args: Args) => Result {
  return Object.assign((...args: Args) => finish(inSteps(...args)), { inSteps });
}

/** The job that a function was made from, if `stepwise` made it. */
export function workOf<Args extends unknown[], Result>(
  run: (...args: Args) => Result,
): ((...args: Args) => Work<Result>) | undefined {
  return (run as { inSteps?: (...args: Args) => Work<Result> }).inSteps;
}
