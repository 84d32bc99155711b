import { moveAction } from '../../../engine/kit.ts';
import type { Ninja, Play, ToolsAndSkills } from '../game.ts';

export const move = moveAction<ToolsAndSkills>('TS-5');

/** TS-5: a turn has one action. Returns the character who spends it. */
export function takeAction(play: Play, id: string): Ninja {
  const actor = play.acting(id);
  if (!play.countsActions) return actor;
  if (actor.tally.acted) play.require(false, 'TS-5', `${actor.name} has already used this turn's action.`);
  actor.mark({ acted: true });
  return actor;
}

const FRESH_TURN = { acted: undefined, moved: undefined, resisted: undefined, sealsTried: undefined };

export function startTurn(ninja: Ninja): void {
  ninja.mark({ stunPause: ninja.tally.stunPause && 'ending', ...FRESH_TURN });
}

export function endTurn(ninja: Ninja): void {
  if (ninja.tally.stunPause === 'ending') ninja.mark({ stunPause: undefined });
}

/** Nothing that one battle counts is carried into the next. */
export function forgetBattle(ninja: Ninja): void {
  ninja.mark({ ...FRESH_TURN, hid: undefined, stunPause: undefined });
}
