import { Chance } from '../../dice/chance.ts';

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

export { Chance };

/** `count` seeds, and more under `npm run fuzz`. Each trial has its own, so a replay can start at it. */
export function trialSeeds(count: number): number[] {
  return Array.from({ length: count * SCALE }, (_, index) => FIRST_SEED + index);
}

export function replay(seed: number): string {
  return `Replay: FUZZ_SEED=${seed} FUZZ_SCALE=1 npm run fuzz`;
}

/** While `wanting()` it goes on, to ten times the count: what one seed reaches shifts with every change to the rules. */
export function trials(count: number, trial: (chance: Chance) => void, wanting = (): boolean => false): void {
  for (const [index, seed] of trialSeeds(10 * count).entries()) {
    if (index >= count * SCALE && !wanting()) return;
    noting(
      () => replay(seed),
      () => trial(new Chance(seed)),
    );
  }
}

/** Adds a note to whatever `run` throws. */
export function noting<T>(note: () => string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof Error) error.message += `\n${note()}`;
    throw error;
  }
}
