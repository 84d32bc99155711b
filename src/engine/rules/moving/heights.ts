// S-11: climbing, dropping and falling.

import {
  type Cell,
  type Crossing,
  cellDistance,
  crossingOf,
  exceeds,
  isOnBoard,
  isSteepFor,
  isWalledOff,
  MOST_DROP,
  MOST_RISE,
} from '../../../board/index.ts';
import { refuse } from '../../base/refusal.ts';
import { boardOf } from '../../map/layout.ts';
import { sees } from '../../perception/sees.ts';
import { viewerFor } from '../../perception/viewer.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Outcome } from '../../ruleset/contract.ts';
import type { Ascent } from '../../ruleset/features/athletics.ts';
import type { Game } from '../../ruleset/game.ts';
import type { Play } from '../../ruleset/play.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { words } from '../../ruleset/words.ts';
import { freePlacesNear, othersAt, requireFit } from '../room.ts';
import { bodyOf } from '../space.ts';
import { letGo } from './dragging.ts';
import { heightOf } from './edges.ts';
import { followRoute, getsAway } from './movement.ts';

const rule = 'S-11';

function heightText<G extends Game>({ ruleset }: Situation<G>, height: number): string {
  return `${height} ${ruleset.unit.short}`;
}

/** What lies on the straight way to a place, in the game's unit. Undefined unless that is a climb or a fall. */
export function crossingTo<G extends Game>(table: Situation<G>, mover: Character<G>, to: Cell): Crossing | undefined {
  const [board, body] = [boardOf(table.records, table.sceneId), bodyOf(table, mover)];
  if (!body || !isOnBoard(board, to) || !isSteepFor(board, body, to)) return undefined;
  const { rise, drop } = crossingOf(board, body, to);
  return { rise: heightOf(table, rise), drop: heightOf(table, drop) };
}

/** Coming down the far side of a wall is part of the one climb. */
export function ascentOf<G extends Game>(table: Situation<G>, { rise, drop }: Crossing): Ascent {
  return { height: Math.max(rise, drop), down: !exceeds(table.cells(rise), MOST_RISE) };
}

/** Harms a character who has come down so far, if that is a fall. */
export function fallFrom<G extends Game>(play: Play<G>, faller: Character<G>, height: number): void {
  if (exceeds(play.cells(height), MOST_DROP)) play.ruleset.athletics?.fall(play, faller, height);
}

function requireCrossing<G extends Game>(play: Play<G>, mover: Character<G>, to: Cell): Crossing {
  const board = boardOf(play.records, play.sceneId);
  const body = bodyOf(play, mover) ?? refuse(rule, `${mover.name} has no place on the map.`);
  play.requireFree(mover, 'moving');
  if (cellDistance(body.at, to, 'one') > mover.size) refuse(rule, `${mover.name} must be next to that place.`);
  play.require(!isWalledOff(board, body, to), rule, 'There is no way over: the wall reaches the ceiling.');
  requireFit(play, board, mover, to);
  const viewer = viewerFor(play.records, play.seat, mover.id);
  for (const other of othersAt(play, mover, to)) {
    if (sees(play.records, viewer, other.id)) play.require(false, 'C-10', `${other.name} is standing there.`);
  }
  return crossingTo(play, mover, to) ?? refuse(rule, `${mover.name} can simply walk there.`);
}

/** Whoever comes down on somebody unseen lands beside them. */
function land<G extends Game>(play: Play<G>, mover: Character<G>, place: Cell): void {
  const isTaken = !play.forced && othersAt(play, mover, place).length > 0;
  const to = (isTaken && freePlacesNear(play.records, play.sceneId, place, [mover.size])[0]) || place;
  // S-10: a climb takes both hands.
  letGo(play, mover);
  followRoute(play, mover, { from: mover.at, cells: [to], cost: 1 });
  if (mover.at) play.ruleset.hooks.appeared?.(play, mover, mover.at);
}

/** Up, down or over, to the next place. */
export function climbTo<G extends Game>(play: Play<G>, climber: Character<G>, to: Cell): Outcome {
  const crossing = requireCrossing(play, climber, to);
  const { height, down } = ascentOf(play, crossing);
  const way = down ? 'down' : exceeds(play.cells(crossing.drop), MOST_RISE) ? 'over a wall of' : 'up';
  play.title(words`${climber} tries to climb ${way} ${heightText(play, height)}`, rule);
  const { success, total, fell } = play.ruleset.athletics?.climb(play, climber, { height, down }) ?? { success: true };
  if (success ? getsAway(play, climber, to) : down && fell !== undefined) land(play, climber, to);
  if (fell !== undefined) fallFrom(play, climber, fell);
  return { success, total };
}

/** Off an edge with no roll, and so with a fall. */
export function dropTo<G extends Game>(play: Play<G>, mover: Character<G>, to: Cell): void {
  const { rise, drop } = requireCrossing(play, mover, to);
  play.require(!exceeds(play.cells(rise), MOST_RISE), rule, `${mover.name} would have to climb to get there.`);
  play.ruleset.athletics?.spend(play, mover, 1, { at: to });
  play.title(words`${mover} drops from a height`, rule);
  if (!getsAway(play, mover, to)) return;
  land(play, mover, to);
  fallFrom(play, mover, drop);
}
