import {
  type Area,
  areaCatches,
  type Body,
  bodyDistance,
  bodyReaches,
  bodySees,
  type Cell,
  isOnBoard,
  isOutOfArmsReach,
  isPlaced,
  isWithinReach,
  levelAt,
  perceive,
} from '../../board/index.ts';
import { invalidField } from '../base/refusal.ts';
import { boardOf } from '../map/layout.ts';
import { surroundingsOf } from '../perception/perceive.ts';
import { isNight } from '../perception/sees.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { FLED } from '../state/schemas/automatic.ts';
import { isKeptWaiting } from '../state/waiting.ts';
import { isBarrier } from './barriers.ts';

/** Where a character stands, if they are in this scene. */
export function cellOf<G extends Game>(table: Situation<G>, character: Character<G>): Cell | undefined {
  const { token } = character;
  return table.isHere(token) ? token.at : undefined;
}

/** E-12: the cells that a character fills, if they stand in this scene. */
export function bodyOf<G extends Game>(table: Situation<G>, character: Character<G>): Body | undefined {
  const { token } = character;
  return isPlaced(token) && table.isHere(token) ? token : undefined;
}

/** C-9: how far apart two characters' nearest cells are, in cells. Undefined unless both stand on this scene's map. */
export function distanceBetween<G extends Game>(
  table: Situation<G>,
  a: Character<G>,
  b: Character<G>,
): number | undefined {
  const from = bodyOf(table, a);
  const to = bodyOf(table, b);
  return from && to && bodyDistance(from, to, table.houseRules.diagonals);
}

/** How far something carries: `melee` is one cell (C-10), a number is in the game's unit, undefined is any distance. */
export type Range = 'melee' | number | undefined;

function requireWithin<G extends Game>(
  play: Play<G>,
  from: Body,
  to: Body,
  range: Range,
  what: string,
  rule: string,
): void {
  const { diagonals } = play.houseRules;
  const distance = bodyDistance(from, to, diagonals);
  const limit = range === 'melee' ? 1 : play.cells(range ?? Infinity);
  if (distance > limit) {
    const reach = range === 'melee' ? 'melee reach' : 'the range';
    play.require(false, rule, `${what} is ${play.length(distance)} away, and ${reach} is ${play.length(limit)}.`);
  }
  const board = boardOf(play.records, play.sceneId);
  if (limit <= 1 && distance <= 1 && isOutOfArmsReach(board, from, to))
    play.require(
      false,
      'S-11',
      `${what} is too far ${levelAt(board, to.at) > levelAt(board, from.at) ? 'above' : 'below'} to reach.`,
    );
  else if (!bodyReaches(board, from, to, Math.max(limit, distance), diagonals))
    play.require(false, 'C-10', `${what} is behind a wall.`);
}

/** C-9: range and walls count only when both have a place. */
export function requireRange<G extends Game>(
  play: Play<G>,
  actor: Character<G>,
  target: Character<G>,
  range: Range,
  rule = 'C-9',
): void {
  if ((distanceBetween(play, actor, target) ?? 0) > 1) play.requireFree(actor, 'seeing');
  const from = bodyOf(play, actor);
  const to = bodyOf(play, target);
  if (from && !to && target.has(FLED)) play.require(false, 'A-2', `${target.name} has fled, and is out of reach.`);
  if (!from || !to) return;
  requireWithin(play, from, to, range, target.name, rule);
  const board = boardOf(play.records, play.sceneId);
  if (board.mists().length > 0 && bodyReaches(board, from, to) && !bodySees(board, from, to))
    play.require(false, 'E-8', `${actor.name} cannot see ${target.name} through the zone.`);
  if (!isNight(play.records, play.sceneId) || target.side === actor.side || isBarrier(play, target)) return;
  // Whoever attacks turns to do it, so their facing does not count.
  const isMadeOut = perceive(surroundingsOf(play.records, play.sceneId), { at: from.at, size: from.size }, to);
  if (!isMadeOut && bodySees(board, from, to) && bodyDistance(from, to, 'one') > 1)
    play.require(false, 'S-2', `${actor.name} cannot make out ${target.name} in the dark.`);
}

/** As `requireRange`, for a place. */
export function requireRangeTo<G extends Game>(
  play: Play<G>,
  actor: Character<G>,
  cell: Cell,
  range: Range,
  rule = 'C-9',
): void {
  play.require(isOnBoard(boardOf(play.records, play.sceneId), cell), 'C-10', 'That place is off the map.');
  const from = bodyOf(play, actor);
  if (from) requireWithin(play, from, { at: cell }, range, 'That place', rule);
}

/** C-11: the characters in an aimed area, seen or not, in the order they were added. `area.size` is in the game's unit. */
export function caughtIn<G extends Game>(
  table: Situation<G>,
  user: Character<G>,
  area: Area,
  aim: Cell,
): Character<G>[] {
  const from = bodyOf(table, user) ?? (area.shape === 'radius' ? { at: aim } : undefined);
  if (!from)
    return invalidField('aim', `${user.name} has no place to aim a ${area.shape} from. Name the targets instead.`);
  const board = boardOf(table.records, table.sceneId);
  const inCells = { shape: area.shape, size: table.cells(area.size) };
  return table
    .present()
    .filter(
      ({ id, token }) =>
        isPlaced(token) && areaCatches(board, inCells, from, aim, token) && !isKeptWaiting(table.records, id),
    );
}

/** C-10: whether any of these cells is within arm's reach, with no wall between. */
export function reachesAny(
  { records, sceneId }: Pick<Situation, 'records' | 'sceneId'>,
  from: Body,
  cells: readonly Cell[],
): boolean {
  return isWithinReach(boardOf(records, sceneId), from, cells);
}
