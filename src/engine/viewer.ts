import { type Cell, cellsAlong } from '../board/index.ts';
import { GM, PARTY } from './kinds.ts';
import { doorAsSeen } from './last-seen.ts';
import { cellsOfObject, isDisguised, isHere } from './layout.ts';
import type { Records } from './records.ts';
import { exploredBy, sightOf } from './sight.ts';

/** The condition that keeps a character from other sides, in any game. */
export const HIDDEN = 'hidden';

/** Whose eyes something is seen through. A side as a whole has no seat. */
export interface Viewer {
  gm: boolean;
  seat?: string;
  sides: readonly string[];
  /** The versions of the log that it may read, the most particular first. */
  audiences: readonly string[];
}

const GM_VIEWER: Viewer = { gm: true, seat: GM, sides: [], audiences: ['gm'] };

export function sideViewer(side: string): Viewer {
  return { gm: false, sides: [side], audiences: [`side:${side}`] };
}

/** Stands in for a seat, to read what a whole side is told and nothing that is one player's own. */
export function seatOfSide(side: string): string {
  return `side:${side}`;
}

/** A player is on the sides of the characters they play, and with the party until they play any. */
export function viewerOf(records: Records, seat: string): Viewer {
  if (seat === GM) return GM_VIEWER;
  if (seat.startsWith('side:')) return sideViewer(seat.slice('side:'.length));
  return records.memo(`viewer:${seat}`, ['control', 'profile'], () => {
    const sides = new Set<string>();
    for (const [id, control] of records.all('control')) {
      const profile = control.seat === seat ? records.get('profile', id) : undefined;
      if (profile && !profile.gmOnly) sides.add(profile.side);
    }
    const sorted = sides.size ? [...sides].sort() : [PARTY];
    return { gm: false, seat, sides: sorted, audiences: [`seat:${seat}`, ...sorted.map((side) => `side:${side}`)] };
  });
}

/** Every seat but the GM's. */
export function playerViewers(records: Records): readonly Viewer[] {
  return records.memo('playerViewers', ['seat', 'control', 'profile'], () =>
    [...records.all('seat').keys()].filter((seat) => seat !== GM).map((seat) => viewerOf(records, seat)),
  );
}

/** The sides for which a log and a memory of the map are kept. */
export function playerSides(records: Records): string[] {
  return records.memo('playerSides', ['seat', 'control', 'profile'], () => [
    ...new Set([PARTY, ...playerViewers(records).flatMap(({ sides }) => sides)]),
  ]);
}

export function seesCell(records: Records, viewer: Viewer, [x, y]: Cell): boolean {
  return viewer.gm || viewer.sides.some((side) => sightOf(records, side)?.has(x, y) ?? true);
}

export function remembersCell(records: Records, viewer: Viewer, [x, y]: Cell): boolean {
  return viewer.gm || viewer.sides.some((side) => exploredBy(records, side)?.has(x, y) ?? true);
}

/** Whether the viewer may know a character's numbers. */
export function knows(records: Records, viewer: Viewer, id: string): boolean {
  const profile = records.get('profile', id);
  if (!profile || viewer.gm) return profile !== undefined;
  if (profile.gmOnly || !viewer.sides.includes(profile.side)) return false;
  return isHere(records, records.get('token', id)?.scene) || records.get('control', id)?.seat !== undefined;
}

/** Whether a condition keeps a character from other sides, even in plain sight. */
export function isConcealed(records: Records, id: string): boolean {
  return records.get('vitals', id)?.effects.some(({ name, conceals }) => name === HIDDEN || conceals) ?? false;
}

/** Whether the viewer may know that a character is there at all. */
export function sees(records: Records, viewer: Viewer, id: string): boolean {
  if (knows(records, viewer, id)) return true;
  const profile = records.get('profile', id);
  const { scene, at } = records.get('token', id) ?? {};
  if (!profile || profile.gmOnly || !isHere(records, scene)) return false;
  if (isConcealed(records, id)) return false;
  return !at || seesCell(records, viewer, at);
}

export function seesObject(records: Records, viewer: Viewer, id: string): boolean {
  const object = records.get('object', id);
  if (!object || viewer.gm) return object !== undefined;
  if (object.gmOnly || !isHere(records, object.scene)) return false;
  if (object.door !== undefined && doorAsSeen(records, viewer, object.door)?.secret) return false;
  const cells = cellsOfObject(records, object);
  return cells.length === 0 || cells.some((cell) => remembersCell(records, viewer, cell));
}

export function seesDoor(records: Records, viewer: Viewer, id: string): boolean {
  const door = doorAsSeen(records, viewer, id);
  if (!door || viewer.gm) return door !== undefined;
  if (!isHere(records, door.scene) || isDisguised(door)) return false;
  return cellsAlong(door.segment).some((cell) => remembersCell(records, viewer, cell));
}

export function seesTrap(records: Records, viewer: Viewer, id: string): boolean {
  const trap = records.get('trap', id);
  return trap !== undefined && (viewer.gm || (isHere(records, trap.scene) && knows(records, viewer, trap.owner)));
}
