// Furnishes a draft, finds in it the spots that a mission needs, and makes sure that all can be walked to.
import {
  arcOf,
  type Board,
  boardPlanOf,
  type Cell,
  facingTowards,
  isBlocked,
  makeBoard,
  sameCell,
} from '../../../board/index.ts';
import type { Draft } from '../site/draft.ts';
import { PURPOSES, type RoomUse } from '../site/purposes.ts';
import {
  apart,
  around,
  cellsOf,
  grown,
  holds,
  least,
  lineThrough,
  middleOf,
  ringOf,
  SIDES,
  sideBetween,
  step,
} from '../site/shapes.ts';
import { DeadEnd, needed, type Room, type Site, type Tile, type Watch } from '../site/site.ts';
import { cutWindows } from './building.ts';
import { furnish } from './furnish.ts';
import { post, standNear } from './paths.ts';

/** A cell of a room. */
export interface Nook {
  site: Site;
  room: Room;
  at: Cell;
}

export interface Spots {
  entrance: Cell;
  exit: Cell;
  defend: Cell;
  rooms: Nook[];
  /** The goal's first. */
  locks: { locked: Nook; key: Nook }[];
  reinforcements: Nook;
  boss: Nook & Watch;
  chests: Nook[];
  prisoner: Nook;
  sabotage: Nook;
}

const MOST_CHESTS = 3;

function nookIn({ site, room }: Omit<Nook, 'at'>, score: (cell: Cell) => number): Nook {
  const free = cellsOf(room.rect).filter((cell) => site.isFree(cell));
  return { site, room, at: site.claim(needed(least(free, score), `a spot in the ${room.purpose}`)) };
}

const farFromDoor = (nook: Omit<Nook, 'at'>): Nook =>
  nookIn(nook, (cell) => -Math.min(...nook.room.doorsteps.map((doorstep) => apart(cell, doorstep))));

function boardOf(site: Site): Board {
  const walls = [...site.barriers.values()].map(({ between, barrier }) => ({
    segment: sideBetween(...between),
    window: barrier === 'window' || undefined,
    level: typeof barrier === 'number' ? barrier : undefined,
  }));
  const features = site.tiles
    .filter(({ level }) => level !== 0)
    .map(({ at, level }) => ({ kind: 'floor', rect: [...at, 1, 1] as const, level }));
  return makeBoard(boardPlanOf(site, { walls, doors: [], features }));
}

/** Near the map's edge, with room for a party that no guard sees from a post or a round. */
function entranceOf({ site, arrival, isInside }: Draft): Cell {
  const board = boardOf(site);
  const rounds = site.patrols.flatMap((cells) => lineThrough(...cells, cells[0] as Cell));
  const isSeen = (cell: Cell): boolean =>
    site.posts.some(({ at, looksAt }) => arcOf(at, facingTowards(at, looksAt), cell) && !isBlocked(board, at, cell)) ||
    rounds.some((at) => !isBlocked(board, at, cell));
  const seen = new Map<Tile, boolean>();
  const isWatched = (cell: Cell): boolean => {
    const tile = site.tile(cell);
    if (!seen.has(tile)) seen.set(tile, isSeen(cell));
    return seen.get(tile) === true;
  };
  const isGround = (cell: Cell): boolean => site.isOpen(cell) && !isInside(cell);
  const near = site.where((cell) => isGround(cell) && apart(cell, arrival) < 8 && !holds(grown(site.bounds, -3), cell));
  const fits = (cell: Cell): boolean => {
    const party = cellsOf(around(cell, 1)).filter(isGround);
    return party.length >= 6 && !site.tile(cell).claimed && !party.some(isWatched);
  };
  return site.claim(
    needed(near.sort((a, b) => apart(a, arrival) - apart(b, arrival)).find(fits), 'an unseen entrance'),
  );
}

function requireReach(draft: Draft, entrance: Cell): void {
  const { site, floors = [], links = [], ways, isInside } = draft;
  const arrivalAt = (floor: Site): [Site, Cell] => needed(links.find(({ to }) => to[0] === floor)?.to, 'stairs');
  const starts = floors.map((floor) => arrivalAt(floor.site));
  for (const [one, start] of [[site, entrance] as const, ...starts]) {
    const reached = new Set(one.reach(start));
    if (one.tiles.some((tile) => tile.claimed && !reached.has(tile))) throw new DeadEnd('a spot is cut off');
  }
  const outside = new Set(site.reach(entrance, ({ at }) => !isInside(at)));
  if (ways.some((way) => !way.floor && !outside.has(site.tile(way.outside)))) throw new DeadEnd('a way in is cut off');
}

export function findSpots(draft: Draft): Spots {
  const { site: ground, floors = [], goal } = draft;
  const { chance } = ground;
  const sites = [ground, ...floors.map(({ site }) => site)];
  const all = sites.flatMap((site) => site.rooms.map((room) => ({ site, room, centrepiece: furnish(site, room) })));
  for (const site of sites) cutWindows(site);
  const open = chance.shuffled(all.filter(({ room }) => !room.lock));
  const used = (use: keyof RoomUse): typeof open => open.filter(({ room }) => PURPOSES[room.purpose][use]);

  const store = needed(used('target')[0], 'a store');
  const thing = needed(store.centrepiece, 'its goods');
  const sabotage = nookIn(store, (cell) =>
    ringOf(thing).some((one) => sameCell(one, cell)) ? apart(cell, middleOf(thing)) : Infinity,
  );
  const seat = needed(used('seat')[0], 'a seat');
  const throne = nookIn(
    seat,
    (cell) => apart(cell, middleOf(seat.centrepiece ?? seat.room.rect)) + apart(cell, middleOf(seat.room.rect)) / 2,
  );
  const boss = { ...throne, looksAt: seat.room.doorsteps[0] as Cell };
  const rooms = all.map((one) =>
    one.room === goal ? farFromDoor(one) : nookIn(one, (cell) => apart(cell, middleOf(one.room.rect))),
  );
  const [prize, cell] = [rooms.find(({ room }) => room === goal), rooms.find(({ room }) => room.purpose === 'cell')];
  const keepers = used('keeps');
  const locks = [needed(prize, 'a goal'), needed(cell, 'a cell')].map((locked, index) => {
    const distance = ({ site, room }: Omit<Nook, 'at'>): number =>
      site === locked.site ? apart(middleOf(room.rect), locked.at) : 12;
    // The goal's key is worth a journey, and the cell's is kept near it.
    const keeper = needed(
      least(keepers, (one) => distance(one) * (index === 0 ? -1 : 1) + chance.between(0, 8)),
      'a key',
    );
    if (keepers.length > 1) keepers.splice(keepers.indexOf(keeper), 1);
    return { locked, key: farFromDoor(keeper) };
  });
  const muster = needed(used('musters')[0], 'a guardroom');
  const reinforcements = nookIn(muster, (one) => apart(one, muster.room.doorsteps[0] as Cell));
  for (const { site, room } of locks.map(({ locked }) => locked)) {
    const { outside } = needed(room.lock, 'a lock');
    const away = SIDES.find((side) => holds(room.rect, step(outside, side, -1))) as Cell;
    post(site, outside, away);
  }
  const hasSpace = ({ site, room }: Omit<Nook, 'at'>): boolean =>
    cellsOf(room.rect).filter((one) => site.isFree(one)).length > 1;
  const chests = [...new Set([...keepers, ...open])].filter(hasSpace).slice(0, MOST_CHESTS).map(farFromDoor);
  const prisoner = farFromDoor(needed(cell, 'a cell'));
  const [exit, defend] = [standNear(ground, draft.exit.at), standNear(ground, draft.defend.at)];
  const entrance = entranceOf(draft);
  requireReach(draft, entrance);
  return { entrance, exit, defend, rooms, locks, reinforcements, boss, chests, prisoner, sabotage };
}
