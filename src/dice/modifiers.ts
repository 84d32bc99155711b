// What each modifier means. The roller and the odds both read it here, so they cannot disagree.
import { DiceError } from './error.ts';
import { compare, type Exact, floor, toNumber } from './exact.ts';
import { MAX_SIDES, pastLimit } from './limits.ts';
import type { Condition, DiceTerm, Explosion, Modifiers, Selection } from './syntax.ts';

/** A Fate die is a d3 less this. */
export const FATE_OFFSET = 2;

export interface Range {
  readonly low: number;
  readonly high: number;
}

export function faceRange(term: DiceTerm, sides: number): Range {
  return term.fate ? { low: 1 - FATE_OFFSET, high: sides - FATE_OFFSET } : { low: 1, high: sides };
}

export function matches(conditions: readonly Condition[], value: Exact): boolean {
  if (conditions.length === 0) return false;
  for (const { comparison, target } of conditions) {
    const order = compare(value, target);
    if (comparison.includes(order < 0 ? '<' : order > 0 ? '>' : '=')) return true;
  }
  return false;
}

export function explodes(explosion: Explosion, face: number, topFace: number): boolean {
  return (explosion.onTop && face === topFace) || matches(explosion.on, face);
}

export function clamp({ least, most }: Modifiers, value: number): number {
  return value < least ? least : value > most ? most : value;
}

/** What a kept die or group member adds to the total: itself, or its successes less its failures. */
export function worth({ success, failure }: Modifiers, value: Exact): Exact {
  return success.length ? Number(matches(success, value)) - Number(matches(failure, value)) : value;
}

/** Of `size` values in order, how many the selections drop from each end. */
export function dropped(selections: readonly Selection[], size: number): { lowest: number; highest: number } {
  let lowest = 0;
  let highest = 0;
  for (const { action, end, count } of selections) {
    const left = size - lowest - highest;
    const drop = action === 'drop' ? Math.min(count, left) : Math.max(left - count, 0);
    if ((action === 'drop') === (end === 'lowest')) lowest += drop;
    else highest += drop;
  }
  return { lowest, highest };
}

/** The faces that a die can come to rest on, in runs that are alike in whether they reroll once or explode. */
export function standingRuns(term: DiceTerm, sides: number): Range[] {
  const { low, high } = faceRange(term, sides);
  const { reroll = [], rerollOnce = [], explosion } = term.modifiers ?? {};
  // A condition changes its answer only at its target.
  const edges = [...reroll, ...rerollOnce, ...(explosion?.on ?? [])].flatMap(({ target }) => [target, target + 1]);
  const starts = [...new Set([low, high, ...edges])]
    .filter((face) => face >= low && face <= high)
    .sort((a, b) => a - b);
  return starts
    .map((start, index) => ({ low: start, high: (starts[index + 1] ?? high + 1) - 1 }))
    .filter((run) => !matches(reroll, run.low));
}

/** A count or a number of sides that was worked out in brackets rounds down, like a total. */
export function wholeOf(value: Exact): number {
  return toNumber(floor(value));
}

export function checkCount(term: DiceTerm, count: number): void {
  if (count < 0) throw new DiceError('notation', `Cannot roll ${count} dice`, term.position);
}

/** Refuses a die with no sides or too many, and one that could never stop. */
export function checkDie(term: DiceTerm, sides: number): void {
  if (sides < 1) throw new DiceError('notation', 'A die needs at least one side', term.position);
  if (sides > MAX_SIDES) throw pastLimit(MAX_SIDES, 'sides', term.position);
  if (!term.modifiers) return;
  const { reroll, explosion } = term.modifiers;
  if (!reroll.length && !explosion) return;
  const { high } = faceRange(term, sides);
  const standing = standingRuns(term, sides);
  if (!standing.length) throw new DiceError('notation', 'This die would never stop rerolling', term.position);
  if (explosion && explosion.style !== 'once' && standing.every(({ low }) => explodes(explosion, low, high))) {
    throw new DiceError('notation', 'This die would never stop exploding', term.position);
  }
}
