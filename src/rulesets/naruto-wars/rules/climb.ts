import { d20Athletics } from '../../../engine/kit.ts';
import type { NarutoWars } from '../game.ts';
import { skillCheck } from './check.ts';
import { movesOf } from './turn.ts';

/** S-11, NW-27: a climb is a Climb check. */
export const athletics = d20Athletics<NarutoWars>({
  check: (play, climber, dc) => skillCheck(play, climber, 'climb', dc),
  moves: (mover) => movesOf(mover, false),
});
