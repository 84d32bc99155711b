import { cryptoFaces, listedFaces, seededFaces } from './faces.ts';
import { parseDice } from './parse.ts';
import type { Roll } from './result.ts';
import { rollParsed } from './roller.ts';

export { DiceError, type DiceErrorCode } from './error.ts';
export type { Die, Roll, RollNode } from './result.ts';

export interface RollOptions {
  /** Drawn in order, in place of random dice. Spare faces are ignored. */
  faces?: readonly number[] | undefined;
  /** The same seed gives the same dice. */
  seed?: number | string | undefined;
  /** The numbers that `@name` stands for. */
  variables?: Readonly<Record<string, number>> | undefined;
}

/** Rolls dice notation. Throws a `DiceError` on bad notation or past a limit. */
export function roll(expression: string, { faces, seed, variables }: RollOptions = {}): Roll {
  const source = faces ? listedFaces(faces) : seed === undefined ? cryptoFaces : seededFaces(seed);
  return rollParsed(parseDice(expression), source, variables);
}
