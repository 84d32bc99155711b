// NS-10, NS-27: a climb in yards, and a fall. Where it ends on a map is up to the caller.
import { sameCell } from '../../../board/index.ts';
import { addEffect, counted, hurt, removeEffect, words } from '../../../engine/kit.ts';
import type { Climb, Play, Warrior } from '../game.ts';
import { failsOutright, requireStanding, testBonuses } from './afflictions.ts';
import { movementOf } from './attributes.ts';
import { CLIMBING } from './conditions.ts';
import { drainStamina, requireStamina, staminaLeft } from './stamina.ts';

const rule = 'NS-27';
const FEET_IN_A_YARD = 3;
/** A longer climb takes a second command, as it would a second melee. */
const MOST_STRETCHES = 50;

type Grip = { total: number; success: boolean };

export interface Climbed extends Grip {
  /** The yards that the climber has fallen, for which they have not yet been hurt. */
  fell?: number;
}

/** The climber's d6 against the GM's d4. */
export function rollGrip(play: Play, climber: Warrior, label: string, verdicts: [string, string], by = rule): Grip {
  const attempt = play.roll(climber, label, '1d6', testBonuses(play, climber, 'climbing'), { rule: by });
  const against = play.roll('gm', 'The obstacle', '1d4', [], { rule: by, open: true, to: { side: climber } }).total;
  const { total } = attempt;
  const failure = failsOutright(climber);
  const success = !failure && total > against;
  const verdict = failure ?? (success ? verdicts[0] : `${total === against ? 'a tie is ' : ''}${verdicts[1]}`);
  attempt.judge({ success, verdict, against, of: climber });
  return { total, success };
}

/** The climb that a warrior is part of the way through. */
export function climbOf(warrior: Warrior): Climb | undefined {
  return warrior.effect(CLIMBING) && warrior.tally.climb;
}

function leaveWall(play: Play, climber: Warrior): void {
  removeEffect(play, climber, CLIMBING, 'silent');
  if (climber.tally.climb) climber.mark({ climb: undefined });
}

/** Whoever is put somewhere else is on the wall no longer. */
export function leaveWallIfMoved(play: Play, climber: Warrior, { toNewScene }: { toNewScene: boolean }): void {
  const [from, { at }] = [climbOf(climber)?.from, climber];
  if (toNewScene || !from || !at || !sameCell(from, at)) leaveWall(play, climber);
}

function cling(play: Play, climber: Warrior, climb: Climb): void {
  climber.mark({ climb: { ...climb, from: climber.at } });
  addEffect(play, climber, { name: CLIMBING }, 'silent');
  play.tell(words`${climber} clings on, ${counted(climb.above, 'yard')} up.`, { rule });
}

/** Armour is no help. */
export function fall(play: Play, faller: Warrior, yards: number): void {
  const feet = Math.round(yards * FEET_IN_A_YARD);
  leaveWall(play, faller);
  play.befall(faller, 'falls');
  play.tell(words`${faller} falls ${feet} feet.`, { rule, row: faller });
  hurt(play, faller, feet, { rule });
}

/** Returns the height at which the climber catches hold, or 0. A drop to the ground leaves nothing to catch. */
function slip(play: Play, climber: Warrior, above: number): number {
  const lower = above - play.roll(climber, 'Yards dropped', '1d6', [], { rule }).total;
  return lower > 0 && rollGrip(play, climber, 'Catch hold', ['caught', 'no hold']).success ? lower : 0;
}

/** Stretch after stretch, to the end, a failure or the last Stamina. The same climb again goes on from there. */
export function scale(
  play: Play,
  climber: Warrior,
  { height, down = false }: { height: number; down?: boolean },
): Climbed {
  requireStanding(play, climber);
  requireStamina(play, climber, 1);
  const begun = climbOf(climber);
  const climb = begun?.height === height ? { ...begun, down } : { height, down, above: down ? height : 0 };
  const stretch = Math.max(1, movementOf(play, climber));
  const goal = down ? 0 : height;
  let { above } = climb;
  let total: number | undefined;
  for (let stretches = 1; ; stretches++) {
    drainStamina(play, climber, 1);
    const next = down ? Math.max(0, above - stretch) : Math.min(height, above + stretch);
    const isFooted = above === 0 || above === height;
    const verdicts: [string, string] = [`${counted(next, 'yard')} up`, isFooted ? 'no progress' : 'a slip'];
    if (next === goal) verdicts[0] = down ? 'down' : 'up and over';
    const attempt = (): Grip => rollGrip(play, climber, 'Climb', verdicts);
    const grip = total === undefined ? attempt() : { total, success: play.apart(() => attempt().success) };
    total = grip.total;
    if (!grip.success) {
      if (isFooted) return grip;
      const caught = play.apart(() => slip(play, climber, above));
      if (caught > 0) cling(play, climber, { ...climb, above: caught });
      else leaveWall(play, climber);
      return caught > 0 ? grip : { ...grip, fell: above };
    }
    above = next;
    if (above === goal) {
      leaveWall(play, climber);
      return grip;
    }
    if (stretches === MOST_STRETCHES || (play.countsActions && staminaLeft(play, climber) === 0)) {
      cling(play, climber, { ...climb, above });
      return { total, success: false };
    }
  }
}
