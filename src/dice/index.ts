import { cryptoFaces, listedFaces, seededFaces } from './faces.ts';
import { oddsOfParsed } from './odds/exact-odds.ts';
import type { Odds } from './odds/summary.ts';
import { parseDice } from './parse.ts';
import type { Roll } from './result.ts';
import { rollParsed } from './roller.ts';

export { DiceError, type DiceErrorCode } from './error.ts';
export type { Odds } from './odds/summary.ts';
export type { Die, Roll, RollNode } from './result.ts';

export interface OddsOptions {
  /** The numbers that `@name` stands for. */
  variables?: Readonly<Record<string, number>> | undefined;
}

export interface RollOptions extends OddsOptions {
  /** Drawn in order, in place of random dice. Spare faces are ignored. */
  faces?: readonly number[] | undefined;
  /** The same seed gives the same dice. */
  seed?: number | string | undefined;
}

/** Rolls dice notation. Throws a `DiceError` on bad notation or past a limit. */
export function roll(expression: string, { faces, seed, variables }: RollOptions = {}): Roll {
  const source = faces ? listedFaces(faces) : seed === undefined ? cryptoFaces : seededFaces(seed);
  return rollParsed(parseDice(expression), source, variables);
}

/** The exact chance of every total. Throws a `DiceError` as `roll` does, and on work that would take too long. */
export function odds(expression: string, { variables }: OddsOptions = {}): Odds {
  return oddsOfParsed(parseDice(expression), variables);
}
