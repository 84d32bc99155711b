// S-9, S-10: the guards' answer to what a command has done.
import { isEqual } from '../base/json.ts';
import { dropLapsedHolds } from '../rules/moving/dragging.ts';
import type { Character } from '../ruleset/character.ts';
import type { Disturbance, Walked } from '../ruleset/disturbance.ts';
import type { Play } from '../ruleset/play.ts';
import type { Records } from '../state/records.ts';
import { whereIs } from '../state/whereabouts.ts';
import { guardsOnWatch } from './duty.ts';
import { spreadNoise } from './hearing.ts';
import { alertsFrom, Lookout, type Sighted } from './looking.ts';
import { type Alert, raiseAlarm } from './states.ts';

/** Removes this scene's disturbances from those that wait for an answer. */
function takeDisturbances({ disturbances, sceneId }: Play): Disturbance[] {
  const all = disturbances.splice(0);
  disturbances.push(...all.filter(({ scene }) => scene !== sceneId));
  return all.filter(({ scene }) => scene === sceneId);
}

/** What the guards see now, and where they last saw those who have walked by. */
function seenAfter(play: Play, guards: readonly Character[], walks: readonly Walked[]): Sighted[] {
  const lookout = new Lookout(play);
  const sides = new Set(guards.map(({ side }) => side));
  const inTheOpen = walks.filter(({ concealed, mover }) => !concealed && lookout.minds(sides, mover));
  return guards.flatMap((guard) => [
    ...lookout.look(guard),
    ...inTheOpen.flatMap(({ mover, cells }) => lookout.lookAlong(guard, mover, cells.toReversed()) ?? []),
  ]);
}

/** Answers all that has happened in this scene. `seen` is what the guards have sighted on their own way. */
export function answerDisturbances(play: Play, seen?: readonly Sighted[]): void {
  const happened = takeDisturbances(play);
  const guards = guardsOnWatch(play);
  if (guards.length > 0) {
    const walks = happened.filter((one) => one.type === 'walk');
    const sightings = happened.filter((one) => one.type === 'sighting');
    const told = sightings.flatMap(({ watchers, at }): Alert[] =>
      guards.filter(({ id }) => watchers.includes(id)).map((guard) => ({ guard, at })),
    );
    const stillUp = new Set(guards);
    const looked = walks.length > 0 || seen ? [...seenAfter(play, guards, walks), ...(seen ?? [])] : [];
    raiseAlarm(play, [...alertsFrom(looked.filter(({ guard }) => stillUp.has(guard))), ...told]);
  }
  // The alarm's shouts come last, since the newest noise is the one that is followed.
  for (const noise of [...happened, ...takeDisturbances(play)]) {
    if (noise.type !== 'noise') continue;
    // With no guard about, only a noise that is made to be heard is followed.
    if (guards.length > 0 || noise.kind === 'shout' || noise.kind === 'pebble') spreadNoise(play, noise, guards);
  }
}

/** A step, a climb or a stair is a move too. The GM's setting somebody down is not. */
function noteArrival(before: Records, play: Play, actor: string): void {
  const [was, is] = [before, play.records].map((records) => records.get('token', actor));
  if (!is || (was?.scene === is.scene && isEqual(was?.at, is.at))) return;
  const scene = whereIs(play.records, is);
  play.disturbances.push({ type: 'walk', scene, mover: actor, cells: [], concealed: true });
}

/** Keeps, for as long as a door stands open, whose side opened it. */
function noteOpeners(before: Records, play: Play, actor: string | undefined): void {
  const { records } = play;
  for (const id of records.written('door')) {
    const [was, door] = [before.get('door', id), records.get('door', id)];
    if (!was || !door || was.state === door.state) continue;
    const opener = door.state === 'open' && guardsOnWatch(play).length > 0 ? play.find(actor ?? '') : undefined;
    if (opener || door.openedBy !== undefined) records.update('door', id, { openedBy: opener?.side });
  }
}

/** After every command. `actor` is whoever acted by the rules. */
export function letGuardsReact(before: Records, play: Play, actor: string | undefined): void {
  dropLapsedHolds(play, before);
  noteOpeners(before, play, actor);
  if (actor !== undefined) noteArrival(before, play, actor);
  for (const scene of new Set(play.disturbances.map(({ scene }) => scene))) {
    play.within(scene, () => answerDisturbances(play));
  }
}
