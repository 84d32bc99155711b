import { field } from '../../base/fields.ts';
import { titleOf } from '../../base/names.ts';
import { invalidField, refuse } from '../../base/refusal.ts';
import { byItem, emptyHands, lose, thingText } from '../../compendium/inventory.ts';
import { seesPile } from '../../perception/sees.ts';
import { viewerOf } from '../../perception/viewer.ts';
import {
  foundOn,
  looseBelongings,
  payToHandle,
  pickOwn,
  pickThing,
  receive,
  requireFallenAtHand,
  requireTouch,
  searchFallen,
  takeFromBody,
  thingsText,
} from '../../rules/belongings.ts';
import { canTouch } from '../../rules/objects.ts';
import { layDown, pilesAtHand, takeFromPile } from '../../rules/piles.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Play } from '../../ruleset/play.ts';
import { action } from '../../ruleset/ruleset.ts';
import { secret, words } from '../../ruleset/words.ts';
import type { Pile, Thing } from '../../state/kinds.ts';

const rule = 'E-14';
const some = field.count.min(1);

interface Wanted {
  item?: string;
  count?: number;
}

function chosen(things: readonly Thing[], holder: string, { item, count }: Wanted): Thing[] {
  if (item !== undefined) return [pickThing(things, holder, item, count)];
  if (count !== undefined) invalidField('item', 'say what to take so many of.');
  return things.length ? [...things] : refuse(rule, `${holder} has nothing to take.`);
}

function pileInSight({ records, seat }: Play, id: string): Pile {
  const pile = seesPile(records, viewerOf(records, seat), id) ? records.get('pile', id) : undefined;
  return pile ?? invalidField('pile', 'nothing lies there now.');
}

function nearestPile(play: Play, actor: Character, { item }: Wanted): string {
  const [id] = pilesAtHand(play, actor).find(([, { things }]) => item === undefined || byItem(things).has(item)) ?? [];
  return (
    id ?? refuse(rule, `${item === undefined ? 'Nothing' : `No ${titleOf(item)}`} lies within ${actor.name}'s reach.`)
  );
}

function takeUp(play: Play, actor: Character, id: string, wanted: Wanted): Thing[] {
  const pile = pileInSight(play, id);
  play.require(play.isHere(pile) && canTouch(play, actor, pile), rule, `${actor.name} is not next to that.`);
  const things = chosen(pile.things, 'The pile', wanted);
  for (const thing of things) takeFromPile(play, id, thing);
  play.tell(words`${actor} picks up ${thingsText(things)}.`, { rule });
  return things;
}

function takeFrom(play: Play, actor: Character, body: Character, wanted: Wanted): Thing[] {
  requireFallenAtHand(play, actor, body, 'from');
  const found = foundOn(play, body, actor.side);
  play.require(found !== undefined, rule, `Search ${body.name} first.`);
  const things = takeFromBody(play, actor, body, chosen(found ?? looseBelongings(play, body), body.name, wanted));
  if (things.length)
    play.tell(words`${actor} takes ${secret(thingsText(things), actor, 'something')} from ${body}.`, { rule });
  else play.tell(words`${actor} finds that ${body} no longer has it.`, { rule, to: { side: actor } });
  return things;
}

const drop = action({
  type: 'drop',
  summary: 'Lays `count` of something on the ground, for free. Anyone may take it.',
  by: 'actor',
  fields: { actor: field.character, item: field.id, count: some.default(1) },
  run(play, { actor: id, item, count }) {
    const actor = play.acting(id);
    const thing = pickOwn(play, actor, item, count);
    lose(play, actor, thing);
    emptyHands(play, actor, thing.id);
    play.tell(words`${actor} drops ${thingText(thing)}.`, { rule });
    return { made: layDown(play, actor, thing) };
  },
});

export const belongingCommands = [
  action({
    type: 'give',
    summary: 'Hands `count` of something to an ally within reach.',
    by: 'actor',
    fields: { actor: field.character, target: field.character, item: field.id, count: some.default(1) },
    run(play, { item, count, ...command }) {
      const actor = play.acting(command.actor);
      const target = play.character(command.target);
      if (target === actor) refuse(rule, `${actor.name} has it already.`);
      const thing = pickOwn(play, actor, item, count);
      play.require(target.side === actor.side, rule, `${target.name} is not an ally.`);
      requireTouch(play, actor, target);
      payToHandle(play, actor);
      lose(play, actor, thing);
      receive(play, target, thing);
      play.tell(words`${actor} gives ${secret(thingText(thing), actor, 'something')} to ${target}.`, { rule });
    },
  }),
  drop,
  action({
    type: 'take',
    summary:
      'Takes from a `pile` within reach, by default the nearest, or `from` a fallen character who has been searched. With no `count` it takes all of the `item`, and with no `item`, everything.',
    by: 'actor',
    fields: {
      actor: field.character,
      item: field.id.optional(),
      count: some.optional(),
      pile: field.id.optional(),
      from: field.character.optional(),
    },
    run(play, { pile, from, ...command }) {
      if (pile !== undefined && from !== undefined) invalidField('from', 'name a pile or a character, not both.');
      const actor = play.acting(command.actor);
      const things =
        from === undefined
          ? takeUp(play, actor, pile ?? nearestPile(play, actor, command), command)
          : takeFrom(play, actor, play.character(from), command);
      payToHandle(play, actor);
      for (const thing of things) receive(play, actor, thing);
    },
  }),
  action({
    type: 'search',
    summary: "Searches a fallen character within reach, and tells the searcher's side what they carry.",
    by: 'actor',
    fields: { actor: field.character, target: field.character },
    run: (play, { actor, target }) => searchFallen(play, actor, target),
  }),
  action({
    type: 'remove-pile',
    summary: 'Clears away a pile of dropped things.',
    by: 'gm',
    fields: { pile: field.id },
    run(play, { pile }) {
      play.tell(`Cleared away: ${thingsText(pileInSight(play, pile).things)}.`, { to: 'gm' });
      play.records.remove('pile', pile);
    },
  }),
];
