import type { Character } from '../../ruleset/character.ts';
import type { Offer } from '../../ruleset/description.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { cardIn, deedsFor, talksFor } from '../../story/offered.ts';

export function storyOffers(known: Situation, actor: Character): Offer[] {
  const shared = { group: 'Here', inputs: [], primary: true } satisfies Partial<Offer>;
  const talks = talksFor(known, actor).map(
    ({ speaker }): Offer => ({
      ...shared,
      id: `talk:${speaker.id}`,
      label: `Talk to ${speaker.name}`,
      icon: 'talk',
      verb: 'talk',
      noun: speaker.name,
      command: { type: 'talk', actor: actor.id, target: speaker.id },
    }),
  );
  const deeds = deedsFor(known, actor).map(
    ({ label }): Offer => ({
      ...shared,
      id: `deed:${label}`,
      label,
      icon: 'star',
      // With no map they have a card of their own, until there is a fight.
      on: known.scene?.map || known.combat ? undefined : {},
      verb: 'deed',
      noun: label,
      command: { type: 'deed', actor: actor.id, deed: label },
    }),
  );
  const choices = (cardIn(known, known.sceneId)?.choices ?? []).map(
    ({ text }): Offer => ({
      id: `choose:${text}`,
      label: text,
      group: 'Talk',
      icon: 'talk',
      verb: 'choose',
      noun: text,
      on: {},
      inputs: [],
      command: { type: 'choose', actor: actor.id, choice: text },
    }),
  );
  return [...talks, ...deeds, ...choices];
}
