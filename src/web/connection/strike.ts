import type { Entry } from '../../engine/state/log.ts';

/** Strikes out the entries that a new one reverses. If that was itself an undo, what it had struck stands again. */
export function withStruck(entries: readonly Entry[], latest: Entry): Entry[] {
  const marks = new Map<string | undefined, boolean>();
  const mark = ({ undoes, alsoUndoes = [] }: Entry, undone: boolean): void => {
    for (const id of [undoes, ...alsoUndoes]) marks.set(id, undone);
  };
  mark(latest, true);
  return entries
    .toReversed()
    .map((entry) => {
      const undone = marks.get(entry.id);
      if (undone === undefined) return entry;
      mark(entry, !undone);
      return { ...entry, undone };
    })
    .reverse();
}
