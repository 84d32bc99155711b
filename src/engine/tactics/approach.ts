// Getting to a place or a foe: round walls, through doors and barriers, or by a step.
import {
  type Board,
  type Body,
  bodyFits,
  type Cell,
  type Climb,
  canBodyStep,
  canStep,
  cellDistance,
  cellsAlong,
  climbsFrom,
  climbTowards,
  isOnBoard,
  isWithinReach,
  placesBeside,
  type Segment,
  sameCell,
} from '../../board/index.ts';
import { boardOf, isDisguised } from '../map/layout.ts';
import { doorAsSeen } from '../perception/last-seen.ts';
import { seesDoor } from '../perception/sees.ts';
import { terrainAsSeen } from '../perception/terrain.ts';
import type { FightOption, Move } from '../ruleset/policy.ts';
import type { Door } from '../state/kinds.ts';
import { Records } from '../state/records.ts';
import { longWay } from './long-way.ts';
import type { Outlook, Stranger } from './outlook.ts';
import type { Path } from './path-cache.ts';
import { moveOf } from './plan.ts';
import type { RoutePlanner, Trip } from './route-planner.ts';

interface Obstacle {
  id: string;
  segment: Segment;
  /** Absent: it is a barrier. */
  door?: Door;
}

/** The shut doors that it could try, and the barriers that it knows of. */
function obstaclesOf(outlook: Outlook): Obstacle[] {
  const { table, me, eyes, explored } = outlook;
  const { records, sceneId, combat } = table;
  const obstacles: Obstacle[] = [];
  const hasHands = sceneId !== undefined && !table.ruleset.cannotOpen?.(me);
  for (const id of hasHands ? records.inScene('door', sceneId).keys() : []) {
    const door = doorAsSeen(records, eyes, id);
    if (!door || door.state === 'open' || isDisguised(door) || (explored && !seesDoor(records, eyes, id))) continue;
    if (!combat?.locked?.some((one) => one.door === id && one.side === me.side))
      obstacles.push({ id, segment: door.segment, door });
  }
  for (const id of records.all('terrain').keys()) {
    const segment = terrainAsSeen(records, eyes, id)?.barrier?.segment;
    if (segment) obstacles.push({ id, segment });
  }
  return obstacles.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The board as it would be with all of them out of the way. */
export function clearedBoard(outlook: Outlook, obstacles = obstaclesOf(outlook)): Board {
  if (obstacles.length === 0) return outlook.board;
  const { records, sceneId } = outlook.table;
  const cleared = new Records(records);
  for (const id of sceneId === undefined ? [] : records.inScene('door', sceneId).keys()) {
    cleared.put('door', id, doorAsSeen(records, outlook.eyes, id));
  }
  for (const { id, door } of obstacles) if (door) cleared.put('door', id, { ...door, state: 'open' });
  for (const id of records.all('terrain').keys()) cleared.remove('terrain', id);
  return boardOf(cleared, sceneId);
}

function clear({ me, table }: Outlook, { id, door }: Obstacle, options: readonly FightOption[]): Move | undefined {
  if (door)
    return {
      command: { type: 'door', actor: me.id, door: id, state: 'open' },
      why: 'The way lies through this door.',
      once: `door ${id}`,
    };
  const isOurs = table.records.get('terrain', id)?.side === me.side;
  const own = isOurs ? table.records.get('lasting', id) : undefined;
  if (own?.user === me.id)
    return {
      command: { type: 'dismiss', actor: me.id, technique: own.technique },
      why: 'Its own barrier is in the way.',
    };
  const blow = options.find(
    ({ purpose, damage, first }) => purpose.role === 'foes' && damage > 0 && !purpose.area && !first,
  );
  if (isOurs || !blow) return undefined;
  return {
    command: { type: 'attack-barrier', actor: me.id, barrier: id, with: blow.id },
    why: 'There is no way round the barrier.',
  };
}

/** Opens a door at hand that has unexplored ground behind it. */
export function openOnUnknown(outlook: Outlook): Move | undefined {
  const { board, body, explored } = outlook;
  if (!explored || !body) return undefined;
  const next = obstaclesOf(outlook).find(({ door, segment }) => {
    const cells = cellsAlong(segment).filter((cell) => isOnBoard(board, cell));
    return door && isWithinReach(board, body, cells) && cells.some(([x, y]) => !explored.has(x, y));
  });
  return next && clear(outlook, next, []);
}

/** S-11: for a goal that no walk reaches, the one climb or drop that does. */
function climbFor({ board, diagonals, explored }: Outlook, routes: RoutePlanner, { goal }: Trip): Climb | undefined {
  if (!board.relief) return undefined;
  const isBarred = (x: number, y: number): boolean =>
    explored?.has(x, y) === false || (!sameCell([x, y], routes.from) && routes.whoIsAt([x, y]) !== undefined);
  const walker = { diagonals, size: routes.size, isBarred };
  // Whoever is being gone for stands on the goal, so the climb must end somewhere else.
  const ends = [goal.at, ...placesBeside(goal, routes.size).filter((cell) => canStep(board, cell, goal.at))];
  const end = ends.find((cell) => !routes.whoIsAt(cell));
  return end && climbTowards(board, routes.from, end, walker);
}

function climbOver(outlook: Outlook, routes: RoutePlanner, climb: Climb, trip: Trip, why: string): Move | undefined {
  if (trip.budget < 1) return undefined;
  if (sameCell(climb.from, routes.from)) {
    // Its height may count as movement. A turn that has not begun has enough for any climb.
    if (outlook.table.combat?.played && outlook.mobility.dash < Math.max(climb.rise, climb.drop)) return undefined;
    return {
      command: { type: 'climb', actor: outlook.me.id, to: climb.to },
      why: 'There is no way but to climb.',
      once: 'climb',
    };
  }
  const stop = routes.toward({ ...trip, goal: { at: climb.from }, reach: 0 });
  return stop && routes.walk(stop.cell, why);
}

/** For a goal that no plain walk reaches: a climb to make, or cells with doors, barriers or climbs between them. */
function hardWay(outlook: Outlook, routes: RoutePlanner, trip: Trip): { climb: Climb } | { cells: Path } {
  const obstacles = obstaclesOf(outlook);
  const board = clearedBoard(outlook, obstacles);
  const cells = obstacles.length > 0 && routes.waysOn(board).direct(routes.from, trip.goal);
  if (cells) return { cells };
  const climb = climbFor(outlook, routes, trip);
  return climb ? { climb } : { cells: longWay(outlook, routes, board, trip) ?? null };
}

/** Whether it knows how to get there, in this turn or a later one. */
export function knowsWay(outlook: Outlook, routes: RoutePlanner, trip: Trip): boolean {
  if (routes.wayTo(trip.goal)) return true;
  const way = hardWay(outlook, routes, trip);
  return 'climb' in way || way.cells !== null;
}

/** The next move on the way to a goal, if there is any way. */
export function travel(
  outlook: Outlook,
  routes: RoutePlanner,
  trip: Trip,
  options: readonly FightOption[],
  why: string,
): Move | undefined {
  if (routes.wayTo(trip.goal)) {
    const stop = routes.toward(trip);
    return stop && routes.walk(stop.cell, why);
  }
  const found = hardWay(outlook, routes, trip);
  if ('climb' in found) return climbOver(outlook, routes, found.climb, trip, why);
  const way = found.cells ?? [];
  const [next] = way;
  if (!next) return undefined;
  const { from, size } = routes;
  const clearFor = way.findIndex(
    (cell, index) => !canBodyStep(outlook.board, { at: way[index - 1] ?? from, size }, cell),
  );
  if (clearFor !== 0) {
    const stop = routes.along(clearFor < 0 ? way : way.slice(0, clearFor), trip);
    return stop && routes.walk(stop.cell, why);
  }
  const obstacles = obstaclesOf(outlook);
  const climb = climbsFrom(outlook.board, { at: from, size }).find(({ to }) => sameCell(to, next));
  if (climb && !canBodyStep(clearedBoard(outlook, obstacles), { at: from, size }, next))
    return climbOver(outlook, routes, climb, trip, why);
  const touches = ({ segment }: Obstacle): number =>
    [from, next].filter((at) => cellsAlong(segment).some((cell) => cellDistance(cell, at, 'one') < size)).length;
  const [first] = obstacles.filter(touches).sort((a, b) => touches(b) - touches(a));
  return first && clear(outlook, first, options);
}

/** The foe that there is the shortest way to, or else the nearest. */
export function nearestByWay({ foes }: Outlook, routes: RoutePlanner): Stranger | undefined {
  let [best, shortest] = [foes.find(({ body }) => body), Infinity];
  for (const foe of foes) {
    if (foe.away >= shortest) break;
    const steps = (foe.body && routes.wayTo(foe.body)?.length) ?? Infinity;
    if (steps < shortest) [best, shortest] = [foe, steps];
  }
  return best;
}

/** E-6: a step to the last of some places that it can be made to. */
export function stepTo(
  outlook: Outlook,
  routes: RoutePlanner,
  option: FightOption,
  places: readonly Cell[],
  why: string,
): Move | undefined {
  const fits = (at: Cell): boolean =>
    !sameCell(at, routes.from) &&
    cellDistance(routes.from, at, outlook.diagonals) <= option.purpose.reach &&
    outlook.hasInReach({ at }) &&
    bodyFits(outlook.board, { at, size: routes.size } satisfies Body) &&
    !routes.whoIsAt(at);
  const aim = places.findLast(fits);
  return aim && { ...moveOf({ option, aim, why }), once: 'step' };
}
