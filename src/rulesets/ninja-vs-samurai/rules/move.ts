import { z } from 'zod';
import { field, followRoute, reveal, soundRun, words } from '../../../engine/kit.ts';
import { action, type Play, type Situation, type Warrior } from '../game.ts';
import { requireStanding } from './afflictions.ts';
import { movementOf } from './attributes.ts';
import { KNOCKED_DOWN, RESTRAINED, UNDERWATER } from './conditions.ts';
import { planMove } from './footing.ts';
import { drainStamina, requireStamina, staminaLeft } from './stamina.ts';
import { meetNewWatchers } from './stealth.ts';
import { isLed, leadGroup, partyOf } from './travel.ts';
import { swimTo } from './water.ts';

/** The yards that one move covers for each Stamina, and those it gains just once. */
interface Stride {
  each: number;
  once: number;
}

/** NS-31. */
function canSprint(mover: Warrior): boolean {
  return !mover.effect(KNOCKED_DOWN) && !mover.effect(RESTRAINED);
}

/** NS-6, NS-7: running adds half of Movement: for each Stamina, or once a melee by a house rule. */
export function strideOf(table: Situation, mover: Warrior, run: boolean): Stride {
  const movement = movementOf(table, mover);
  const half = run && canSprint(mover) ? Math.floor(movement / 2) : 0;
  if (table.houseRules.runBonus === 'per-stamina') return { each: movement + half, once: 0 };
  return { each: movement, once: table.combat && mover.tally.ran ? 0 : half };
}

function staminaFor(yards: number, { each, once }: Stride): number {
  return yards === 0 ? 0 : Math.max(1, Math.ceil((yards - once) / each));
}

/** NS-7: nobody runs unnoticed. */
export function breakIntoRun(play: Play, runner: Warrior): void {
  if (play.countsActions) runner.mark({ ran: true });
  reveal(play, runner, 'NS-7');
}

export const move = action({
  type: 'move',
  summary: 'Walks or runs to a place, for as much Stamina as it takes. Under water it is a swim.',
  by: 'actor',
  fields: { actor: field.character, to: field.cell, run: z.boolean().default(false) },
  run(play, { actor, to, run }) {
    const mover = play.acting(actor);
    if (mover.effect(UNDERWATER)) return swimTo(play, mover, to);
    if (isLed(play, mover)) {
      play.require(play.byGm, 'NS-5', 'In General Movement the GM leads the group.');
      return leadGroup(play, [mover, ...partyOf(play).filter((other) => other !== mover)], to);
    }

    if (run) requireStanding(play, mover);
    const route = planMove(play, mover, to);
    const stride = strideOf(play, mover, run);
    if (play.countsActions && route.cost > 0) {
      play.require(stride.each > 0, 'NS-6', `${mover.name} has no Movement.`);
      requireStamina(play, mover, staminaFor(route.cost, stride), 'NS-6');
    }
    if (run && route.cells.length > 0) breakIntoRun(play, mover);
    const cost = staminaFor(
      followRoute(play, mover, route, {}, run ? 'runs' : mover.effect(KNOCKED_DOWN) ? 'crawls' : 'moves'),
      stride,
    );
    drainStamina(play, mover, cost);
    if (run) soundRun(play, mover, route.cells);
    if (play.countsActions && cost > 0 && !play.quiet) {
      const said = words`${mover} has ${staminaLeft(play, mover)} Stamina left.`;
      play.tell(said, { rule: run ? 'NS-7' : 'NS-6', to: { side: mover } });
    }
    return meetNewWatchers(play, mover);
  },
});
