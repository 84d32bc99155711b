// The party's stash, and bringing back somebody whom it has met.
import { field } from '../base/fields.ts';
import { LIMITS } from '../base/limits.ts';
import { invalid, invalidField } from '../base/refusal.ts';
import { comeback } from '../campaign/people.ts';
import { emptyHands, lose, thingText } from '../compendium/inventory.ts';
import { addCharacter, rewriteCharacter } from '../compendium/store-character.ts';
import { sceneOf } from '../map/layout.ts';
import { pickOwn, pickThing, receive } from '../rules/belongings.ts';
import { withMore } from '../rules/piles.ts';
import { takeLooks } from '../rules/sneaking/disguise.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import { action } from '../ruleset/ruleset.ts';
import { words } from '../ruleset/words.ts';
import type { Thing } from '../state/kinds.ts';
import { FLED } from '../state/schemas/automatic.ts';
import type { Person } from '../state/schemas/campaign.ts';
import { sceneOfCharacter } from '../state/split-party.ts';
import { arrive, outlastsScene } from '../turns/arrival.ts';

const rule = 'E-14';
const some = field.count.min(1);

function atStash(play: Play, id: string): Character {
  const actor = play.able(id);
  play.require(!play.combat, rule, 'The stash is out of reach in a fight.');
  return actor;
}

function restock({ records }: Play, { side }: Character, thing: Thing, change: number): void {
  const things = withMore(records.get('stash', side)?.things ?? [], thing, change);
  if (things.length > LIMITS.entries) invalid(`A stash holds at most ${LIMITS.entries} different things.`);
  records.put('stash', side, things.length ? { things } : undefined);
}

/** The one who is still on the table, or else one made from the sheet that was kept. */
function characterFor(play: Play, { looks, really = looks.name, sheet }: Person): Character {
  const present = play.everyone().find(({ name, profile }) => name === really && !profile.summoned);
  if (!present)
    return addCharacter(play, play.newId(), sheet ?? invalidField('person', `nobody is called ${really} any more.`));
  if (sceneOfCharacter(play.records, present.id) === play.sceneId && !present.has(FLED))
    invalidField('person', `${present.name} is in this scene already.`);
  if (play.isBeaten(present) && !outlastsScene(play, present)) rewriteCharacter(play, present, comeback(present));
  return present;
}

export const campaignCommands = [
  action({
    type: 'stash',
    summary: "Puts `count` of something in the side's stash, which outlasts missions. Not in a fight.",
    by: 'actor',
    fields: { actor: field.character, item: field.id, count: some.default(1) },
    run(play, { actor: id, item, count }) {
      const actor = atStash(play, id);
      const thing = pickOwn(play, actor, item, count);
      lose(play, actor, thing);
      emptyHands(play, actor, thing.id);
      restock(play, actor, thing, thing.count);
      play.tell(words`${actor} puts ${thingText(thing)} in the stash.`, { rule, to: { side: actor } });
    },
  }),
  action({
    type: 'unstash',
    summary: "Takes `count` of something, by default all of it, from the side's stash. Not in a fight.",
    by: 'actor',
    fields: { actor: field.character, item: field.id, count: some.optional() },
    run(play, { actor: id, item, count }) {
      const actor = atStash(play, id);
      const thing = pickThing(play.records.get('stash', actor.side)?.things ?? [], 'The stash', item, count);
      restock(play, actor, thing, -thing.count);
      receive(play, actor, thing);
      play.tell(words`${actor} takes ${thingText(thing)} from the stash.`, { rule, to: { side: actor } });
    },
  }),
  action({
    type: 'bring-person',
    summary: 'Brings somebody whom the players have met, by name, to the entrance of a scene.',
    by: 'gm',
    fields: { person: field.name, scene: field.id.optional() },
    run(play, { person, scene = play.sceneId }) {
      const entrance = scene === undefined ? undefined : sceneOf(play.records, scene).entrance;
      const met =
        [...play.records.all('person').values()].find(({ looks }) => looks.name === person) ??
        invalidField('person', `nobody called "${person}" has been met.`);
      return play.within(scene, () => {
        const character = characterFor(play, met);
        if (met.really !== undefined) takeLooks(play, character, met.looks);
        if (character.profile.patrol) play.records.update('profile', character.id, { patrol: undefined });
        arrive(play, [character], scene, entrance);
        play.tell(words`${character} arrives.`);
        return { made: character.id };
      });
    },
  }),
];
