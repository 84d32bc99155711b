// Reads the words after a verb as one offer's noun and inputs.

import { isPlaced, nearestCells } from '../../board/index.ts';
import { type Json, withPath } from '../../engine/base/json.ts';
import type { Input } from '../../engine/ruleset/description.ts';
import { matchName } from './names.ts';
import { FILLERS, isUnsigned, matchPart, matchWhole, numberOf, phraseOf, type Token } from './phrases.ts';
import { matchPlace, nearSideOf } from './places.ts';
import type { Named, Reading, Typable, Vocabulary } from './vocabulary.ts';

/** One way to read the next words. */
interface Sense {
  length: number;
  take(): void;
}

/** An optional count of a few, such as advantage. It is never given without its name, and its name alone means 1. */
function isTally(input: Input): boolean {
  return input.kind === 'number' && input.optional === true && input.min === 0 && input.max <= 10;
}

class Reader {
  private fault: string | undefined;
  /** A small word that is somebody's name, such as An, is read as that name wherever it stands. */
  private readonly namesFirst: boolean;
  private readonly offer: Typable;
  private readonly vocabulary: Vocabulary;
  private readonly values = new Map<Input, unknown>();
  private readonly aimedAt: Named[] = [];
  private nounFit: number;
  private doubt: Reading['doubt'];

  constructor(offer: Typable, vocabulary: Vocabulary, namesFirst: boolean) {
    this.namesFirst = namesFirst;
    this.offer = offer;
    this.vocabulary = vocabulary;
    this.nounFit = offer.noun === undefined ? 2 : 0;
  }

  /** The first input of these kinds that is still empty, plain ones before advanced ones. */
  private empty(...kinds: Input['kind'][]): Input | undefined {
    const open = this.offer.inputs.filter((input) => kinds.includes(input.kind) && !this.values.has(input));
    return open.find(({ advanced }) => !advanced) ?? open[0];
  }

  private giving(input: Input | undefined, length: number, value: unknown): Sense[] {
    return input && length ? [{ length, take: () => this.values.set(input, value) }] : [];
  }

  private adding(input: Input, value: Json): void {
    this.values.set(input, [...((this.values.get(input) as Json[] | undefined) ?? []), value]);
  }

  private nounSenses(typed: string[], match: typeof matchWhole): Sense[] {
    if (this.nounFit > 0) return [];
    const length = Math.max(
      match(typed, phraseOf(this.offer.noun ?? '')),
      matchWhole(typed, phraseOf(this.offer.label)),
    );
    const take = (): void => {
      this.nounFit = match === matchWhole ? 2 : 1;
    };
    return [{ length, take }];
  }

  /** `dc 15`, `2 rounds`, `run`. */
  private labelledSenses(typed: string[]): Sense[] {
    return this.offer.inputs.flatMap((input) => {
      const named = (words: string[]): number =>
        Math.max(...[input.label, input.field].map((name) => matchWhole(words, phraseOf(name))));
      const length = named(typed);
      if (input.kind === 'toggle') return this.giving(input, length, true);
      if (input.kind !== 'number' && input.kind !== 'numbers') return [];
      const value = (number: number): Json => (input.kind === 'number' ? number : [number]);
      const [leading, following] = [numberOf(typed[0]), numberOf(typed[length])];
      const counts = isTally(input);
      if (length && following !== undefined && (!counts || isUnsigned(typed[length])))
        return this.giving(input, length + 1, value(following));
      if (counts && (length || matchPart(typed, phraseOf(input.label)))) return this.giving(input, length || 1, 1);
      const after =
        leading !== undefined && !this.values.has(input) && (!counts || isUnsigned(typed[0]))
          ? named(typed.slice(1))
          : 0;
      // In `3 dc 15` the label belongs to the number after it.
      return this.giving(input, after && !isUnsigned(typed[after + 1]) ? after + 1 : 0, value(leading ?? 0));
    });
  }

  private choiceSenses(typed: string[], match: typeof matchWhole): Sense[] {
    return this.offer.inputs.flatMap((input) => {
      if (input.kind !== 'choices' && (input.kind !== 'choice' || this.values.has(input))) return [];
      const senses = input.options.map(({ label, value }) => ({
        length: Math.max(
          match(typed, phraseOf(label)),
          typeof value === 'string' ? matchWhole(typed, phraseOf(value)) : 0,
        ),
        take: () => (input.kind === 'choice' ? this.values.set(input, value) : this.adding(input, value)),
      }));
      // A part that fits two options means neither.
      const longest = Math.max(...senses.map(({ length }) => length));
      return match === matchPart && senses.filter(({ length }) => length === longest).length > 1 ? [] : senses;
    });
  }

  private placeSenses(typed: string[]): Sense[] {
    const place = matchPlace(typed, this.vocabulary);
    const input = this.empty('cell', 'area');
    if (!place || !input) return [];
    const take = (): void => {
      this.values.set(input, place.cell);
      this.fault ??= place.fault;
    };
    return [{ length: place.length, take }];
  }

  private nameSenses(tokens: Token[], typed: string[]): Sense[] {
    const { actor, characters } = this.vocabulary;
    const input =
      this.empty('character') ??
      this.offer.inputs.find(({ kind }) => kind === 'characters' || kind === 'area') ??
      this.empty('cell');
    if (!input) return [];
    const named = matchName(typed, characters);
    const self = actor && !named?.whole && ['me', 'myself', 'self'].includes(typed[0] ?? '');
    const match = self ? { length: 1, fits: [actor] } : named;
    const [first] = match?.fits ?? [];
    if (!match || !first) return [];
    const take = (): void => {
      if (match.fits.length > 1)
        this.doubt ??= { start: tokens[0]?.start ?? 0, end: tokens[match.length - 1]?.end ?? 0, fits: match.fits };
      if (input.kind === 'character') this.values.set(input, first.id);
      else if (input.kind === 'characters') this.adding(input, first.id);
      else if (input.kind === 'area') this.aimedAt.push(first);
      else if (isPlaced(first) && isPlaced(actor)) this.values.set(input, nearSideOf(first, actor));
    };
    return [{ length: match.length, take }];
  }

  /** A number with a sign is a modifier. One with none is the plain number that the offer asks for, if that is clear. */
  private numberSenses([word]: string[]): Sense[] {
    const number = numberOf(word);
    if (number === undefined) return [];
    const numbers = this.offer.inputs.filter((input) => input.kind === 'number');
    if (!isUnsigned(word)) {
      const modifier = numbers.find(({ min }) => min < 0);
      return this.giving(modifier, 1, Number((modifier && this.values.get(modifier)) ?? 0) + number);
    }
    const plain = numbers.filter((input) => !input.advanced && !isTally(input));
    return this.giving(
      plain.find((input) => !this.values.has(input)),
      1,
      number,
    );
  }

  private fillerSenses([word = '', next]: string[], named: boolean): Sense[] {
    const mayBeName = this.namesFirst || next === undefined || next === 'and' || !/^\p{L}/u.test(next);
    return FILLERS.has(word) && !(named && mayBeName) ? [{ length: 1, take: () => {} }] : [];
  }

  /** The longest reading of the next words wins, and among equals the first here. */
  private bestSense(tokens: Token[]): Sense | undefined {
    const typed = tokens.map(({ word }) => word);
    const names = this.nameSenses(tokens, typed);
    const senses = [
      ...this.nounSenses(typed, matchWhole),
      ...this.labelledSenses(typed),
      ...this.choiceSenses(typed, matchWhole),
      ...this.placeSenses(typed),
      ...this.fillerSenses(typed, names.length > 0),
      ...this.numberSenses(typed),
      ...names,
      ...this.nounSenses(typed, matchPart),
      ...this.choiceSenses(typed, matchPart),
    ];
    return senses.reduce<Sense | undefined>(
      (best, sense) => (sense.length > (best?.length ?? 0) ? sense : best),
      undefined,
    );
  }

  private finish(strays: Token[]): Reading {
    const { offer, aimedAt, nounFit, doubt, fault } = this;
    let { command } = offer;
    let missing: Input | undefined;
    for (const input of offer.inputs) {
      const value = this.values.get(input) ?? input.initial;
      const [only] = aimedAt;
      if (input.kind === 'area' && only) {
        const { actor } = this.vocabulary;
        const aimed = aimedAt.length === 1 && isPlaced(only) && isPlaced(actor);
        command = aimed
          ? withPath(command, input.field, nearestCells(actor, only)[1])
          : { ...command, targets: aimedAt.map(({ id }) => id) };
      } else if (value !== undefined) command = withPath(command, input.field, value);
      else if (!input.optional && input.kind !== 'toggle') missing ??= input;
    }
    return { offer, command, nounFit, strays, doubt, missing, fault };
  }

  read(tokens: Token[], text: string): Reading {
    const strays: Token[] = [];
    for (let index = 0; index < tokens.length; ) {
      const sense = this.bestSense(tokens.slice(index));
      sense?.take();
      if (!sense) strays.push(...tokens.slice(index, index + 1));
      index += sense?.length ?? 1;
    }
    const free = this.empty('text');
    // In `/use transformation as Pedlar`, "as" is no part of the name.
    const [first] = strays.length > 1 && strays[0]?.word === 'as' ? strays.slice(1) : strays;
    if (!free || !first) return this.finish(strays);
    // Where text is all that an offer takes, it keeps its small words.
    const whole = this.offer.inputs.length === 1 && this.offer.noun === undefined;
    this.values.set(free, whole ? text.slice(tokens[0]?.start) : text.slice(first.start, strays.at(-1)?.end));
    return this.finish([]);
  }
}

export function readAs(offer: Typable, tokens: Token[], text: string, vocabulary: Vocabulary): Reading {
  if (offer.read) return { offer, command: offer.command, nounFit: 2, strays: [], ...offer.read(tokens, text) };
  const reading = new Reader(offer, vocabulary, false).read(tokens, text);
  if (!reading.missing || !tokens.some(({ word }) => FILLERS.has(word))) return reading;
  const named = new Reader(offer, vocabulary, true).read(tokens, text);
  return named.missing || named.strays.length > reading.strays.length ? reading : named;
}
