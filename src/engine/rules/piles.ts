// E-14: what is dropped lies in a pile, one to a cell.

import type { Cell } from '../../board/index.ts';
import { isEqual } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { inIdOrder } from '../base/order.ts';
import { invalid } from '../base/refusal.ts';
import { isSameThing } from '../compendium/inventory.ts';
import { seesPile } from '../perception/sees.ts';
import { fogOf } from '../perception/sight.ts';
import { sideViewer } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { Pile, Thing } from '../state/kinds.ts';
import { whereIs } from '../state/whereabouts.ts';
import { canTouch } from './objects.ts';
import { cellOf } from './space.ts';

/** `things`, with `change` more of one of them, or fewer. */
export function withMore(things: readonly Thing[], thing: Thing, change: number): Thing[] {
  const all = things.some((one) => isSameThing(one, thing)) ? things : [...things, { ...thing, count: 0 }];
  return all
    .map((one) => (isSameThing(one, thing) ? { ...one, count: one.count + change } : one))
    .filter(({ count }) => count > 0);
}

/** Lays a thing at a character's feet, or on a cell of their scene. Returns the pile's id. */
export function layDown<G extends Game>(play: Play<G>, character: Character<G>, thing: Thing, cell?: Cell): string {
  const { records } = play;
  const at = cell ?? cellOf(play, character);
  const place = {
    scene: whereIs(records, character.token),
    at,
    side: !at && fogOf(records, play.sceneId) ? character.side : undefined,
  };
  const piles = records.all('pile');
  const [id, pile] = [...piles].find(([, { things: _, ...where }]) => isEqual(where, place)) ?? [play.newId()];
  if (!pile && piles.size >= LIMITS.piles) invalid(`A table holds at most ${LIMITS.piles} piles of dropped things.`);
  const things = withMore(pile?.things ?? [], thing, thing.count);
  if (things.length > LIMITS.entries) invalid(`A pile holds at most ${LIMITS.entries} different things.`);
  records.put('pile', id, { ...place, things });
  return id;
}

export function takeFromPile<G extends Game>({ records }: Play<G>, id: string, thing: Thing): void {
  const things = withMore(records.get('pile', id)?.things ?? [], thing, -thing.count);
  if (things.length) records.update('pile', id, { things });
  else records.remove('pile', id);
}

/** The piles that a character can see and reach, the one underfoot first. */
export function pilesAtHand<G extends Game>(table: Situation<G>, actor: Character<G>): [string, Pile][] {
  const { records } = table;
  const isAtHand = ([id, pile]: [string, Pile]): boolean =>
    canTouch(table, actor, pile) && seesPile(records, sideViewer(actor.side, table.sceneId), id);
  const aside = ({ at }: Pile): number => Number(!isEqual(at, actor.at));
  return inIdOrder(records.all('pile'))
    .filter(isAtHand)
    .sort(([, one], [, other]) => aside(one) - aside(other));
}
