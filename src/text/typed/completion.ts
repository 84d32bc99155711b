import type { Work } from '../../engine/base/work.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import type { View } from '../../engine/view/types.ts';
import { address, plainLine, readingsOf, usageOf, wordsFor } from './interpret.ts';
import type { Suggestion } from './meaning.ts';
import { begins, tokensOf } from './phrases.ts';
import type { Vocabulary } from './vocabulary.ts';

const MOST = 8;

export function completionsOf(text: string, vocabulary: Vocabulary): Suggestion[] {
  const tokens = tokensOf(text);
  const last = tokens.at(-1);
  const partial = last?.end === text.length ? last : undefined;
  const done = text.slice(0, partial?.start);
  const typed = partial ? [partial.word] : [];
  const offers = vocabulary.offers.filter(({ lacking }) => !lacking);
  const readings = readingsOf(done, { ...vocabulary, offers });
  if (readings.length === 0) {
    const words = tokens.map(({ word }) => word);
    const fitting = offers.filter(({ verb, noun = '' }) => begins(words, `${verb} ${noun}`));
    return fitting
      .sort((a, b) => Number(!!a.blocked) - Number(!!b.blocked))
      .map(usageOf)
      .slice(0, MOST);
  }
  // A verb with no noun of its own may still be on its way to one.
  const nouns = offers.filter(({ verb, noun }) => {
    const sameVerb = readings.some(
      ({ offer, nounFit }) => offer.verb === verb && (nounFit === 0 || offer.noun === undefined),
    );
    return sameVerb && noun !== undefined && begins(typed, noun);
  });
  const next = readings.flatMap(({ offer, nounFit, missing }) => {
    if (nounFit === 0 && readings.length > 1) return [];
    const inputs = missing && !partial ? [missing] : partial ? offer.inputs : [];
    return inputs.flatMap((input) => wordsFor(input, vocabulary, typed).map((label) => ({ label, hint: input.label })));
  });
  const suggestions = [
    ...nouns.map((offer) => ({ ...usageOf(offer), text: `${done}${offer.noun} ` })),
    ...next.map((one) => ({ ...one, text: `${done}${one.label} ` })),
  ];
  return [...new Map(suggestions.map((one) => [one.text, one])).values()].slice(0, MOST);
}

/** How a line that is being typed could go on. */
export function* complete(table: EngineTable, view: View, typed: string, selected?: string): Work<Suggestion[]> {
  const text = plainLine(typed);
  const { closing, vocabulary } = yield* address(table, view, text, selected);
  return closing ? [] : completionsOf(text, vocabulary);
}
