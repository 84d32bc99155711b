// Reads the words after a verb as one offer's noun and inputs.

import { directionAway } from '../board/index.ts';
import type { Command, Input } from '../engine/description.ts';
import { type Json, withPath } from '../engine/json.ts';
import { matchName } from './names.ts';
import { FILLERS, isNumber, matchPart, matchWhole, phraseOf, type Token } from './phrases.ts';
import { matchPlace } from './places.ts';
import type { Named, Typable, Vocabulary } from './vocabulary.ts';

export interface Reading {
  offer: Typable;
  command: Command;
  /** 2: the whole noun was typed, or there is none. 1: a part of it. 0: none of it. */
  nounFit: number;
  /** Words that meant nothing. */
  strays: Token[];
  /** A name that fits several characters. */
  doubt?: { start: number; end: number; fits: Named[] };
  /** The first input that has no value and needs one. */
  missing?: Input;
}

/** One way to read the next words. */
interface Sense {
  length: number;
  take(): void;
}

class Reader {
  private readonly offer: Typable;
  private readonly vocabulary: Vocabulary;
  private readonly values = new Map<Input, unknown>();
  private readonly aimedAt: Named[] = [];
  private nounFit: number;
  private doubt: Reading['doubt'];

  constructor(offer: Typable, vocabulary: Vocabulary) {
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
      const value = (word: string | undefined): Json => (input.kind === 'number' ? Number(word) : [Number(word)]);
      if (length && isNumber(typed[length])) return this.giving(input, length + 1, value(typed[length]));
      const after = isNumber(typed[0]) && !this.values.has(input) ? named(typed.slice(1)) : 0;
      // In `3 dc 15` the label belongs to the number after it.
      return this.giving(input, after && !isNumber(typed[after + 1]) ? after + 1 : 0, value(typed[0]));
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
    return place ? this.giving(this.empty('cell', 'area'), place.length, place.cell) : [];
  }

  private nameSenses(tokens: Token[], typed: string[]): Sense[] {
    const { actor, characters } = this.vocabulary;
    const input =
      this.empty('character') ??
      this.offer.inputs.find(({ kind }) => kind === 'characters' || kind === 'area') ??
      this.empty('cell');
    const match =
      actor && ['me', 'myself', 'self'].includes(typed[0] ?? '')
        ? { length: 1, fits: [actor] }
        : matchName(typed, characters);
    const [first] = match?.fits ?? [];
    if (!input || !match || !first) return [];
    const take = (): void => {
      if (match.fits.length > 1)
        this.doubt ??= { start: tokens[0]?.start ?? 0, end: tokens[match.length - 1]?.end ?? 0, fits: match.fits };
      if (input.kind === 'character') this.values.set(input, first.id);
      else if (input.kind === 'characters') this.adding(input, first.id);
      else if (input.kind === 'area') this.aimedAt.push(first);
      else if (first.at && actor?.at) {
        // A place given by a name is the cell on the near side of that character.
        const [across, down] = directionAway(first.at, actor.at);
        this.values.set(input, [first.at[0] + across, first.at[1] + down]);
      }
    };
    return [{ length: match.length, take }];
  }

  private amountSenses([word = '']: string[]): Sense[] {
    if (isNumber(word)) return this.giving(this.empty('dice') ?? this.empty('number'), 1, Number(word));
    return /^\d*d\d/.test(word) ? this.giving(this.empty('dice'), 1, word) : [];
  }

  /** The longest reading of the next words wins, and among equals the first here. */
  private bestSense(tokens: Token[]): Sense | undefined {
    const typed = tokens.map(({ word }) => word);
    const senses = [
      ...this.nounSenses(typed, matchWhole),
      ...this.labelledSenses(typed),
      ...this.choiceSenses(typed, matchWhole),
      ...this.placeSenses(typed),
      ...(FILLERS.has(typed[0] ?? '') ? [{ length: 1, take: () => {} }] : []),
      ...this.amountSenses(typed),
      ...this.nameSenses(tokens, typed),
      ...this.nounSenses(typed, matchPart),
      ...this.choiceSenses(typed, matchPart),
    ];
    return senses.reduce<Sense | undefined>(
      (best, sense) => (sense.length > (best?.length ?? 0) ? sense : best),
      undefined,
    );
  }

  private finish(strays: Token[]): Reading {
    const { offer, aimedAt, nounFit, doubt } = this;
    let { command } = offer;
    let missing: Input | undefined;
    for (const input of offer.inputs) {
      const value = this.values.get(input) ?? input.initial;
      const [only] = aimedAt;
      if (input.kind === 'area' && only) {
        const aimed = aimedAt.length === 1 && only.at && this.vocabulary.actor?.at;
        command = aimed
          ? withPath(command, input.field, only.at)
          : { ...command, targets: aimedAt.map(({ id }) => id) };
      } else if (value !== undefined) command = withPath(command, input.field, value);
      else if (!input.optional && input.kind !== 'toggle') missing ??= input;
    }
    return { offer, command, nounFit, strays, doubt, missing };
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
    const [first] = strays;
    if (!free || !first) return this.finish(strays);
    // Where text is all that an offer takes, it keeps its small words.
    const whole = this.offer.inputs.length === 1 && this.offer.noun === undefined;
    this.values.set(free, whole ? text.slice(tokens[0]?.start) : text.slice(first.start, strays.at(-1)?.end));
    return this.finish([]);
  }
}

export function readAs(offer: Typable, tokens: Token[], text: string, vocabulary: Vocabulary): Reading {
  return new Reader(offer, vocabulary).read(tokens, text);
}
