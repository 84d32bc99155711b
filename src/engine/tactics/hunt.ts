// What a character does in a fight when its side knows of no foe.
import { type Cell, DIRECTIONS, FACINGS, isImpassable, isOnBoard, isSolid, reachableCells } from '../../board/index.ts';
import { seededFaces } from '../../dice/internal.ts';
import { headingOf, isGuard } from '../guards/duty.ts';
import type { FightOption, Move } from '../ruleset/policy.ts';
import { clearedBoard, openOnUnknown, travel } from './approach.ts';
import type { Outlook } from './outlook.ts';
import { leadOf } from './progress.ts';
import type { RoutePlanner } from './route-planner.ts';

/** In cells: how far off the unexplored is looked for. */
const FARTHEST = 100;
const GUESSES = 6;

/** The nearest place from which it would see new ground. */
function frontierOf(outlook: Outlook, routes: RoutePlanner): Cell | undefined {
  const { explored, diagonals } = outlook;
  if (!explored) return undefined;
  const board = clearedBoard(outlook);
  const isBarred = (x: number, y: number): boolean => !explored.has(x, y);
  const opens = (at: Cell): boolean =>
    DIRECTIONS.some(([across, down]) => {
      const next: Cell = [at[0] + across, at[1] + down];
      return isBarred(next[0], next[1]) && !isImpassable(board, at, next);
    });
  const reached = reachableCells(board, routes.from, FARTHEST, { diagonals, size: routes.size, isBarred });
  return reached.find(({ cell }) => opens(cell) && !routes.whoIsAt(cell))?.cell;
}

/** It keeps an action in hand, unless it could then never take a step. */
function paceOf({ mobility, table }: Outlook): number {
  return mobility.stride >= 1 || table.combat?.played ? mobility.stride : mobility.dash;
}

/** Under fog, for a foe who is in sight with no known way to them. */
export function seekWay(outlook: Outlook, routes: RoutePlanner, options: readonly FightOption[]): Move | undefined {
  const door = openOnUnknown(outlook);
  const at = door ? undefined : frontierOf(outlook, routes);
  if (!at) return door;
  const trip = { goal: { at }, reach: 0, budget: paceOf(outlook) };
  return travel(outlook, routes, trip, options, 'It knows no way to the foe, so it looks for one.');
}

/** Any place that it can get to. The round and its own place choose, so the choice can be made again. */
function somewhereElse(outlook: Outlook, routes: RoutePlanner): Cell | undefined {
  const { board, table } = outlook;
  if (!table.scene?.map) return undefined;
  const faces = seededFaces(`${table.combat?.round} ${routes.from}`);
  const ways = routes.waysOn(clearedBoard(outlook));
  for (let guess = 0; guess < GUESSES; guess++) {
    const at: Cell = [faces(board.width) - 1, faces(board.height) - 1];
    if (isOnBoard(board, at) && !isSolid(board, at) && (ways.direct(routes.from, { at })?.length ?? 0) > 1) return at;
  }
  return undefined;
}

/** Goes to where a foe was last seen. If that is bare, and there is fog or darkness to hide in, it looks elsewhere. */
function* follow(
  outlook: Outlook,
  routes: RoutePlanner,
  options: readonly FightOption[],
  lead: Cell | undefined,
): Generator<Move> {
  const budget = paceOf(outlook);
  const go = (at: Cell, reach: number, why: string): Move | undefined =>
    travel(outlook, routes, { goal: { at }, reach, budget }, options, why);
  const door = openOnUnknown(outlook);
  if (door) yield door;
  const onward =
    lead &&
    !outlook.hasInReach({ at: lead }, 1) &&
    go(lead, 1, 'No foe is in sight, so it goes to look where one may be.');
  if (onward) yield onward;
  if (onward || budget < 1 || !outlook.isMurky) return;
  const frontier = frontierOf(outlook, routes);
  const next = frontier ?? (lead && somewhereElse(outlook, routes));
  const move = next && go(next, frontier ? 0 : 1, 'No foe is in sight, so it looks further on.');
  if (move) yield { ...move, lead: next };
}

export function* hunt(
  outlook: Outlook,
  routes: RoutePlanner | undefined,
  options: readonly FightOption[],
): Generator<Move> {
  const { table, me, policy, strangers } = outlook;
  const { facing } = me.token;
  const lead = headingOf(me) ?? leadOf(table, me.side);
  if (routes && !outlook.ward) yield* follow(outlook, routes, options, lead);
  if (lead && facing && outlook.isMurky && isGuard(table, me)) {
    const behind = FACINGS[(FACINGS.indexOf(facing) + FACINGS.length / 2) % FACINGS.length];
    yield {
      command: { type: 'direct-guard', target: me.id, facing: behind },
      why: 'No foe is in sight, so it looks behind it.',
      once: 'turn round',
    };
  }
  const search = policy.search?.(table, me);
  if (search) yield { command: search, why: 'No foe is in sight, so it looks for the hidden.', once: 'search' };
  const suspects = strangers.filter(({ health, body }) => health > 0 && outlook.hasInReach(body));
  const suspect = suspects[(table.combat?.round ?? 0) % suspects.length];
  if (suspect && table.ruleset.scrutiny) {
    const why = `No foe is in sight, and ${suspect.name} may not be who they seem.`;
    yield { command: { type: 'see-through', actor: me.id, target: suspect.id }, why, once: 'look closely' };
  }
}
