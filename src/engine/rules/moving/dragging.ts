// S-10: dragging the fallen. The dragger has a condition that slows them, and the body one that names the dragger.

import {
  type Board,
  type Body,
  bodyReaches,
  type Cell,
  cellDistance,
  isImpassable,
  isPlaced,
  someCellOf,
} from '../../../board/index.ts';
import { boardOf } from '../../map/layout.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Game } from '../../ruleset/game.ts';
import type { Play } from '../../ruleset/play.ts';
import { DRAGGED, DRAGGING } from '../../ruleset/shared-rules/guards.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { words } from '../../ruleset/words.ts';
import type { Records } from '../../state/records.ts';
import { whereIs } from '../../state/whereabouts.ts';
import { addEffect, removeEffect } from '../effects.ts';
import { hasRoomAt } from '../room.ts';
import { noteWalk } from '../sneaking/noise.ts';
import { meetZones } from '../zones.ts';

const rule = 'S-10';
const USUAL_MOVE = 6;

/** S-8: the cells of one walking move. */
export function walkingMoveOf<G extends Game>(table: Situation<G>, walker: Character<G>): number {
  return table.ruleset.walkingMove?.(table, walker) ?? USUAL_MOVE;
}

function bodyHeldBy<G extends Game>(table: Situation<G>, dragger: string): Character<G> | undefined {
  return table.everyone().find((one) => one.effect(DRAGGED)?.by === dragger);
}

export function bodyDraggedBy<G extends Game>(table: Situation<G>, dragger: Character<G>): Character<G> | undefined {
  return dragger.effect(DRAGGING) && bodyHeldBy(table, dragger.id);
}

/** The body that a dragger may step onto, to change places. Without this, bodies could wall somebody in for good. */
export function bodyGivingWay<G extends Game>(table: Situation<G>, dragger: Character<G>): Character<G> | undefined {
  return (dragger.size ?? 1) === 1 ? bodyDraggedBy(table, dragger) : undefined;
}

export function letGo<G extends Game>(play: Play<G>, dragger: Character<G>): void {
  const body = bodyDraggedBy(play, dragger);
  removeEffect(play, dragger, DRAGGING, 'silent');
  if (!body) return;
  removeEffect(play, body, DRAGGED, 'silent');
  play.tell(words`${dragger} lets go of ${body}.`, { rule });
}

/** It takes the place of any earlier hold, by the dragger or on the body. */
export function takeHold(play: Play, dragger: Character, body: Character): void {
  const rival = play.find(body.effect(DRAGGED)?.by ?? '');
  if (rival) letGo(play, rival);
  letGo(play, dragger);
  const speed = 0 - Math.floor(walkingMoveOf(play, dragger) / 2) * play.ruleset.unit.perCell;
  addEffect(play, dragger, { name: DRAGGING, forScene: true, does: { bonus: { speed } } }, 'silent');
  // Secret, because it would give away a hidden dragger.
  addEffect(play, body, { name: DRAGGED, by: dragger.id, forScene: true, secret: true }, 'silent');
}

/** The body comes along `trail`, the dragger's way from where they set out, as far as there is room behind them. */
export function pullBody<G extends Game>(play: Play<G>, dragger: Character<G>, trail: readonly Cell[]): void {
  const body = bodyDraggedBy(play, dragger);
  const from = body?.at;
  if (!body || !from) return;
  const cells = trail.slice(0, trail.findLastIndex((cell) => hasRoomAt(play, body, cell)) + 1);
  if (cells.length === 0) return;
  body.setPlace(play.sceneId, cells.at(-1));
  noteWalk(play, body, cells);
  play.tell(words`${body} is dragged along.`, { rule, show: { character: body, path: [from, ...cells] } });
  meetZones(play, body, cells);
}

/** S-7: arms reach through a window, but no body can be pulled through one. */
export function canPull(board: Board, hands: Body, load: Body): boolean {
  const isOpen = (from: Cell): boolean =>
    someCellOf(load, (to) => cellDistance(from, to, 'one') <= 1 && !isImpassable(board, from, to));
  return bodyReaches(board, hands, load, 1) && someCellOf(hands, isOpen);
}

function holds(table: Situation, dragger: Character, body: Character): boolean {
  const { records } = table;
  const [hands, load] = [dragger.token, body.token];
  const scene = whereIs(records, hands);
  if (table.isBeaten(dragger) || !table.isBeaten(body) || whereIs(records, load) !== scene) return false;
  return !isPlaced(hands) || !isPlaced(load) || canPull(boardOf(records, scene), hands, load);
}

/** Those who, by the conditions of `ids`, are dragging somebody. */
function draggersBy(records: Records, ids: readonly string[]): string[] {
  return ids.flatMap((id) =>
    // With no `does` or `by`, it is only a label that the GM has written.
    (records.get('vitals', id)?.effects ?? []).flatMap(({ name, does, by = [] }) =>
      name === DRAGGING && does ? id : name === DRAGGED ? by : [],
    ),
  );
}

/** A hold ends when the dragger falls, the body gets up, or the two are parted. */
function dropLapsed(play: Play, draggers: readonly string[]): void {
  for (const id of new Set(draggers)) {
    const [dragger, body] = [play.find(id), bodyHeldBy(play, id)];
    if (dragger?.effect(DRAGGING)) {
      if (!body || !holds(play, dragger, body)) letGo(play, dragger);
    } else if (body) removeEffect(play, body, DRAGGED, 'silent');
  }
}

export function dropAllLapsedHolds(play: Play): void {
  dropLapsed(play, draggersBy(play.records, [...play.records.all('vitals').keys()]));
}

/** Looks only at the holds, `before` a command or now, of those whom it wrote to, unless it may have parted others. */
export function dropLapsedHolds(play: Play, before: Records): void {
  const { records } = play;
  const mayPart = records.touched(['door', 'terrain', 'wall']);
  const ids = mayPart ? [...records.all('vitals').keys()] : [...records.written('token'), ...records.written('vitals')];
  dropLapsed(play, [...draggersBy(before, ids), ...draggersBy(records, ids)]);
}
