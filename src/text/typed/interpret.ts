// Typed commands, such as `/throw 3 kunai at guard`. The words come from the ruleset's own offers.

import { afterSlash } from '../../engine/base/slash.ts';
import type { Work } from '../../engine/base/work.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import type { Input } from '../../engine/ruleset/description.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { View } from '../../engine/view/types.ts';
import { isAction, readChat } from './chat.ts';
import type { Meaning, Suggestion } from './meaning.ts';
import { matchName, uniqueName } from './names.ts';
import { begins, isUnsigned, matchPart, matchWhole, phraseOf, type Token, tokensOf } from './phrases.ts';
import { readAs } from './reading.ts';
import { commandableIn, vocabularyOf } from './seat-vocabulary.ts';
import type { Named, Reading, Typable, Vocabulary } from './vocabulary.ts';

export const MAX_TYPED = 500;
const MOST_OPTIONS = 12;

function placeholder(input: Input): string {
  const name = input.label.toLowerCase();
  if (input.kind === 'toggle') return `[${name}]`;
  const shown = input.kind === 'cell' ? 'x,y | north 10 | name' : input.kind === 'number' ? `${name} N` : name;
  return input.optional || input.initial !== undefined ? `[${shown}]` : `‹${shown}›`;
}

function opening({ verb, noun }: Typable): string {
  return `/${verb}${noun === undefined ? '' : ` ${noun}`}`;
}

export function usageOf(offer: Typable): Suggestion {
  const label = [opening(offer), ...offer.inputs.filter(({ advanced }) => !advanced).map(placeholder)].join(' ');
  return { text: `${opening(offer)} `, label, hint: offer.blocked?.message ?? offer.hint ?? offer.label };
}

/** The readings that fit best. A noun can stand in for its verb, as in `/kunai guard`. */
export function readingsOf(text: string, vocabulary: Vocabulary): Reading[] {
  const tokens = tokensOf(text);
  const typed = tokens.map(({ word }) => word);
  // `/move 15` is a move that lacks something, and not a check of Move Silently.
  const isVerb = vocabulary.offers.some(({ verb }) => verb === typed[0]);
  const match = isVerb ? matchWhole : matchPart;
  const readings = vocabulary.offers.flatMap((offer) => {
    const verb = phraseOf(offer.technique !== undefined && typed[0] === 'use' ? 'use' : offer.verb);
    if (verb.every((word, index) => word === typed[index]))
      return [readAs(offer, tokens.slice(verb.length), text, vocabulary)];
    const byNoun = match(typed, phraseOf(offer.noun ?? '')) ? readAs(offer, tokens, text, vocabulary) : undefined;
    return byNoun ? [{ ...byNoun, nounFit: byNoun.nounFit - 3 }] : [];
  });
  // What has run out answers only to its name, and gives way to something at hand that fits as well.
  const named = readings.filter(({ offer, nounFit }) => !offer.lacking || (nounFit !== 0 && nounFit !== -3));
  const score = ({ strays, nounFit, offer }: Reading): number =>
    nounFit - strays.length * 10 - (offer.lacking && nounFit > 0 ? 0.5 : 0);
  const best = Math.max(...named.map(score));
  return named.filter((reading) => score(reading) === best);
}

/** The first few things that could be typed for an input, of those that begin with the `typed` words. */
export function wordsFor(input: Input, { actor, characters }: Vocabulary, typed: readonly string[] = []): string[] {
  const first = (labels: string[]): string[] => labels.filter((label) => begins(typed, label)).slice(0, MOST_OPTIONS);
  if (input.kind === 'choice' || input.kind === 'choices') return first(input.options.map(({ label }) => label));
  if (input.kind === 'toggle') return first([input.label.toLowerCase()]);
  if (input.kind !== 'character' && input.kind !== 'characters' && input.kind !== 'area') return [];
  const among = input.kind === 'area' ? 'others' : input.among;
  const isAlly = ({ side }: Named): boolean => side === actor?.side;
  return characters
    .filter(
      (one) => among === 'anyone' || (among === 'others' ? one.id !== actor?.id : isAlly(one) === (among === 'allies')),
    )
    .filter(({ name }) => begins(typed, name))
    .sort((a, b) => Number(isAlly(a)) - Number(isAlly(b)))
    .slice(0, MOST_OPTIONS)
    .map((one) => uniqueName(one, characters));
}

function whichOf(text: string, { start, end, fits }: NonNullable<Reading['doubt']>, among: readonly Named[]): Meaning {
  const options = fits.slice(0, MOST_OPTIONS).map((one) => {
    const label = uniqueName(one, among);
    return { text: text.slice(0, start) + label + text.slice(end), label, hint: one.at && `at ${one.at.join(',')}` };
  });
  return { kind: 'question', prompt: `Which “${text.slice(start, end)}”?`, options };
}

export function meaningOf(text: string, vocabulary: Vocabulary): Meaning {
  const [verb, ...rest] = tokensOf(text);
  if (!verb || verb.word === 'help') {
    const topic = rest.map(({ word }) => word);
    const about = ({ verb, label }: Typable): boolean =>
      topic.length === 0 || matchPart(topic, phraseOf(`${verb} ${label}`)) > 0;
    return { kind: 'help', options: vocabulary.offers.filter((offer) => !offer.lacking && about(offer)).map(usageOf) };
  }
  const readings = readingsOf(text, vocabulary);
  const [reading] = readings;
  if (!reading) {
    const nobody = vocabulary.actor ? '' : ' To act for a character, end the line with “as” and their name.';
    return { kind: 'error', message: `There is no /${verb.word} just now; /help lists what there is.${nobody}` };
  }
  const { offer, command, strays, doubt, missing, fault } = reading;
  if (offer.blocked && readings.every((one) => one.offer.lacking))
    return { kind: 'error', message: offer.blocked.message };
  const [stray] = strays;
  if (stray) {
    const usage = readings.length === 1 ? ` Try ${usageOf(offer).label}` : ` Try /help ${offer.verb}`;
    const cause = isUnsigned(stray.word)
      ? 'is no number that this asks for. A bonus has a sign, as in +2'
      : 'means nothing here';
    return { kind: 'error', message: `“${text.slice(stray.start, stray.end)}” ${cause}.${usage}` };
  }
  // Offers that differ only in their inputs, such as a plain check and an opposed one, need no question.
  const complete = readings.filter((one) => !one.missing);
  if (readings.length > 1 && new Set(readings.map((one) => opening(one.offer))).size > 1) {
    const options = readings.slice(0, MOST_OPTIONS).map((one) => {
      const after = one.nounFit === 0 ? text.slice(text.search(/\s|$/)) : '';
      return { text: opening(one.offer) + after, label: one.offer.label, hint: one.offer.hint };
    });
    return { kind: 'question', prompt: 'Which one?', options };
  }
  if (fault) return { kind: 'error', message: fault };
  if (doubt) return whichOf(text, doubt, vocabulary.characters);
  if (!missing || complete[0]) return { kind: 'command', command: complete[0]?.command ?? command, label: offer.label };
  const options = wordsFor(missing, vocabulary).map((label) => ({ text: `${text.trimEnd()} ${label}`, label }));
  if (options.length) return { kind: 'question', prompt: `${missing.label}?`, options };
  return { kind: 'error', message: `${missing.label} is missing. Try ${usageOf(offer).label}` };
}

interface Addressed {
  /** The line without its closing "as NAME". */
  line: string;
  /** That closing, as typed. */
  closing: string;
  vocabulary: Vocabulary;
  doubt?: Reading['doubt'];
}

function namedActor(tokens: Token[], played: Named[]): Reading['doubt'] {
  const index = tokens.findLastIndex(({ word }) => word === 'as');
  const after = index > 0 ? tokens.slice(index + 1) : [];
  const match = matchName(
    after.map(({ word }) => word),
    played,
  );
  return match?.length === after.length
    ? { start: after[0]?.start ?? 0, end: after.at(-1)?.end ?? 0, fits: match.fits }
    : undefined;
}

/** The GM may act for anybody, but a selected character of the GM's own comes before whoever has the turn. */
function usualActor(view: View, played: Named[], selected: string | undefined): Named | undefined {
  const ids = [view.combat?.turn, selected];
  const isNpc = (id: string | undefined): boolean => id !== undefined && view.characters[id]?.player === undefined;
  const preferred = view.me.seat === GM ? [...ids.toReversed().filter(isNpc), ...ids.toReversed()] : ids;
  const [actor] = preferred.flatMap((id) => played.filter((one) => one.id === id));
  return actor ?? (played.length === 1 ? played[0] : undefined);
}

/** The line with a plain slash first, however it was typed. */
export function plainLine(text: string): string {
  const typed = afterSlash(text);
  return typed === undefined ? text : `/${typed}`;
}

/** Who acts: whoever the line names with "as", or else the usual one. */
export function* address(table: EngineTable, view: View, text: string, selected: string | undefined): Work<Addressed> {
  // Making the view may have taken a while.
  yield;
  const played = commandableIn(view);
  const named = namedActor(tokensOf(text), played);
  const actor = named?.fits[0] ?? usualActor(view, played, selected);
  const line = named ? text.slice(0, named.start).replace(/\s+\S+\s*$/, '') : text;
  const doubt = named && named.fits.length > 1 ? named : undefined;
  const vocabulary = yield* vocabularyOf(table, view, actor);
  yield;
  return { line, closing: text.slice(line.length), vocabulary, doubt };
}

/** `view` is the seat's own. Nothing is sent: the client sends the command that comes back. */
export function* interpret(table: EngineTable, view: View, typed: string, selected?: string): Work<Meaning> {
  const text = plainLine(typed);
  if (afterSlash(text) !== undefined && !isAction(text)) return readChat(text, view, selected);
  const { line, closing, vocabulary, doubt } = yield* address(table, view, text, selected);
  if (doubt) return whichOf(text, doubt, commandableIn(view));
  const meaning = meaningOf(line, vocabulary);
  if (meaning.kind !== 'question') return meaning;
  return { ...meaning, options: meaning.options.map((option) => ({ ...option, text: option.text + closing })) };
}
