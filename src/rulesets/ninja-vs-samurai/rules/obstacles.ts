import { z } from 'zod';
import { type Cell, cellDistance, isWalledOff, sameCell } from '../../../board/index.ts';
import {
  ascentOf,
  boardOf,
  bodyOf,
  cellOf,
  counted,
  crossingTo,
  fallFrom,
  field,
  followRoute,
  hasRoomAt,
  isAwareOf,
  isFreeToAct,
  makeNoise,
  meetZones,
  type Outcome,
  othersAt,
  place,
  type Route,
  refuse,
  requireFit,
  requireRangeTo,
  words,
} from '../../../engine/kit.ts';
import { action, type Climb, type Play, type Warrior } from '../game.ts';
import { requireNotToward, requireStanding } from './afflictions.ts';
import { requireFooting } from './footing.ts';
import { climbOf, fall, rollGrip, scale } from './heights.ts';
import { breakIntoRun, strideOf } from './move.ts';
import { drainStamina, requireStamina, spendStamina } from './stamina.ts';
import { meetNewWatchers } from './stealth.ts';
import { requireSurfaced } from './water.ts';

/** In cells: enough for a body of one cell to cross a wall drawn a yard thick. */
const CLIMB_REACH = 2;
export const HIGHEST = 1_000;
const height = field.count.min(1).max(HIGHEST);

/** A route straight over whatever lies between. */
function routeOver(play: Play, actor: Warrior, to: Cell): Route {
  const board = boardOf(play.records, play.sceneId);
  const from = cellOf(play, actor);
  requireFit(play, board, actor, to);
  requireNotToward(play, actor, [to]);
  for (const other of othersAt(play, actor, to)) {
    if (play.byGm || isAwareOf(play, actor, other)) play.require(false, 'C-10', `${other.name} is standing there.`);
  }
  return { from, cells: [to], cost: from ? cellDistance(from, to, play.houseRules.diagonals) : 0 };
}

function isShutOff(play: Play, actor: Warrior, to: Cell): boolean {
  const body = bodyOf(play, actor);
  return body !== undefined && isWalledOff(boardOf(play.records, play.sceneId), body, to);
}

function land(play: Play, actor: Warrior, route: Route | undefined, verb: string): void {
  if (!route) return;
  followRoute(play, actor, route, {}, verb);
  meetNewWatchers(play, actor);
}

export const jump = action({
  type: 'jump',
  summary: 'Jumps an obstacle of some yards, and with `to` lands on the map. `total` is the Movement left.',
  by: 'actor',
  fields: { actor: field.character, yards: field.count, run: z.boolean().default(false), to: field.cell.optional() },
  run(play, { actor: id, yards: named, run, to }) {
    const actor = play.acting(id);
    requireSurfaced(play, actor);
    play.requireFree(actor, 'moving');
    requireFooting(play, actor);
    requireStanding(play, actor);
    const { each, once } = strideOf(play, actor, run);
    const most = each + once;
    const gait = run ? 'at a run' : 'without a run';
    play.require(named <= most, 'NS-9', `${actor.name} can jump ${counted(most, 'yard')} ${gait}.`);
    // S-11: a low wall hides the landing, and is an obstacle of its height.
    const { rise = 0, drop = 0 } = (to && crossingTo(play, actor, to)) ?? {};
    if (to && (rise + drop === 0 || isShutOff(play, actor, to))) requireRangeTo(play, actor, to, most, 'NS-9');
    if (to) play.require(!isShutOff(play, actor, to), 'C-10', 'That place is behind a window.');
    const route = to && routeOver(play, actor, to);
    const yards = Math.max(named, route?.cost ?? 0, Math.ceil(rise));
    // A large body's far side has further to go than the range from its near side.
    play.require(yards <= most, 'NS-9', `${actor.name} can jump ${counted(most, 'yard')} ${gait}.`);
    spendStamina(play, actor);

    play.title(words`${actor} jumps ${counted(yards, 'yard')}${run ? ' at a run' : ''}`, 'NS-9');
    if (run) {
      breakIntoRun(play, actor);
      makeNoise(play, 'running', actor);
    }
    const total = Math.max(0, most - yards);
    const spare = `${counted(total, 'yard')} of ${most} to spare`;
    play.tell(words`${actor} clears it with ${spare}.`, { rule: 'NS-9', to: { side: actor } });
    land(play, actor, route, 'leaps');
    // Somebody unseen may have been in the way.
    if (to && actor.at && sameCell(actor.at, to)) fallFrom(play, actor, drop - rise);
    return { total, success: true };
  },
});

/** A wall with no height may be a garden wall on an older map, so a player's climb over one is put to the GM. */
function isClimbable(play: Play, climber: Warrior, to: Cell): boolean {
  if (play.byGm || !isShutOff(play, climber, to)) return true;
  return play.ask({
    decision: 'climbable',
    subject: 'gm',
    prompt: words`Can the wall beside ${climber} be climbed?`,
    rule: 'NS-10',
    options: [
      { value: true, label: 'Yes, roll' },
      { value: false, label: 'No way over' },
    ],
    fallback: true,
  });
}

/** NS-10: with no height, one roll covers it. */
function clamber(play: Play, actor: Warrior, route: Route | undefined): Outcome {
  drainStamina(play, actor, 1);
  const outcome = rollGrip(play, actor, 'Climb', ['up and over', 'no progress'], 'NS-10');
  if (outcome.success) land(play, actor, route, 'climbs');
  return outcome;
}

/** NS-27. Whoever falls on the way down lands where they were going. */
function climbBy(play: Play, actor: Warrior, way: { height: number; down: boolean }, route?: Route): Outcome {
  const { total, success, fell } = scale(play, actor, way);
  const unfinished = climbOf(actor);
  if (unfinished) actor.mark({ climb: { ...unfinished, to: route?.cells.at(-1) } });
  if (success || (fell && way.down)) land(play, actor, route, fell ? 'drops' : 'climbs');
  if (fell) fall(play, actor, fell);
  return { total, success };
}

/** From part of the way up: on to where the climb was going, or back down to its start. */
function climbOn(play: Play, actor: Warrior, begun: Climb, down: boolean): Outcome {
  const route = begun.to && down === begun.down ? routeOver(play, actor, begun.to) : undefined;
  play.title(words`${actor} climbs ${down ? 'down' : 'on'}`, 'NS-27');
  return climbBy(play, actor, { height: begun.height, down }, route);
}

export const climb = action({
  type: 'climb',
  summary:
    "Climbs, if a d6 beats the GM's d4, and with `to` comes down on the far side. A `height` in yards takes a roll for each stretch of Movement, and one can fall. From part of the way up it goes on, or back `down`.",
  by: 'actor',
  fields: {
    actor: field.character,
    to: field.cell.optional(),
    height: height.optional(),
    down: z.boolean().default(false),
  },
  run(play, { actor: id, to, ...named }) {
    const actor = play.acting(id);
    requireSurfaced(play, actor);
    play.requireFree(actor, 'moving');
    const begun = climbOf(actor);
    if (begun) return climbOn(play, actor, begun, named.down || begun.down);
    // S-11: where the map gives a height, that is the height.
    const crossing = to && crossingTo(play, actor, to);
    const { height, down } = crossing ? ascentOf(play, crossing) : named;
    requireStanding(play, actor);
    const route = to && routeOver(play, actor, to);
    const reach = CLIMB_REACH + actor.size - 1;
    play.require((route?.cost ?? 0) <= reach, 'NS-10', `A climb ends within ${reach} yards of its start.`);
    requireStamina(play, actor, 1);
    const way = `${down ? ' down' : ''}${height ? ` ${counted(height, 'yard')}` : ''}`;
    play.title(words`${actor} tries to climb${way}`, height ? 'NS-27' : 'NS-10');
    if (to && !isClimbable(play, actor, to)) {
      play.tell(words`${actor} finds no way over.`, { rule: 'NS-10' });
      return { success: false };
    }
    return height ? climbBy(play, actor, { height, down }, route) : clamber(play, actor, route);
  },
});

function fallOff(play: Play, climber: Warrior, { above, down, to }: Climb): void {
  fall(play, climber, above);
  if (!down || !to || !hasRoomAt(play, climber, to)) return;
  place(play, climber, to);
  meetZones(play, climber, [to]);
}

/** NS-27, filled: whoever cannot act cannot hold on. */
export function dropIfHelpless(play: Play, climber: Warrior): void {
  const begun = climbOf(climber);
  if (begun && !isFreeToAct(play, climber)) fallOff(play, climber, begun);
}

export const takeFall = action({
  type: 'fall',
  summary: 'Falls a `height` in yards, for 1 damage a foot. With none, it lets go from part of the way up a climb.',
  by: 'actor',
  fields: { actor: field.character, height: height.optional() },
  run(play, { actor: id, height }) {
    const actor = play.byGm ? play.character(id) : play.acting(id);
    const begun = climbOf(actor);
    if (begun) fallOff(play, actor, { ...begun, above: (play.byGm && height) || begun.above });
    else fall(play, actor, height ?? refuse('NS-27', `${actor.name} is not climbing. Say how far the fall is.`));
  },
});
