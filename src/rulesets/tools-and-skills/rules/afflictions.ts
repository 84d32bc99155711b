// TS-30: what bleeding and poison do beside their damage.
import { type Modifier, unlessZero, words } from '../../../engine/kit.ts';
import type { Ninja, Play } from '../game.ts';

/** The damage of a condition's latest tick, which is nothing before the first. */
export function latestTick(ninja: Ninja, condition: 'bleed' | 'poison'): number {
  return ninja.effect(condition)?.dealt ?? 0;
}

/** What poison takes off its bearer's impacts. */
export function weakening(ninja: Ninja): Modifier[] {
  return unlessZero('Poison (TS-30)', -latestTick(ninja, 'poison'));
}

export function healingTaken(play: Play, patient: Ninja, amount: number): number {
  const lost = Math.min(amount, latestTick(patient, 'bleed'));
  if (lost > 0) play.tell(words`${patient} is bleeding, and heals ${lost} less.`, { rule: 'TS-30', row: patient });
  return amount - lost;
}
