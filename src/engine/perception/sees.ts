// What a viewer may know of: cells, characters, doors and the rest.

import {
  type Body,
  bodyDistance,
  type Cell,
  cellsAlong,
  isPlaced,
  lampOf,
  lightAt,
  perceive,
  someCellOf,
} from '../../board/index.ts';
import type { WayOut } from '../map/exits.ts';
import { cellsOfObject, isDisguised } from '../map/layout.ts';
import { ambientOf } from '../map/lights.ts';
import type { Profile, Token } from '../state/kinds.ts';
import { looksOf } from '../state/looks.ts';
import type { Records } from '../state/records.ts';
import { playerOf, sceneOfCharacter } from '../state/split-party.ts';
import { type SceneId, whereIs } from '../state/whereabouts.ts';
import { doorAsSeen, objectAsSeen } from './last-seen.ts';
import { surroundingsOf } from './perceive.ts';
import { type Eyes, exploredBy, fogOf, lookoutsOf, sightOf } from './sight.ts';
import type { Viewer } from './viewer.ts';

/** The condition that keeps a character from other sides, in any game. */
export const HIDDEN = 'hidden';

export function seesCell(records: Records, viewer: Viewer, [x, y]: Cell): boolean {
  return viewer.gm || viewer.sides.some((side) => sightOf(records, viewer.scene, side)?.has(x, y) ?? true);
}

/** E-12: any of its cells will do. */
function seesBody(records: Records, viewer: Viewer, body: Body): boolean {
  return someCellOf(body, (cell) => seesCell(records, viewer, cell));
}

/** S-2: whether somebody who is not hiding would be seen where this token stands. Their own light would show them. */
export function seesStanding(records: Records, viewer: Viewer, token: Token & Body): boolean {
  if (!seesBody(records, viewer, token)) return false;
  if (viewer.gm || !isNight(records, viewer.scene) || (lampOf(token) && seesCell(records, viewer, token.at)))
    return true;
  return makesOut(records, viewer, token, (cell) => seesCell(records, viewer, cell));
}

export function remembersCell(records: Records, viewer: Viewer, [x, y]: Cell): boolean {
  return viewer.gm || viewer.sides.some((side) => exploredBy(records, viewer.scene, side)?.has(x, y) ?? true);
}

/** Whether the viewer may know a character's numbers. */
export function knows(records: Records, viewer: Viewer, id: string): boolean {
  const profile = records.get('profile', id);
  if (!profile || viewer.gm) return profile !== undefined;
  if (profile.gmOnly || !viewer.sides.includes(profile.side)) return false;
  return sceneOfCharacter(records, id) === viewer.scene || playerOf(records, id) !== undefined;
}

/** E-10: the true name is for the GM and the character's own side. */
export function nameKnownTo({ gm, sides }: Viewer, profile: Profile): string {
  return gm || sides.includes(profile.side) ? profile.name : looksOf(profile).name;
}

/** Whether a condition keeps a character from other sides, even in plain sight. */
export function isConcealed(records: Records, id: string): boolean {
  return records.get('vitals', id)?.effects.some(({ name, conceals }) => name === HIDDEN || conceals) ?? false;
}

/** Whether the viewer may know that a character is there at all. */
export function sees(records: Records, viewer: Viewer, id: string): boolean {
  if (knows(records, viewer, id)) return true;
  const profile = records.get('profile', id);
  const token = records.get('token', id);
  if (!profile || profile.gmOnly || whereIs(records, token) !== viewer.scene) return false;
  if (isConcealed(records, id)) return false;
  // Under fog, only a cell can be in sight.
  return isPlaced(token) ? seesStanding(records, viewer, token) : !fogOf(records, viewer.scene);
}

export function seesObject(records: Records, viewer: Viewer, id: string): boolean {
  const object = objectAsSeen(records, viewer, id);
  if (!object || viewer.gm) return object !== undefined;
  if (object.gmOnly || whereIs(records, object) !== viewer.scene) return false;
  if (object.door !== undefined && doorAsSeen(records, viewer, object.door)?.secret) return false;
  const cells = cellsOfObject(records, object);
  return !fogOf(records, viewer.scene) || cells.some((cell) => remembersCell(records, viewer, cell));
}

export function seesDoor(records: Records, viewer: Viewer, id: string): boolean {
  const door = doorAsSeen(records, viewer, id);
  if (!door || viewer.gm) return door !== undefined;
  if (door.scene !== viewer.scene || isDisguised(door)) return false;
  return cellsAlong(door.segment).some((cell) => remembersCell(records, viewer, cell));
}

/** E-14: a pile is known only while it is in sight, so that nobody learns from afar that it has been taken. */
export function seesPile(records: Records, viewer: Viewer, id: string): boolean {
  const pile = records.get('pile', id);
  if (!pile || viewer.gm) return pile !== undefined;
  if (whereIs(records, pile) !== viewer.scene) return false;
  return pile.at ? seesCell(records, viewer, pile.at) : pile.side === undefined || viewer.sides.includes(pile.side);
}

export function seesTrap(records: Records, viewer: Viewer, id: string): boolean {
  const trap = records.get('trap', id);
  if (!trap || viewer.gm) return trap !== undefined;
  if (whereIs(records, trap) !== viewer.scene) return false;
  return knows(records, viewer, trap.owner) || viewer.sides.some((side) => trap.foundBy?.includes(side));
}

/** S-12: whether a viewer knows of a way out of the scene that they are shown. Where it leads, only the GM does. */
export function seesExit(records: Records, viewer: Viewer, { at, gmOnly }: WayOut): boolean {
  return viewer.gm || (!gmOnly && remembersCell(records, viewer, at));
}

/** For the table as it was, where there are only records and no `Character`. */
export function hasEffect(records: Records, id: string, name: string): boolean {
  return records.get('vitals', id)?.effects.some((effect) => effect.name === name) ?? false;
}

/** S-2: darkness hides people, not ground. */
export function isNight(records: Records, scene: SceneId): boolean {
  return ambientOf(records, scene) === 'night';
}

/** Whether some sides make out a body at night: a cell of it that they see is lit, or one of them is near enough. */
function makesOut(records: Records, eyes: Eyes, body: Body, seesCell: (cell: Body['at']) => boolean): boolean {
  const around = surroundingsOf(records, eyes.scene);
  if (someCellOf(body, (cell) => seesCell(cell) && lightAt(around.board, around.lighting, cell) !== 'dark'))
    return true;
  return eyes.sides.some((side) =>
    lookoutsOf(records, side).some((id) => {
      const token = records.get('token', id);
      if (!isPlaced(token) || whereIs(records, token) !== eyes.scene) return false;
      const places = token.peek ? [token, { at: token.peek }] : [token];
      return places.some(
        (from) => bodyDistance(from, body, around.diagonals) <= around.darkSight && perceive(around, from, body),
      );
    }),
  );
}
