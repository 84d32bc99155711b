import {
  barredTo,
  type Cell,
  canBodyStep,
  cellDistance,
  findPathRound,
  Pacer,
  sameCell,
  someCellOf,
} from '../../../board/index.ts';
import { refuse } from '../../base/refusal.ts';
import { boardOf } from '../../map/layout.ts';
import { boardAsSeen } from '../../perception/last-seen.ts';
import { remembersCell, sees } from '../../perception/sees.ts';
import { cellsOfSides, exploredBy, fogOf } from '../../perception/sight.ts';
import { playerSides, sideViewer, viewerOf } from '../../perception/viewer.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Game } from '../../ruleset/game.ts';
import type { Play } from '../../ruleset/play.ts';
import { isFreeToMove } from '../../ruleset/traits.ts';
import { secret, words } from '../../ruleset/words.ts';
import { endEffectsOn } from '../effects.ts';
import { occupantsOf, othersAt, refuseOffMap, requireFit } from '../room.ts';
import { meetOnTheWay } from '../sneaking/coming-into-view.ts';
import { noteWalk } from '../sneaking/noise.ts';
import { cellOf } from '../space.ts';
import { hazardsFoundBy } from '../traps.ts';
import { meetZones } from '../zones.ts';
import { bodyGivingWay, pullBody } from './dragging.ts';
import { heightOf, wayOverEdge } from './edges.ts';

/** Enough to cross the largest map. */
const MOST_STEPS = 10_000;
const NOBODY: string[] = [];
const NOWHERE = { has: () => false };

export interface Route {
  /** Undefined when the character had no place, and is simply put down. */
  from: Cell | undefined;
  cells: readonly Cell[];
  /** The movement that it takes, in cells. */
  cost: number;
  /** It was planned by a memory that is out of date, so it may lead through a door that is now shut. */
  guessed?: boolean;
  /** S-11: its last step is over an edge. */
  fall?: { onto: Cell; height: number };
}

/** Sets a character down, with no rule and no word in the log. */
export function place<G extends Game>(play: Play<G>, character: Character<G>, at: Cell): void {
  character.setPlace(play.sceneId, at);
}

/**
 * C-10: the shortest way round walls and other sides. A player's route uses only what the player knows, so neither
 * the way taken nor a refusal gives away a guard or an unexplored passage. `canStand` keeps the route to some places.
 */
export function planRoute<G extends Game>(
  play: Play<G>,
  mover: Character<G>,
  to: Cell,
  canStand?: (at: Cell) => boolean,
): Route {
  const { records } = play;
  play.requireFree(mover, 'moving');
  const viewer = play.automatic
    ? sideViewer(mover.side, play.sceneId)
    : { ...viewerOf(records, play.seat), scene: play.sceneId };
  // The GM's characters know the whole map, though not who is hiding on it.
  const inFog =
    !viewer.gm &&
    fogOf(records, play.sceneId) !== undefined &&
    (!play.automatic || playerSides(records).includes(mover.side));
  const board = boardAsSeen(records, viewer);
  const from = cellOf(play, mover);
  const { size } = mover;
  refuseOffMap(board, mover, to);
  if (inFog && someCellOf({ at: to, size }, (cell) => !remembersCell(records, viewer, cell)))
    refuse('C-10', `${mover.name} has not seen that place.`);
  if (from && sameCell(from, to)) return { from, cells: [], cost: 0 };
  requireFit(play, board, mover, to);

  const isSeen = ({ id, side }: Character<G>): boolean =>
    (play.automatic && side === mover.side) || sees(records, viewer, id);
  const onGoal = othersAt(play, mover, to);
  const load = bodyGivingWay(play, mover);
  for (const other of onGoal.filter(isSeen))
    if (other.id !== load?.id) play.require(false, 'C-10', `${other.name} is standing there.`);
  if (!from) return { from, cells: [to], cost: 0 };

  const { diagonals } = play.houseRules;
  const explored = inFog ? (cellsOfSides(records, viewer, exploredBy) ?? NOWHERE) : undefined;
  // Whoever stands on the goal was refused above, or allowed by a ruling. So was whoever is on the start.
  const passed = [...onGoal, ...othersAt(play, mover, from)];
  const sidesAt = (x: number, y: number): string[] =>
    records.tokensAt(x, y).length === 0
      ? NOBODY
      : occupantsOf(play, [x, y])
          .filter((other) => !passed.includes(other) && isSeen(other))
          .map(({ side }) => side);
  const isBarred = barredTo(mover.side, { sidesAt, explored });
  const options = { diagonals, isBarred, canStand, size, oddDiagonal: mover.vitals.oddDiagonal };
  const path = findPathRound(board, from, to, options, hazardsFoundBy(play, mover.side));
  // A player says `drop-down` for this, so that a slip of the finger is never a fall.
  const leap = !path && viewer.gm && !play.forced ? wayOverEdge(board, from, to, options) : undefined;
  if (leap && leap.cells.length <= MOST_STEPS)
    return { from, cells: leap.cells, cost: leap.cost, fall: { onto: to, height: heightOf(play, leap.drop) } };
  play.require(path !== undefined, 'C-10', `${mover.name} has no way to get there.`);
  if (path && path.cells.length > MOST_STEPS)
    refuse('C-10', `One move is at most ${MOST_STEPS} steps, and that way is longer.`);
  const guessed = !viewer.gm && board !== boardOf(records, play.sceneId);
  return { from, cells: path?.cells ?? [to], cost: path?.cost ?? cellDistance(from, to, diagonals), guessed };
}

/** Called before and after each step of a move, with the mover's next `at`. Either may return false to stop the mover. */
interface StepHooks {
  leaving?(to: Cell): boolean;
  entered?(cell: Cell): boolean;
}

/** Lets the game answer a character's going. False if that has felled or pinned them, or they countered with a step. */
export function getsAway<G extends Game>(play: Play<G>, mover: Character<G>, to: Cell | undefined): boolean {
  const { leaving } = play.ruleset.hooks;
  const { at } = mover;
  if (!leaving || !at) return true;
  const wasStopped = !isFreeToMove(play, mover);
  leaving(play, mover, to);
  if (!mover.at || !sameCell(mover.at, at)) return false;
  return wasStopped || isFreeToMove(play, mover);
}

/** In combat, the count of alternating diagonals carries over to the rest of the turn. */
function pace<G extends Game>(play: Play<G>, mover: Character<G>, from: Cell, cells: readonly Cell[]): number {
  const { oddDiagonal = false } = mover.vitals;
  const pacer = new Pacer(from, play.houseRules.diagonals, oddDiagonal);
  pacer.walk(cells);
  if (play.combat && pacer.oddDiagonal !== oddDiagonal)
    mover.setVitals({ oddDiagonal: pacer.oddDiagonal || undefined });
  return pacer.cost;
}

/** Walks a route step by step, and returns the cells spent. Whoever is stopped backs up to the last free cell. */
export function followRoute<G extends Game>(
  play: Play<G>,
  mover: Character<G>,
  route: Route,
  hooks: StepHooks = {},
  verb = 'moves',
): number {
  // Only a hook can see where the mover is on the way.
  const isWatched = Boolean(hooks.leaving ?? hooks.entered);
  const load = bodyGivingWay(play, mover);
  const othersOn = (cell: Cell): Character<G>[] => othersAt(play, mover, cell).filter(({ id }) => id !== load?.id);
  const onStart = route.from ? othersOn(route.from) : [];
  const walked: Cell[] = [];
  const noted = noteWalk(play, mover, route.cells);
  const wasFree = isFreeToMove(play, mover);
  let carriedOff = false;
  const zonesMet = new Set<string>();
  const haltsAt = play.haltsFor?.(mover.id);
  let isWaylaid = false;
  let blocked = false;
  for (const cell of route.cells) {
    const last = walked.at(-1) ?? route.from;
    blocked = !play.forced && othersOn(cell).some((other) => other.side !== mover.side && !onStart.includes(other));
    if (route.guessed && last)
      blocked ||= !canBodyStep(boardOf(play.records, play.sceneId), { at: last, size: mover.size }, cell);
    if (blocked) break;
    if (last && hooks.leaving?.(cell) === false) {
      carriedOff = mover.at !== undefined && !sameCell(mover.at, last);
      break;
    }
    if (isWatched) place(play, mover, cell);
    walked.push(cell);
    const isCaught = meetZones(play, mover, [cell], zonesMet);
    const isHalted = isCaught && wasFree && !isFreeToMove(play, mover);
    if (hooks.entered?.(cell) === false || isHalted) break;
    isWaylaid ||= haltsAt?.(cell) ?? false;
    if (isWaylaid && othersOn(cell).length === 0) break;
  }
  const ruled = play.forced && walked.length === route.cells.length;
  for (let last = walked.at(-1); !ruled && last && othersOn(last).length > 0; last = walked.at(-1)) walked.pop();
  const end = carriedOff ? mover.at : (walked.at(-1) ?? route.from);
  if (end) place(play, mover, end);
  else play.records.update('token', mover.id, { at: undefined });

  const cost = route.from ? pace(play, mover, route.from, walked) : 0;
  const show = { character: mover, path: route.from ? [route.from, ...walked] : walked };
  // Another side may have seen only a part of the way.
  const said = route.from
    ? words`${mover} ${verb}${secret(` ${play.length(cost)}`, mover)}.`
    : words`${mover} takes a place.`;
  play.tell(said, { rule: 'C-10', show, routine: true });
  noted.cells = walked;
  if (route.from && walked.length > 0) pullBody(play, mover, [route.from, ...walked.slice(0, -1)]);
  if (blocked) {
    play.irrevocable = true;
    play.tell(words`Something unseen blocks ${mover}'s way.`, { rule: 'C-10', to: { side: mover } });
  }
  if (walked.length > 0) endEffectsOn(play, mover, 'move');
  if (route.from) meetOnTheWay(play, mover, route.from, walked);
  if (route.fall && end && sameCell(end, route.fall.onto)) play.ruleset.athletics?.fall(play, mover, route.fall.height);
  return cost;
}
