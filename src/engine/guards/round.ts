// S-8, S-10: what the guards do as a round passes outside combat.
import { type Cell, cellsAlong, facingTowards, isPlaced, sameCell, stepOfFacing } from '../../board/index.ts';
import { ALERTED } from '../perception/perceive.ts';
import { sees } from '../perception/sees.ts';
import { playerSides, sideViewer } from '../perception/viewer.ts';
import { setDoorState, standingAcross } from '../rules/doors.ts';
import { turnTowards } from '../rules/facing.ts';
import { bodyOf, reachesAny } from '../rules/space.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { words } from '../ruleset/words.ts';
import { dutyOf, guardsOnWatch, isAwake, setDuty } from './duty.ts';
import { Lookout, noticeOpenDoors, type Sighted } from './looking.ts';
import { answerDisturbances } from './reacting.ts';
import { setState } from './states.ts';
import { walkWay } from './walking.ts';
import { Way } from './ways.ts';

function patrol(play: Play, guard: Character, from: Cell, stops: readonly Cell[], lookout: Lookout): Sighted[] {
  const way = new Way(play, guard, from);
  if (way.isHeld) return [];
  const setOut = (dutyOf(guard).leg ?? 0) % stops.length;
  let isBarred = false;
  // It ends when the move is spent, or a whole lap has given no step.
  for (let leg = setOut, idle = 0; idle < stops.length; ) {
    const before = way.steps.length;
    const progress = way.walkTo(stops[leg] as Cell, leg);
    if (progress === 'spent') break;
    isBarred ||= progress === 'barred';
    idle = way.steps.length > before ? 0 : idle + 1;
    leg = (leg + 1) % stops.length;
    const last = way.steps.at(-1);
    if (last) last.leg = leg;
  }
  const { steps, seen } = walkWay(play, guard, from, way, lookout, 'patrols');
  setDuty(guard, { leg: steps.at(-1)?.leg ?? setOut });
  if (isBarred) play.tell(words`${guard} finds no way to a part of their patrol.`, { rule: 'S-8', to: 'gm' });
  return seen;
}

function returnToPost(play: Play, guard: Character, from: Cell, lookout: Lookout): Sighted[] {
  const { post } = dutyOf(guard);
  if (!post) return [];
  const way = new Way(play, guard, from);
  way.walkTo(post.at);
  const { seen, halted } = walkWay(play, guard, from, way, lookout, 'goes back');
  if (halted || !guard.at || !sameCell(guard.at, post.at)) return seen;
  if (post.facing) play.records.update('token', guard.id, { facing: post.facing });
  setDuty(guard, { post: undefined });
  return seen;
}

function shutDoor(play: Play, guard: Character, id: string): void {
  const [door, body] = [play.records.get('door', id), bodyOf(play, guard)];
  if (door?.state !== 'open' || !body || !reachesAny(play, body, cellsAlong(door.segment))) return;
  if (standingAcross(play, door).length > 0) return;
  setDoorState(play.records, id, 'closed');
  play.tell(words`${guard} closes the door.`, { rule: 'S-10' });
}

function goToLook(play: Play, guard: Character, from: Cell, heading: Cell, lookout: Lookout): Sighted[] {
  const way = new Way(play, guard, from);
  const progress = way.isHeld ? 'barred' : way.approach(heading);
  const { steps, halted, seen } = walkWay(play, guard, from, way, lookout, 'goes to look');
  if (halted || (progress === 'spent' && steps.length > 0)) return seen;
  turnTowards(play, guard, { at: heading });
  const { door } = dutyOf(guard);
  if (door !== undefined) shutDoor(play, guard, door);
  setDuty(guard, { heading: undefined, door: undefined });
  return seen;
}

/** The guard turns about each round, so that hiding behind them is not safe for long. */
function lookAbout(play: Play, guard: Character, patience: number): void {
  const { at, facing } = guard.token;
  if (at && facing) play.records.update('token', guard.id, { facing: facingTowards(stepOfFacing(facing), [0, 0]) });
  setDuty(guard, { patience: Math.max(0, patience - 1) });
  play.tell(words`${guard} looks about.`, { rule: 'S-10' });
}

function takeMove(play: Play, guard: Character, lookout: Lookout): Sighted[] {
  const { at, profile } = guard;
  const inView = lookout.look(guard);
  // This move only alerts them. They head there with the next.
  if (inView.length > 0 && !guard.has(ALERTED)) return inView;
  const { heading, patience } = dutyOf(guard);
  const goal = inView[0]?.at ?? heading;
  if (at && goal && patience !== undefined) return [...goToLook(play, guard, at, goal, lookout), ...inView];
  if (inView.length > 0) return inView;
  if (patience) {
    lookAbout(play, guard, patience);
    return [];
  }
  if (patience === 0) setState(play, guard, 'calm', 'found nothing');
  // One who has an open door in view stays, to notice it as the round ends.
  if (!at || (isPlaced(guard.token) && lookout.openDoorFrom(guard, guard.token))) return [];
  const stops = profile.patrol ?? [];
  return stops.length > 0 ? patrol(play, guard, at, stops, lookout) : returnToPost(play, guard, at, lookout);
}

/** The sides that see a guard on a patrol which they have yet to learn. */
function learners(play: Play, guard: Character): string[] {
  const { watchedBy = [], patience } = dutyOf(guard);
  if (!guard.profile.patrol?.length || patience !== undefined) return [];
  const { records, sceneId } = play;
  return playerSides(records).filter(
    (side) => side !== guard.side && !watchedBy.includes(side) && sees(records, sideViewer(side, sceneId), guard.id),
  );
}

/** One move for each guard of this scene. They all go at once, by the light and the sights as the round began. */
export function moveGuards(play: Play): void {
  answerDisturbances(play);
  for (const one of play.present()) if (one.vitals.found && !play.isBeaten(one)) one.setVitals({ found: undefined });
  const guards = guardsOnWatch(play);
  if (guards.length === 0) return;
  const watched = guards.map((guard) => learners(play, guard));
  const lookout = new Lookout(play);
  const seen = guards.flatMap((guard) => (isAwake(play, guard) ? takeMove(play, guard, lookout) : []));
  for (const [index, guard] of guards.entries()) {
    const sides = watched[index]?.length ? learners(play, guard).filter((side) => watched[index]?.includes(side)) : [];
    if (sides.length > 0) setDuty(guard, { watchedBy: [...(dutyOf(guard).watchedBy ?? []), ...sides] });
  }
  answerDisturbances(play, seen);
  noticeOpenDoors(play, guardsOnWatch(play));
}
