import { type FaceSource, seededFaces } from '../../dice/internal.ts';

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

/** Seeded choices. */
export class Chance {
  readonly seed: number;
  readonly faces: FaceSource;

  constructor(seed: number) {
    this.seed = seed;
    this.faces = seededFaces(seed);
  }

  between(least: number, most: number): number {
    return least + this.faces(most - least + 1) - 1;
  }

  oneIn(times: number): boolean {
    return this.faces(times) === 1;
  }

  /** Undefined from an empty list. */
  pick<T>(items: readonly T[]): T {
    return items[this.faces(items.length || 1) - 1] as T;
  }

  some<T>(items: readonly T[]): T[] {
    return items.filter(() => this.oneIn(2));
  }
}

/** Runs a trial `count` times (more under `npm run fuzz`). Each has a seed of its own, so a replay can start at it. */
export function trials(count: number, trial: (chance: Chance) => void): void {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count * SCALE; seed++) {
    noting(
      () => `Replay: FUZZ_SEED=${seed} FUZZ_SCALE=1 npm run fuzz`,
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
