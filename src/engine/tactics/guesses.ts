// The rough figures by which a policy ranks its choices. What then happens is up to the real rules.
import { DiceError, seededFaces, totalOf } from '../../dice/internal.ts';
import { expressionOf } from '../base/expressions.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Situation } from '../ruleset/situation.ts';

const SAMPLES = 400;
const means = new Map<string, number>();

function sampleMean(dice: string, variables: Record<string, number> | undefined): number {
  const faces = seededFaces(0);
  let sum = 0;
  try {
    for (let count = 0; count < SAMPLES; count++) sum += totalOf(expressionOf(dice), faces, variables);
  } catch (error) {
    // It is tried all the same, so that the refusal is reported.
    if (error instanceof DiceError) return 1;
    throw error;
  }
  return sum / SAMPLES;
}

/** About what some dice come to: good enough to choose between attacks, and quick for any notation. */
export function meanOf(amount: string | number | undefined, variables: () => Record<string, number>): number {
  if (typeof amount !== 'string') return amount ?? 0;
  const values = amount.includes('@') ? variables() : undefined;
  const key = values ? `${amount} ${Object.values(values)}` : amount;
  let mean = means.get(key);
  if (mean === undefined) {
    if (means.size >= 1_000) means.clear();
    mean = sampleMean(amount, values);
    means.set(key, mean);
  }
  return mean;
}

/** As `meanOf`, with a character's own numbers. */
export function meanFor<G extends Game>(
  table: Situation<G>,
  user: Character<G>,
  amount: string | number | undefined,
): number {
  return meanOf(amount, () => table.ruleset.variables(user));
}

/** Roughly the chance that a d20 shows `least` or more. Never quite 0 or 1, so a long shot still beats waiting. */
export function d20Chance(least: number): number {
  return Math.min(0.95, Math.max(0.05, (21 - least) / 20));
}
