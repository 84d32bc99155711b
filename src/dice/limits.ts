import { DiceError } from './error.ts';

export const MAX_CHARACTERS = 1000;
export const MAX_BRACKETS = 50;
export const MAX_DICE = 10_000;
export const MAX_SIDES = 1_000_000;

export function pastLimit(limit: number, unit: string, position?: number): DiceError {
  return new DiceError('limit', `The limit is ${limit.toLocaleString('en')} ${unit}`, position);
}
