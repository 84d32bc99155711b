// A building: a rectangle cut into rooms, with doors that lead through them to the one that is locked.
import type { Cell, Rect } from '../../../board/index.ts';
import { PURPOSES, type Purpose } from '../site/purposes.ts';
import { apart, areaOf, edgeOf, holds, least, middleOf, SIDES, sideTowards, spanning, step } from '../site/shapes.ts';
import { type Door, needed, type Room, type Site } from '../site/site.ts';
import { atEdgeOf, findLot, type Region, type Size } from './land.ts';

const NARROWEST = 3;

export interface BuildingPlan {
  /** The first is behind the front door, the last is the deepest, and the rest go from large to small. */
  rooms: readonly Purpose[];
  /** With none, it has no front door. */
  front?: Cell;
  /** The last room is. */
  locked?: boolean;
  backDoor?: boolean;
}

export interface Building {
  rect: Rect;
  rooms: Room[];
  deepest: Room;
  /** The cells outside its doors, the front one first. */
  steps: Cell[];
}

function cut(site: Site, whole: Rect, count: number): Rect[] {
  const parts = [whole];
  while (parts.length < count) {
    const wide = parts.filter(([, , width, height]) => Math.max(width, height) >= 2 * NARROWEST);
    const part = needed(
      least(wide, (one) => -areaOf(one)),
      'another room',
    );
    const [x, y, width, height] = part;
    const length = Math.max(width, height);
    const shortest = Math.max(NARROWEST, Math.floor(length / 3));
    const at = site.chance.between(shortest, length - shortest);
    const halves: Rect[] =
      width >= height
        ? [
            [x, y, at, height],
            [x + at, y, width - at, height],
          ]
        : [
            [x, y, width, at],
            [x, y + at, width, height - at],
          ];
    parts.splice(parts.indexOf(part), 1, ...halves);
  }
  return parts;
}

/** Each cell along a rectangle's sides, with the one just outside it. */
function borderOf(rect: Rect, sides: readonly Cell[] = SIDES): [Cell, Cell][] {
  return sides.flatMap((side) => edgeOf(rect, side).map((cell): [Cell, Cell] => [cell, step(cell, side)]));
}

const sharedBy = (a: Rect, b: Rect): [Cell, Cell][] => borderOf(a).filter(([, beyond]) => holds(b, beyond));

/** The pairs of neighbours by which each part is first reached from one of them. */
function treeFrom(first: Rect, parts: readonly Rect[]): [Rect, Rect][] {
  const reached = [first];
  const pairs: [Rect, Rect][] = [];
  for (const part of reached) {
    for (const next of parts.filter((other) => !reached.includes(other) && sharedBy(part, other).length > 0)) {
      reached.push(next);
      pairs.push([part, next]);
    }
  }
  return pairs;
}

/** Hangs a door near the middle of a stretch of wall. A locked one is the lock of the room that it opens from. */
function doorIn(site: Site, wall: readonly [Cell, Cell][], locked?: boolean): [Cell, Cell] {
  const offCentre = (pair: [Cell, Cell]): number => Math.abs(2 * wall.indexOf(pair) + 1 - wall.length);
  const between = needed(
    least(wall, (pair) => offCentre(pair) + site.chance.between(0, 3)),
    'a door',
  );
  const door: Door = site.hang({ between: [between], locked });
  for (const cell of between) site.tile(cell).room?.doorsteps.push(cell);
  const { room } = site.tile(between[0]);
  if (locked && room) room.lock = { door, outside: between[1] };
  return between;
}

/** A door to the open air, and the cell outside it. */
export function outerDoor(site: Site, rooms: readonly Room[], sides: readonly Cell[], locked?: boolean): Cell {
  const opens = ([inside, outside]: [Cell, Cell]): boolean =>
    site.isOpen(outside) &&
    !site.tile(outside).claimed &&
    !site.tile(inside).claimed &&
    site.tile(outside).level === site.tile(inside).level;
  const walls = rooms.flatMap(({ rect }) => sides.map((side) => borderOf(rect, [side]).filter(opens)));
  return doorIn(site, site.chance.pick(walls.filter((wall) => wall.length > 0)) ?? [], locked)[1];
}

export function building(site: Site, rect: Rect, { rooms: purposes, front, locked, backDoor }: BuildingPlan): Building {
  const parts = site.chance.shuffled(cut(site, rect, purposes.length));
  const atFront = parts.filter((part) => !front || edgeOf(rect, front).some((cell) => holds(part, cell)));
  // A porch is the least of rooms, and a hall the greatest.
  const first = needed(
    least(atFront, (part) => areaOf(part) * (purposes[0] === 'porch' ? 1 : -1)),
    'a front room',
  );
  const without = (part: Rect): Rect[] => parts.filter((other) => other !== part);
  const ends = without(first).filter((part) => treeFrom(first, without(part)).length === parts.length - 2);
  // A locked room is far from the door, and small: a cell, above all.
  const smallness = purposes.at(-1) === 'cell' ? 2 : 0.25;
  const last = least(ends, (part) => areaOf(part) * smallness - apart(middleOf(part), middleOf(first))) ?? first;
  const between = without(first).filter((part) => part !== last);
  const ordered = [...new Set([first, ...between.sort((a, b) => areaOf(b) - areaOf(a)), last])];
  const rooms = ordered.map(
    (part, index): Room => ({ purpose: purposes[index] as Purpose, rect: part, doorsteps: [] }),
  );
  for (const room of rooms) {
    site.lay(room.rect, { look: PURPOSES[room.purpose].floor, room, kept: false, path: false });
    for (const [inside, outside] of borderOf(room.rect)) site.divide(inside, outside, 'wall');
  }
  site.rooms.push(...rooms);

  const open = locked ? without(last) : parts;
  const tree = treeFrom(first, open);
  for (const [index, a] of open.entries()) {
    for (const b of open.slice(index + 1)) {
      const wall = sharedBy(a, b);
      // A second way round lets a sneak keep a wall between them and a guard.
      const isWanted =
        tree.some((pair) => pair.includes(a) && pair.includes(b)) || (wall.length > 1 && site.chance.oneIn(2));
      if (isWanted) doorIn(site, wall);
    }
  }
  if (locked && last !== first) {
    const walls = open.map((part) => ({ part, wall: sharedBy(last, part) })).filter(({ wall }) => wall.length > 0);
    doorIn(site, least(walls, ({ part, wall }) => (part === first ? 9 : 0) - wall.length)?.wall ?? [], true);
  }
  const steps = front ? [outerDoor(site, rooms.slice(0, 1), [front], locked && last === first)] : [];
  const backRooms = rooms.slice(1).filter(({ lock }) => !lock);
  const backSides = SIDES.filter((side) => side !== front);
  if (backDoor) steps.push(outerDoor(site, backRooms, backSides));
  return { rect, rooms, deepest: rooms.at(-1) as Room, steps };
}

/** A plank walk along one side of a building. Gives the two together. */
export function veranda(site: Site, rect: Rect, side: Cell): Rect {
  const cells = edgeOf(rect, side).map((cell) => step(cell, side));
  site.lay(spanning(cells[0] as Cell, cells.at(-1) as Cell), { look: 'wood', built: true, kept: true });
  const [x, y, width, height] = rect;
  return [x + Math.min(0, side[0]), y + Math.min(0, side[1]), width + Math.abs(side[0]), height + Math.abs(side[1])];
}

/** A lesser building at the edge of a region, with its door towards the middle. Undefined if there is no room. */
export function outbuilding(
  site: Site,
  within: Region,
  middle: Cell,
  [long, short]: Size,
  plan: BuildingPlan,
): Building | undefined {
  for (const size of site.chance.shuffled<Size>([
    [long, short],
    [short, long],
  ])) {
    const lot = findLot(site, within, size, atEdgeOf(within));
    if (!lot) continue;
    const facing = sideTowards(middleOf(lot), middle);
    const isClear = (side: Cell): boolean =>
      borderOf(lot, [side]).every(([, cell]) => within(cell) && site.isOpen(cell));
    const front = [facing, ...SIDES].find(isClear);
    if (front) return building(site, lot, { ...plan, front });
  }
  return undefined;
}

/** Gives each room a window or two, where there is open air to look at. */
export function cutWindows(site: Site): void {
  for (const { rect, lock } of site.rooms) {
    const looksOut = ([inside, outside]: [Cell, Cell]): boolean => {
      const beyond = site.tile(outside);
      const isBare = site.isFree(inside) && !beyond.solid && !beyond.room;
      return isBare && beyond.level <= site.tile(inside).level;
    };
    const walls = SIDES.map((side) => borderOf(rect, [side]).slice(1, -1).filter(looksOut));
    const chosen = site.chance
      .shuffled(walls.filter((wall) => wall.length > 0))
      .slice(0, lock || areaOf(rect) < 16 ? 1 : 2);
    for (const wall of chosen) site.divide(...site.chance.pick(wall), 'window');
  }
}
