// Characters, scenes, notes and traps each keep their place in the order in which they were added.

type Ordered = { order: number };

export function nextOrder(all: ReadonlyMap<string, Ordered>): number {
  let last = 0;
  for (const { order } of all.values()) last = Math.max(last, order);
  return last + 1;
}

export function inOrder<T extends Ordered>(all: ReadonlyMap<string, T>): [string, T][] {
  return [...all].sort((a, b) => a[1].order - b[1].order);
}

/** For records with no order of their own: this is the same after any undo or restart. */
export function inIdOrder<T>(all: Iterable<readonly [string, T]>): [string, T][] {
  return ([...all] as [string, T][]).sort(([a], [b]) => (a < b ? -1 : 1));
}
