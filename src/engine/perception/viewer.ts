import { type Body, type Cell, cellsAlong, isPlaced, lampOf, someCellOf } from '../../board/index.ts';
import type { WayOut } from '../map/exits.ts';
import { cellsOfObject, isDisguised } from '../map/layout.ts';
import { GM, type Kind, PARTY, type Profile, type Token } from '../state/kinds.ts';
import { looksOf } from '../state/looks.ts';
import type { Records } from '../state/records.ts';
import {
  busiestScene,
  FOLLOWING_KINDS,
  playerOf,
  sceneOfCharacter,
  sceneOfSide,
  sceneShownTo,
  scenesOfSeat,
} from '../state/split-party.ts';
import { type SceneId, whereIs } from '../state/whereabouts.ts';
import { isNight, makesOut } from './darkness.ts';
import { doorAsSeen, objectAsSeen } from './last-seen.ts';
import { exploredBy, fogOf, sightOf } from './sight.ts';

/** The condition that keeps a character from other sides, in any game. */
export const HIDDEN = 'hidden';

/** Whose eyes something is seen through. A side as a whole has no seat. */
export interface Viewer {
  gm: boolean;
  seat?: string;
  /** The scene that it is shown. The GM is sent the others too. */
  scene: SceneId;
  sides: readonly string[];
  /** The versions of the log that it may read, the most particular first. */
  audiences: readonly string[];
}

const SIDE_KINDS: readonly Kind[] = ['seat', 'control', 'profile', 'formerSides'];
const VIEWER_KINDS: readonly Kind[] = [...SIDE_KINDS, ...FOLLOWING_KINDS];

export function sideViewer(side: string, scene: SceneId): Viewer {
  return { gm: false, scene, sides: [side], audiences: [`side:${side}`] };
}

/** Stands in for a seat, to read what a whole side is told and nothing that is one player's own. */
export function seatOfSide(side: string): string {
  return `side:${side}`;
}

export const ONLOOKER = 'onlooker:';

/** S-12: as `seatOfSide`, but it also reads what anybody beside this seat's characters was told while the side was split. */
export function onlookerOf(seat: string): string {
  return ONLOOKER + seat;
}

/** The sides of a seat's characters, either the secret ones or the others. */
function sidesPlayedBy(records: Records, seat: string, secret: boolean): string[] {
  const sides = new Set<string>();
  for (const [id, control] of records.all('control')) {
    const profile = control.seat === seat ? records.get('profile', id) : undefined;
    if (profile?.gmOnly === secret) sides.add(profile.side);
  }
  return [...sides].sort();
}

/** A seat's sides: those of the characters they play, or else those they last played on. Only a newcomer is put with the party. */
function sidesOf(records: Records, seat: string): readonly string[] {
  const former = records.get('formerSides', seat)?.sides ?? [];
  const choices = [sidesPlayedBy(records, seat, false), former, sidesPlayedBy(records, seat, true)];
  return choices.find((sides) => sides.length > 0) ?? [PARTY];
}

/** Notes the sides of each player whom an action has left with no character. */
export function keepFormerSides(before: Records, after: Records): void {
  if (!after.touched(['control', 'profile'])) return;
  for (const { seat = '', sides } of playerViewers(before)) {
    if (sidesPlayedBy(after, seat, false).length > 0) continue;
    const lostOne = [false, true].some(
      (secret) => sidesPlayedBy(before, seat, secret).length > 0 && sidesPlayedBy(after, seat, secret).length === 0,
    );
    if (lostOne) after.put('formerSides', seat, { sides });
  }
}

/** Chooses what a seat looks at, and with whose eyes. */
export function viewerOf(records: Records, seat: string): Viewer {
  if (seat === GM) return { gm: true, seat, scene: sceneShownTo(records, seat), sides: [], audiences: ['gm'] };
  if (seat.startsWith('side:')) {
    const side = seat.slice('side:'.length);
    return sideViewer(side, sceneOfSide(records, side));
  }
  if (seat.startsWith(ONLOOKER)) {
    const side = viewerOf(records, seatOfSide(viewerOf(records, seat.slice(ONLOOKER.length)).sides[0] ?? PARTY));
    return { ...side, audiences: [seat, ...side.audiences] };
  }
  return records.memo(`viewer:${seat}`, VIEWER_KINDS, () => {
    const sides = records.memo(`sides:${seat}`, SIDE_KINDS, () => sidesOf(records, seat));
    const scene = sceneShownTo(records, seat, sides);
    return { gm: false, seat, scene, sides, audiences: [`seat:${seat}`, ...sides.map((side) => `side:${side}`)] };
  });
}

/** The same eyes, on another scene. */
export function viewerIn(scene: SceneId, viewer: Viewer): Viewer {
  return scene === viewer.scene ? viewer : { ...viewer, scene };
}

/** S-12: a seat's eyes, on the scene of a character that it acts for. With any other `actor`, on the scene that it is shown. */
export function viewerFor(records: Records, seat: string, actor: unknown): Viewer {
  const viewer = viewerOf(records, seat);
  const actsFor =
    typeof actor === 'string' && (viewer.gm ? records.get('profile', actor) : playerOf(records, actor) === seat);
  return actsFor ? viewerIn(sceneOfCharacter(records, actor), viewer) : viewer;
}

/**
 * S-12: the same eyes, on each scene whose events they are told of. A player hears of every scene in which they have a
 * character.
 */
export function viewersOfScenes(records: Records, viewer: Viewer): Viewer[] {
  const { gm, seat, sides } = viewer;
  if (gm) return [viewer];
  const own = seat === undefined ? [] : scenesOfSeat(records, seat);
  if (own.length > 0) return own.map((scene) => viewerIn(scene, viewer));
  return [viewerIn(seat === undefined ? sceneOfSide(records, `${sides[0]}`) : busiestScene(records, sides), viewer)];
}

/** Every seat but the GM's. */
export function playerViewers(records: Records): readonly Viewer[] {
  return records.memo('playerViewers', VIEWER_KINDS, () =>
    [...records.all('seat').keys()].filter((seat) => seat !== GM).map((seat) => viewerOf(records, seat)),
  );
}

/** The sides for which a log and a memory of the map are kept. */
export function playerSides(records: Records): string[] {
  return records.memo('playerSides', SIDE_KINDS, () => [
    ...new Set([PARTY, ...playerViewers(records).flatMap(({ sides }) => sides)]),
  ]);
}

/** The party, and any other side on which somebody plays a character now. */
export function playedSides(records: Records): string[] {
  return records.memo('playedSides', SIDE_KINDS, () => [
    ...new Set([PARTY, ...playerViewers(records).flatMap(({ seat = '' }) => sidesPlayedBy(records, seat, false))]),
  ]);
}

export function seesCell(records: Records, viewer: Viewer, [x, y]: Cell): boolean {
  return viewer.gm || viewer.sides.some((side) => sightOf(records, viewer.scene, side)?.has(x, y) ?? true);
}

/** E-12: any of its cells will do. */
export function seesBody(records: Records, viewer: Viewer, body: Body): boolean {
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
