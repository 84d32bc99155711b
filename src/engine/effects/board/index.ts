import type { Technique } from '../vocabulary.ts';
import { barrier } from './barrier.ts';
import type { BoardEffect } from './board-effect.ts';
import { disguise } from './disguise.ts';
import { summon } from './summon.ts';
import { teleport } from './teleport.ts';
import { zone } from './zone.ts';

/**
 * Those that a technique has, or that a `lasting` record holds, in the order they are applied: a decoy or a cloud is
 * left where its user stood before the step.
 */
export function boardEffectsOf(holder: { [Field in keyof Technique]?: unknown }): BoardEffect[] {
  const effects: BoardEffect[] = [];
  if (holder.barrier) effects.push(barrier);
  if (holder.zone) effects.push(zone);
  if (holder.summon) effects.push(summon);
  if (holder.disguise) effects.push(disguise);
  if (holder.teleport) effects.push(teleport);
  return effects;
}
