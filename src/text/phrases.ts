// Typed words, compared without regard to case, accents or punctuation.

export interface Token {
  /** As it is compared. */
  word: string;
  /** Where it stands in the typed text. */
  start: number;
  end: number;
}

const TOKEN =
  /-?\d+\s*,\s*-?\d+|\d*d\d+(?:[+-]\d+(?:d\d+)?)*(?![\p{L}\p{N}])|(?<![\p{L}\p{N}])[+-]\d+|#\d+|[\p{L}\p{N}\p{M}]+|[^\s\p{P}]/giu;

/** Words that may stand anywhere and mean nothing. */
export const FILLERS = new Set('a an the at on to with and against vs for from by x ft feet yd yards'.split(' '));

export function isNumber(word: string | undefined): boolean {
  return /^[+-]?\d{1,9}$/.test(word ?? '');
}

/** Unlike a name's `fold`, it keeps the signs and commas of numbers. */
function comparable(word: string): string {
  return word
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\s]/g, '')
    .toLowerCase();
}

export function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: found, index }) => ({
    word: comparable(found),
    start: index,
    end: index + found.length,
  }));
}

/** `withKunai` and `move-silently` are two words each. */
export function phraseOf(text: string): string[] {
  return tokensOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).map(({ word }) => word);
}

function isSame(typed: string | undefined, word: string): boolean {
  return typed === word || typed === `${word}s` || `${typed}s` === word;
}

/** The length of `phrase` if `typed` begins with all of it, and otherwise 0. */
export function matchWhole(typed: readonly string[], phrase: readonly string[]): number {
  return phrase.every((word, index) => isSame(typed[index], word)) ? phrase.length : 0;
}

/** How many of the first typed words are a run of the phrase's words, or beginnings of them. */
export function matchPart(typed: readonly string[], phrase: readonly string[]): number {
  const fits = (word: string | undefined, whole: string | undefined): boolean =>
    word !== undefined && whole !== undefined && (isSame(word, whole) || (word.length > 2 && whole.startsWith(word)));
  let longest = 0;
  for (let from = 0; from < phrase.length; from++) {
    let length = 0;
    while (fits(typed[length], phrase[from + length])) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}
