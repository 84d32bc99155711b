import { type FaceSource, seededFaces } from './faces.ts';

/** Seeded choices. */
export class Chance<Seed extends number | string = number> {
  readonly seed: Seed;
  readonly faces: FaceSource;

  constructor(seed: Seed) {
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

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.faces(left.length) - 1, 1));
  }
}
