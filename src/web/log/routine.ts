// Entries in which people only walk, wait or pass their turn. The log folds runs of them.
import type { Entry } from '../../engine/state/log.ts';

/** A shorter run would save no room. */
const LEAST_RUN = 3;

export function isRoutine({ kind, lines, undone }: Entry): boolean {
  return kind === 'action' && !undone && lines.every((line) => line.routine || line.kind === 'turn');
}

/** Whether it tells of more than walks, headings and the story, which has cards of its own. */
export function bringsNews({ kind, lines }: Entry): boolean {
  return kind === 'action' && lines.some((line) => !line.routine && !line.kind);
}

/** The last of a run stays out of its fold, since it says how things stand. So does `kept`. */
export function withRoutineFolded(entries: readonly Entry[], kept?: Entry): (Entry | Entry[])[] {
  const runs: Entry[][] = [];
  let run: Entry[] | undefined;
  for (const entry of entries) {
    const joins = entry !== kept && isRoutine(entry);
    if (joins && run) run.push(entry);
    else runs.push([entry]);
    run = joins ? runs.at(-1) : undefined;
  }
  return runs.flatMap((some) => (some.length < LEAST_RUN ? some : [some.slice(0, -1), ...some.slice(-1)]));
}
