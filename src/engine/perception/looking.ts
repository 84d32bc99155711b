// What an action lets each side find out.

import { type Cell, cellsSwept } from '../../board/index.ts';
import type { Work } from '../base/work.ts';
import { boardOf } from '../map/layout.ts';
import type { Play, Remark } from '../ruleset/play.ts';
import type { Records } from '../state/records.ts';
import { occupiedScenes } from '../state/split-party.ts';
import type { SceneId } from '../state/whereabouts.ts';
import { keepOldPlaces, seePlacesAgain } from './last-place.ts';
import { keepOldLooks, seeAgain } from './last-seen.ts';
import { isNight, sees } from './sees.ts';
import { cellsOfSides, explore, fogOf, isLookout, SIGHT_KINDS, sightAlong, sightOf, tokensBetween } from './sight.ts';
import { playerSides, viewerOf } from './viewer.ts';

/** With `control`, because a side's memory begins when it gets its first player. */
const REVEALING_KINDS = [...SIGHT_KINDS, 'control', 'object', 'light'] as const;

/** Returns whether the side saw anything new. */
function remember(before: Records, records: Records, scene: SceneId, side: string, passed: readonly Cell[]): boolean {
  const seen = sightAlong(records, scene, side, passed);
  if (!seen || scene === undefined) return false;
  const explored = explore(records, scene, side, seen);
  return [seeAgain, seePlacesAgain].map((see) => see(before, records, scene, side, seen)).includes(true) || explored;
}

function broughtIntoSight(before: Records, { records, seat }: Play): boolean {
  const viewer = viewerOf(records, seat);
  const [was, is] = [cellsOfSides(before, viewer, sightOf), cellsOfSides(records, viewer, sightOf)];
  const suspects =
    records.touched(['settings']) || isNight(records, viewer.scene)
      ? before.all('profile').keys()
      : [...records.changes().map(({ id }) => id), ...tokensBetween(records, was, is)];
  return [...suspects].some(
    (id) => before.get('profile', id) && sees(records, viewer, id) && !sees(before, viewer, id),
  );
}

/** Brings each side's memory of a scene, and of the others in play, up to date, and returns the sides that saw anything new. */
export function refreshMemories(
  before: Records,
  records: Records,
  scene: SceneId,
  remarks: readonly Remark[] = [],
): string[] {
  return playerSides(records).filter((side) => {
    keepOldLooks(before, records, side);
    keepOldPlaces(before, records, side);
    const passedIn = (one: SceneId): Cell[] =>
      remarks.flatMap(({ show, only = { scene } }) => {
        if (!show?.path || show.character.side !== side || only.scene !== one) return [];
        const { id } = show.character;
        // Whoever was blinded on the way, or has vanished since, still saw it.
        const couldSee = [before, records].some((state) => {
          const profile = state.get('profile', id);
          return profile && isLookout(profile);
        });
        return couldSee ? cellsSwept(show.path, records.get('token', id)?.size) : [];
      });
    const scenes = [...new Set([scene, ...occupiedScenes(records)])];
    return scenes.map((one) => remember(before, records, one, side, passedIn(one))).includes(true);
  });
}

/** Refreshes the memories after an action, and notes whether its sender found anything out. */
export function* lookAroundInSteps(before: Records, play: Play): Work<void> {
  const { records } = play;
  if (!records.touched(REVEALING_KINDS)) return;
  // On a map of many walls, making the board and looking round it are each work enough for one step.
  yield;
  if (fogOf(records, play.sceneId)) boardOf(records, play.sceneId);
  yield;
  const wiser = refreshMemories(before, records, play.sceneId, play.remarks);
  if (play.byGm || !(fogOf(records, play.sceneId) || isNight(records, play.sceneId))) return;
  // What another side has found out is that side's secret, so it must not cost the sender their undo.
  const { sides } = viewerOf(records, play.seat);
  play.irrevocable ||= wiser.some((side) => sides.includes(side)) || broughtIntoSight(before, play);
}
