import type { Ruleset } from '../../../engine/kit.ts';
import type { NinjaVsSamurai } from '../game.ts';
import { requireNotArriving } from './afflictions.ts';
import { requireFooting } from './footing.ts';
import { fall, scale } from './heights.ts';
import { spendStamina } from './stamina.ts';
import { requireSurfaced } from './water.ts';

/** NS-6: stairs or a drop are a move of their own, for 1 Stamina. */
export const athletics: Ruleset<NinjaVsSamurai>['athletics'] = {
  spend(play, mover, _cells, to) {
    if (to) requireNotArriving(play, mover, to);
    requireSurfaced(play, mover);
    requireFooting(play, mover);
    spendStamina(play, mover);
  },
  climb: scale,
  fall,
};
