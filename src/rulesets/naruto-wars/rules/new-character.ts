import type { Fields } from '../../../engine/kit.ts';
import type { Ninja } from '../game.ts';
import { modifierOf } from './abilities.ts';
import { LEAST_ROLL } from './damage.ts';
import { actionPointsAt } from './level-up.ts';

/** The whole hit die at level 1 and its mean, rounded up, after that. Action points are what the last level gave (NW-21). */
export function startingNumbers(ninja: Ninja): Fields {
  const { level, hitDie } = ninja.sheet;
  const die = Number(hitDie.slice(1));
  const gain = (roll: number): number => Math.max(LEAST_ROLL, roll + modifierOf(ninja, 'con'));
  return {
    hp: gain(die) + (level - 1) * gain(die / 2 + 1),
    actionPoints: actionPointsAt(level),
  };
}
