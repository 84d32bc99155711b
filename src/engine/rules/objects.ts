import { invalid } from '../base/refusal.ts';
import { cellsOfObject } from '../map/layout.ts';
import { seesObject } from '../perception/sees.ts';
import { viewerOf } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { TableObject } from '../state/kinds.ts';
import { bodyOf, reachesAny } from './space.ts';

/** C-9: reach counts only when both have a place. */
export function canTouch<G extends Game>(
  table: Situation<G>,
  actor: Character<G>,
  object: Pick<TableObject, 'at' | 'door'>,
): boolean {
  const from = bodyOf(table, actor);
  const cells = cellsOfObject(table.records, object);
  return !from || cells.length === 0 || reachesAny(table, from, cells);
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
