// E-12: who stands where, and where there is room for a body.

import {
  type Board,
  bodyFits,
  type Cell,
  cellsOfBody,
  isAllOnBoard,
  isCutByWall,
  isPlaced,
  isSolid,
  roomNear,
  someCellOf,
} from '../../board/index.ts';
import { refuse } from '../base/refusal.ts';
import { boardOf, inScene } from '../map/layout.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Trap } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import { FOLLOWING } from '../state/schemas/solo.ts';
import { cellKey } from '../state/tokens-by-cell.ts';
import { isKeptWaiting } from '../state/waiting.ts';
import type { SceneId } from '../state/whereabouts.ts';
import { isBarrier } from './barriers.ts';

type Sized = Pick<Character, 'name' | 'size'>;

/** The ids of the tokens on any cell of a body, in any scene. */
function tokensUnder(records: Records, at: Cell, size: number): readonly string[] {
  if (size === 1) return records.tokensAt(at[0], at[1]);
  return [...new Set(cellsOfBody({ at, size }).flatMap(([x, y]) => records.tokensAt(x, y)))];
}

/**
 * The characters on a cell of this scene, or on a square of them. The `down` count, and a ruling can stack several.
 * Allies who are following do not, since they give way, and nor does anybody who is kept waiting, or a barrier's stand-in.
 */
export function occupantsOf<G extends Game>(table: Situation<G>, at: Cell, size = 1): Character<G>[] {
  const ids = tokensUnder(table.records, at, size);
  if (ids.length === 0) return [];
  return ids
    .map((id) => table.character(id))
    .filter(
      (one) =>
        table.isHere(one.token) &&
        !one.effect(FOLLOWING)?.conceals &&
        !isKeptWaiting(table.records, one.id) &&
        !isBarrier(table, one),
    );
}

/** Those whom a character would be on top of at a place, seen or not. */
export function othersAt<G extends Game>(table: Situation<G>, character: Character<G>, at: Cell): Character<G>[] {
  return occupantsOf(table, at, character.size).filter(({ id }) => id !== character.id);
}

/** Whether all of a character would fit at a place, with nobody else there. It knows of the unseen too. */
export function hasRoomAt<G extends Game>(table: Situation<G>, character: Character<G>, at: Cell): boolean {
  const board = boardOf(table.records, table.sceneId);
  return bodyFits(board, { at, size: character.size }) && othersAt(table, character, at).length === 0;
}

/** No ruling puts any part of a body off the map. */
export function refuseOffMap(board: Board, { name, size }: Sized, at: Cell): void {
  if (!isAllOnBoard(board, { at })) refuse('C-10', 'That place is off the map.');
  if (!isAllOnBoard(board, { at, size })) refuse('E-12', `Part of ${name} would be off the map.`);
}

/** Refuses a place where the map has no room for a character. Who stands there is the caller's to ask. */
export function requireFit<G extends Game>(play: Play<G>, board: Board, character: Sized, at: Cell): void {
  const body = { at, size: character.size };
  refuseOffMap(board, character, at);
  play.require(!someCellOf(body, (cell) => isSolid(board, cell)), 'C-10', 'Something solid fills that place.');
  if (isCutByWall(board, body)) play.require(false, 'E-12', `${character.name} is too large to fit there.`);
}

/**
 * An `at` for a body of each size, nearest a point and clear of characters, objects and traps. Undefined: no room.
 * Those of a `side`, who come by the rules, keep off only the traps that they know of.
 */
export function freePlacesNear(
  records: Records,
  scene: SceneId,
  point: Cell,
  sizes: readonly number[],
  side?: string,
): (Cell | undefined)[] {
  const taken = new Set<number>();
  const isKnown = ({ owner, foundBy }: Trap): boolean =>
    side === undefined || records.get('profile', owner)?.side === side || Boolean(foundBy?.includes(side));
  const things: { at?: Cell }[] = [
    ...[...records.all('token')].flatMap(([id, token]) =>
      token.scene === scene && !isBarrier({ records }, { id }) ? token : [],
    ),
    ...inScene(records.all('object'), scene),
    ...inScene(records.all('trap'), scene).filter(isKnown),
  ];
  for (const thing of things) if (isPlaced(thing)) for (const [x, y] of cellsOfBody(thing)) taken.add(cellKey(x, y));
  return roomNear(boardOf(records, scene), point, sizes, ([x, y]) => taken.has(cellKey(x, y)));
}
