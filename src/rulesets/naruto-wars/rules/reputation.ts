import { z } from 'zod';
import {
  earlierOpinion,
  field,
  invalidField,
  lookup,
  type Modifier,
  modifier,
  noteRecognition,
  words,
} from '../../../engine/kit.ts';
import { action, type Ninja, type Opinion, type Situation } from '../game.ts';
import { abilityPart } from './abilities.ts';
import { negativeLevelParts } from './influences.ts';
import { isKnowledge, skillOf, skillParts } from './skills.ts';
import { judge } from './target-number.ts';

const RECOGNISED_AT = 25;
const FAME = { some: modifier('A little fame', 2), wide: modifier('Known far and wide', 10) };
const CIRCLE = modifier('Same circle', 5);
const OPINION = { good: modifier('Fame', 4), bad: modifier('Infamy', -4) };

export const SOCIAL_SKILLS = ['bluff', 'diplomacy', 'gather-information', 'intimidate', 'perform'];

/** NW-25: it lasts for the encounter. */
export function recognise({ records }: Situation, observer: Ninja, hero: Ninja, opinion: Opinion): void {
  hero.mark({ recognisedBy: { ...hero.tally.recognisedBy, [observer.id]: opinion } });
  noteRecognition(records, observer, hero, { how: 'fame', opinion });
}

/** Somebody who recognised the hero in an earlier mission does so again at sight. */
function opinionOf({ records }: Situation, observer: Ninja, hero: Ninja): Opinion | undefined {
  return lookup(hero.tally.recognisedBy, observer.id) ?? earlierOpinion(records, observer, hero);
}

/** NW-25: an observer who has recognised the hero helps or hinders social skills, by their opinion. */
export function opinionParts(table: Situation, hero: Ninja, skill: string, observer: Ninja | undefined): Modifier[] {
  const opinion = observer && opinionOf(table, observer, hero);
  return opinion && SOCIAL_SKILLS.includes(skill) ? [OPINION[opinion]] : [];
}

/** NW-25: those here whose opinion of the hero counts on a social skill. Only the Ninja Master may know. */
export function recognisers(table: Situation, hero: Ninja): Ninja[] {
  return table.present().filter((observer) => opinionOf(table, observer, hero));
}

/** NW-26: who has recognised whom, for the Ninja Master. */
export function recognitions(table: Situation): string[] {
  return table.everyone().flatMap((hero) =>
    Object.entries(hero.tally.recognisedBy ?? {}).flatMap(([id, opinion]) => {
      const observer = table.find(id);
      const effect = opinion === 'good' ? 'a good opinion, +4' : 'a bad opinion, -4';
      return observer ? [`${observer.name} has recognised ${hero.name}: ${effect}.`] : [];
    }),
  );
}

/** NW-23: fame and the hero's own circle modify the check. Only the larger counts, unless a house rule stacks them. */
function circumstances(table: Situation, fame: keyof typeof FAME | undefined, circle: boolean): Modifier[] {
  const parts = [...(fame ? [FAME[fame]] : []), ...(circle ? [CIRCLE] : [])];
  if (table.houseRules.reputationStacks) return parts;
  const largest = Math.max(...parts.map(({ value }) => value));
  return parts.map((one) => (one.value === largest ? one : { ...one, ignored: 'only the largest counts' }));
}

export const reputation = action({
  type: 'reputation',
  summary: 'Rolls in secret for whether the observer recognises the hero, who is the `actor`.',
  by: 'gm',
  fields: {
    actor: field.character,
    observer: field.character,
    opinion: z.enum(['good', 'bad']).default('good'),
    fame: z.enum(['some', 'wide']).optional(),
    circle: z.boolean().default(false),
    knowledge: field.id.refine(isKnowledge, 'must be a skill that starts with "knowledge"').optional(),
    canKnow: z.boolean().default(true),
  },
  run(play, { opinion, fame, circle, knowledge, canKnow, ...command }) {
    const hero = play.character(command.actor);
    const observer = play.character(command.observer);
    if (hero === observer) invalidField('observer', 'must be someone other than the hero.');
    play.tell(words`Does ${observer} recognise ${hero}?`, { kind: 'title', rule: 'NW-22', to: 'gm' });
    if (!canKnow) {
      play.tell(words`${observer} cannot know ${hero}, and fails with no roll.`, { rule: 'NW-24', to: 'gm' });
      return { success: false };
    }
    const parts = [
      modifier('Reputation', hero.sheet.reputation),
      ...(knowledge
        ? skillParts(play, observer, skillOf(play, observer, knowledge))
        : [abilityPart(observer, 'int'), ...negativeLevelParts(observer)]),
      ...circumstances(play, fame, circle),
    ];
    const roll = play.roll(observer, 'Reputation check', '1d20', parts, { rule: 'NW-22', to: 'gm' });
    const success = judge(play, roll, 'check', { against: RECOGNISED_AT });
    if (success) {
      recognise(play, observer, hero, opinion);
      play.tell(words`${observer} recognises ${hero}, and has a ${opinion} opinion.`, { rule: 'NW-25', to: 'gm' });
    }
    return { total: roll.total, success };
  },
});
