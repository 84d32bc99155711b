import { cellDistance, isBlocked } from '../board/index.ts';
import type { Character } from './character.ts';
import type { TableObject, Trap } from './kinds.ts';
import { boardOf, cellsOfObject } from './layout.ts';
import type { Play } from './play.ts';
import { invalid } from './refusal.ts';
import type { Game } from './ruleset.ts';
import type { Situation } from './situation.ts';
import { standing } from './space.ts';
import { seesObject, viewerOf } from './viewer.ts';

/** C-9: reach counts only when both have a place. */
export function canTouch<G extends Game>(
  table: Situation<G>,
  actor: Character<G>,
  object: TableObject<unknown>,
): boolean {
  const from = standing(table, actor);
  const cells = cellsOfObject(table.records, object);
  if (!from || cells.length === 0) return true;
  const board = boardOf(table.records);
  return cells.some((cell) => cellDistance(from, cell, 'one') <= 1 && !isBlocked(board, from, cell));
}

/** An object that the sender can see and the actor can touch. */
export function objectAtHand<G extends Game>(play: Play<G>, actor: Character<G>, id: string): TableObject<G['object']> {
  if (!seesObject(play.records, viewerOf(play.records, play.seat), id)) invalid(`There is no object "${id}".`);
  const object = play.object(id);
  play.require(canTouch(play, actor, object), 'C-10', `${actor.name} is not next to ${object.name}.`);
  return object;
}

/** Opens an object, and its door on the board with it. `data` replaces fields of the game's own. */
export function openObject<G extends Game>(play: Play<G>, id: string, data: Partial<G['object']> = {}): void {
  const object = play.object(id);
  play.irrevocable = true;
  play.records.update('object', id, { open: true, data: { ...object.data, ...data } });
  if (object.door !== undefined && play.records.get('door', object.door)) {
    play.records.update('door', object.door, { state: 'open', secret: false });
  }
}

/** The traps in the party's scene, oldest first. */
export function trapsOf<G extends Game>(table: Situation<G>): [string, Trap][] {
  return [...table.records.all('trap')]
    .filter(([, trap]) => table.isHere(trap))
    .sort(([, a], [, b]) => a.order - b.order);
}

export function layTrap<G extends Game>(play: Play<G>, trap: Omit<Trap, 'scene' | 'order'>): string {
  const id = play.newId();
  const order = 1 + (trapsOf(play).at(-1)?.[1].order ?? 0);
  play.records.put('trap', id, { ...trap, scene: play.settings.scene, order });
  return id;
}
