// Keeping out of harm's way: backing off, taking cover, and giving up.
import {
  bodyDistance,
  type Cell,
  isInRuns,
  isOnBoard,
  nearestCell,
  reachableCells,
  someCellOf,
} from '../../board/index.ts';
import { poolOf } from '../effects/pool.ts';
import { terrainAsSeen } from '../perception/terrain.ts';
import type { FightOption, Move } from '../ruleset/policy.ts';
import { preventedBy } from '../ruleset/traits.ts';
import { stepTo } from './approach.ts';
import type { Outlook } from './outlook.ts';
import { moveOf } from './plan.ts';
import type { RoutePlanner } from './route-planner.ts';
import { isKeptUp, RUNNING_LOW } from './support.ts';

/** the share of its health at which one who flees or yields is beaten. */
export const GIVES_UP_AT = 1 / 2;
/** A-2, in cells: how near is too near for one who keeps its distance, how far it backs off, and how far is away. */
const TOO_NEAR = 2;
const BACKING_OFF = 4;
const ESCAPED = 8;

/** How far a place is from the nearest foe. */
function roomAt({ foes, me, diagonals }: Outlook, at: Cell): number {
  const place = { at, size: me.size };
  let room = Infinity;
  for (const { body } of foes) if (body) room = Math.min(room, bodyDistance(place, body, diagonals));
  return room;
}

/** The place that is farthest from every foe, if it is any farther than here. */
export function safestOf(outlook: Outlook, places: readonly Cell[], suits?: (at: Cell) => boolean): Cell | undefined {
  let best: Cell | undefined;
  let most = outlook.foes[0]?.away ?? Infinity;
  for (const at of places) {
    const room = roomAt(outlook, at);
    if (room > most && suits?.(at) !== false) [best, most] = [at, room];
  }
  return best;
}

/** before a shot, to where a foe is still in its `reach`. */
export function backOff(
  outlook: Outlook,
  routes: RoutePlanner,
  reach: number,
  options: readonly FightOption[],
): Move | undefined {
  const { foes, temper, mobility } = outlook;
  const [nearest] = foes;
  if (
    temper !== 'keeps-distance' ||
    reach <= 1 ||
    !nearest?.body ||
    nearest.away > TOO_NEAR ||
    outlook.hasTried('back off')
  )
    return undefined;
  const step = options.find(({ purpose, free }) => free && purpose.role === 'step');
  if (!step && mobility.provokes && nearest.away <= 1) return undefined;
  const places = routes.placesAround(step?.purpose.reach ?? Math.min(BACKING_OFF, mobility.stride));
  const to = safestOf(outlook, places, (at) => foes.some(({ body }) => body && outlook.reaches(at, body, reach)));
  const why = `It keeps its distance, and ${nearest.name} is too near.`;
  const move = to && (step ? stepTo(outlook, routes, step, [to], why) : routes.walk(to, why));
  return move && { ...move, once: 'back off' };
}

/** E-7, E-8: mist or a wall, for one who is badly hurt, in a foe's sight and not yet in its reach. */
export function takeCover(outlook: Outlook, options: readonly FightOption[]): Move | undefined {
  const { me, body, foes, temper, table } = outlook;
  const [nearest] = foes;
  if (!body || !nearest?.body || nearest.away <= TOO_NEAR || temper === 'charges' || outlook.shareOf(me) > RUNNING_LOW)
    return undefined;
  const covers = options.filter(({ purpose: { role }, first }) => (role === 'mist' || role === 'barrier') && !first);
  const [option] = covers;
  const pool = poolOf(table, me);
  // Cover wins no fight, so half the pool is kept for what does.
  if (
    !option ||
    pool.left * 2 < pool.max ||
    covers.some((one) => isKeptUp(outlook, one)) ||
    !outlook.hasInReach(nearest.body)
  )
    return undefined;
  const from = nearestCell(body, nearest.body.at);
  const [across, down] = [nearest.body.at[0] - from[0], nearest.body.at[1] - from[1]];
  const ahead: Cell =
    Math.abs(across) >= Math.abs(down) ? [from[0] + Math.sign(across), from[1]] : [from[0], from[1] + Math.sign(down)];
  const aim = option.purpose.role === 'mist' ? from : ahead;
  if (!isOnBoard(outlook.board, aim) || !outlook.hasInReach({ at: aim }, option.purpose.reach)) return undefined;
  return {
    ...moveOf({ option, aim, why: `It is badly hurt, and ${option.purpose.name} keeps ${nearest.name} off.` }),
    once: 'cover',
  };
}

/** E-8: any zone that is no mere mist is taken to hurt. */
export function leaveHazard(outlook: Outlook, routes: RoutePlanner): Move | undefined {
  const { records } = outlook.table;
  if (records.all('terrain').size === 0) return undefined;
  const zones = [...records.all('terrain').keys()].flatMap(
    (id) => terrainAsSeen(records, outlook.eyes, id)?.zone ?? [],
  );
  const hurts = (at: Cell): boolean =>
    zones.some(
      ({ cells, obscures }) => !obscures && someCellOf({ at, size: routes.size }, (cell) => isInRuns(cells, cell)),
    );
  if (!hurts(routes.from)) return undefined;
  const steps = (at: Cell): number => bodyDistance({ at }, { at: routes.from }, 'one');
  const [to] = routes
    .placesAround(outlook.mobility.dash)
    .filter((at) => !hurts(at))
    .sort((a, b) => steps(a) - steps(b));
  return to && routes.walk(to, 'It is standing in a zone that hurts.');
}

function wayOut(outlook: Outlook, routes: RoutePlanner): Cell | undefined {
  const { board, diagonals, explored, mobility } = outlook;
  const isBarred = (x: number, y: number): boolean =>
    explored?.has(x, y) === false || routes.whoIsAt([x, y]) === 'stranger';
  const walker = { diagonals, size: routes.size, isBarred, oddDiagonal: outlook.me.vitals.oddDiagonal };
  const budget = Math.min(mobility.dash, ESCAPED);
  const roundCorners = (): Cell[] => reachableCells(board, routes.from, budget, walker).map(({ cell }) => cell);
  return (
    safestOf(outlook, routes.placesAround(budget)) ?? safestOf(outlook, roundCorners(), (at) => !routes.whoIsAt(at))
  );
}

/** the moves of one who has had enough. */
export function* giveUp(outlook: Outlook, routes: RoutePlanner | undefined): Generator<Move> {
  const { table, me, temper, foes } = outlook;
  const why = 'It is down to half its health';
  if (temper === 'flees' && !preventedBy(table, me, 'moving')) {
    const hasRun = outlook.hasTried('run');
    const to = routes && !hasRun && wayOut(outlook, routes);
    if (routes && to) yield { ...routes.walk(to, `${why}, and runs.`), once: 'run' };
    if (!foes.some(({ body, away }) => routes && body && away < ESCAPED && outlook.hasInReach(body))) {
      yield { command: { type: 'flee', actor: me.id }, why: `${why}, and has got clear.` };
    }
    if (hasRun) return;
  }
  yield {
    command: { type: 'yield', actor: me.id },
    why: `${why}, and ${temper === 'flees' ? 'is cornered' : 'gives up'}.`,
  };
}
