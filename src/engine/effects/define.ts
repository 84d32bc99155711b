import { z } from 'zod';
import { field } from '../base/fields.ts';
import { ADVANCEMENT, advancementIn } from '../compendium/advancement.ts';
import { PRICES, pricesIn } from '../compendium/prices.ts';
import { villages } from '../compendium/villages.ts';
import { ELEMENTS } from '../rules/resistance.ts';
import { SNEAKING_DECISIONS } from '../rules/sneaking/steps.ts';
import type { Category } from '../ruleset/contract.ts';
import { formOf, labelled } from '../ruleset/forms/form-of.ts';
import { wording } from '../ruleset/forms/wording.ts';
import type { Game } from '../ruleset/game.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import { GIVING_UP } from '../ruleset/shared-rules/automatic.ts';
import { GUARD_CONDITIONS } from '../ruleset/shared-rules/guards.ts';
import { CONDITIONS } from '../ruleset/traits.ts';
import { STEP_DECISION } from './board/teleport.ts';
import { checkTraits } from './checks.ts';
import { COUNTER_DECISION } from './counter.ts';
import { describeTraits } from './describe.ts';
import { patternsFor } from './patterns.ts';
import { type Terms, termsOf, vocabulary } from './vocabulary.ts';

const { name, description, icon } = wording;

function conditionsFor(terms: Terms, builtIn: string[]): Category {
  const { traits, secrecy } = vocabulary(terms);
  const schema = z.strictObject({ name, description, icon, ...traits, ...secrecy }).superRefine(checkTraits);
  const describe = (entry: unknown): string[] => describeTraits(schema.parse(entry), terms);
  return { label: 'Conditions', noun: 'condition', schema, fields: formOf(schema), builtIn, describe };
}

const element = z.strictObject({
  name,
  description,
  icon,
  beats: labelled(field.id.optional(), 'Beats', {
    category: ELEMENTS,
    help: 'Whoever has that element is weak to this one.',
  }),
});

/** Checks a game against its own types, adds what every game has, and hands it on as one that any table can hold. */
export function defineRuleset<G extends Game>(game: Ruleset<G>): Ruleset {
  const terms = termsOf(game);
  const conditions = { ...game.conditions, ...GUARD_CONDITIONS, ...GIVING_UP };
  const own = Object.entries(game.compendium).map(([key, one]) => [key, { ...one, fitted: patternsFor(game, one) }]);
  return {
    ...(game as unknown as Ruleset),
    conditions,
    decisions: {
      ...(game.stealth && SNEAKING_DECISIONS),
      ...game.decisions,
      counter: COUNTER_DECISION,
      step: STEP_DECISION,
    },
    compendium: {
      ...Object.fromEntries(own),
      [CONDITIONS]: conditionsFor(terms, Object.keys(conditions)),
      [ELEMENTS]: { label: 'Elements', noun: 'element', schema: element, fields: formOf(element) },
      villages,
      ...(game.advancement && { [ADVANCEMENT]: advancementIn(game) }),
      ...(game.shop && !game.shop.wares && { [PRICES]: pricesIn(game.shop.coin) }),
    },
  };
}
