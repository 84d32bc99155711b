// E-14: things change hands.

import { lookup } from '../base/json.ts';
import { titleOf } from '../base/names.ts';
import { invalidField, refuse } from '../base/refusal.ts';
import { belongingsOf, byItem, gain, isSameThing, lose, thingText } from '../compendium/inventory.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { words } from '../ruleset/words.ts';
import type { Thing } from '../state/kinds.ts';
import { pilesAtHand, takeFromPile } from './piles.ts';
import { requireRange } from './space.ts';

const rule = 'E-14';

export function thingsText(things: readonly Thing[]): string {
  return things.map(thingText).join(', ') || 'nothing';
}

/** What a character can spend. Every such rule asks here. */
export function spareBelongings<G extends Game>(table: Situation<G>, character: Character<G>): Thing[] {
  return character.profile.summoned?.copy ? [] : belongingsOf(table, character);
}

/** What a character can give, drop or be robbed of. E-4: a summons' things are made anew each time that it comes. */
export function looseBelongings<G extends Game>(table: Situation<G>, character: Character<G>): Thing[] {
  return character.profile.summoned ? [] : belongingsOf(table, character);
}

/** What a character is about to give or drop. */
export function pickOwn<G extends Game>(play: Play<G>, actor: Character<G>, item: string, count: number): Thing {
  if (actor.profile.summoned) refuse('E-4', `${actor.name} is a summons, and can part with nothing.`);
  return pickThing(looseBelongings(play, actor), actor.name, item, count);
}

/** So many of one of `things`; with no `count`, all of it. Not even a ruling hands on what is not there. */
export function pickThing(things: readonly Thing[], holder: string, item: string, count?: number): Thing {
  const thing = byItem(things).get(item) ?? refuse(rule, `${holder} has no ${titleOf(item)}.`);
  if (count !== undefined && count > thing.count) refuse(rule, `${holder} has only ${thing.count} ${thing.name}.`);
  return { ...thing, count: count ?? thing.count };
}

/** What giving, taking and searching cost. */
export function payToHandle<G extends Game>(play: Play<G>, actor: Character<G>): void {
  play.ruleset.belongings?.cost.pay(play, actor);
}

/** As `gain`, within the game's limits on what can be carried. */
export function receive<G extends Game>(play: Play<G>, character: Character<G>, thing: Thing): void {
  if (character.profile.summoned) refuse('E-4', `${character.name} is a summons, and would vanish with it.`);
  const full = play.ruleset.belongings?.noRoom?.(play, character, thing);
  if (full) play.require(false, full.rule, full.message);
  gain(play, character, thing);
}

/** Picks up one of a thing that lies within reach, at no cost of its own. False if there is none. */
export function pickUp<G extends Game>(play: Play<G>, actor: Character<G>, id: string): boolean {
  for (const [pile, { things }] of pilesAtHand(play, actor)) {
    const found = things.find((thing) => thing.id === id);
    if (!found) continue;
    takeFromPile(play, pile, { ...found, count: 1 });
    receive(play, actor, { ...found, count: 1 });
    return true;
  }
  return false;
}

export function requireFallenAtHand<G extends Game>(
  play: Play<G>,
  actor: Character<G>,
  body: Character<G>,
  field: string,
): void {
  if (body === actor) invalidField(field, 'must be somebody else.');
  play.require(play.isBeaten(body), rule, `${body.name} has not fallen.`);
  requireTouch(play, actor, body);
}

export function requireTouch<G extends Game>(play: Play<G>, actor: Character<G>, other: Character<G>): void {
  requireRange(play, actor, other, 'melee', rule);
}

/** What a side found on a body when it last looked; undefined if it never has. */
export function foundOn<G extends Game>(
  { records }: Situation<G>,
  { id }: Character<G>,
  side: string,
): Thing[] | undefined {
  return lookup(records.get('searched', id)?.bySide, side);
}

function noteFindings<G extends Game>(play: Play<G>, { side }: Character<G>, body: Character<G>): Thing[] {
  const things = looseBelongings(play, body);
  play.records.put('searched', body.id, {
    bySide: { ...play.records.get('searched', body.id)?.bySide, [side]: things },
  });
  return things;
}

export function searchFallen<G extends Game>(play: Play<G>, actorId: string, target: string): void {
  const actor = play.acting(actorId);
  const body = play.character(target);
  requireFallenAtHand(play, actor, body, 'target');
  payToHandle(play, actor);
  play.irrevocable = true;
  play.tell(words`${actor} searches ${body}.`, { rule, veiled: true });
  play.tell(words`${body} carries ${thingsText(noteFindings(play, actor, body))}.`, { rule, to: { side: actor } });
}

/** Takes those of `wanted` that a body still has, and returns them. Somebody else may have been there since the search. */
export function takeFromBody<G extends Game>(
  play: Play<G>,
  actor: Character<G>,
  body: Character<G>,
  wanted: Thing[],
): Thing[] {
  const carried = looseBelongings(play, body);
  const taken = wanted.flatMap((thing) => {
    const count = Math.min(thing.count, carried.find((one) => isSameThing(one, thing))?.count ?? 0);
    return count > 0 ? { ...thing, count } : [];
  });
  for (const thing of taken) lose(play, body, thing);
  play.irrevocable = true;
  noteFindings(play, actor, body);
  return taken;
}
