// Typed words, compared without regard to case, accents or punctuation.
import { fold } from '../../engine/base/names.ts';
import { narrowed } from '../../engine/base/slash.ts';

export interface Token {
  /** As it is compared. */
  word: string;
  /** Where it stands in the typed text. */
  start: number;
  end: number;
}

/** Begins the `-2` of `rat-2` or `spot-2`, which is a part of a name or else a penalty. */
const HYPHEN = '‐';

const TOKEN = new RegExp(
  [
    /(?<cell>-?\d+\s*,\s*-?\d+(?![\p{L}\d]))/u,
    /(?<hyphened>(?<=[\p{L}\p{N}])-\d+(?![\p{L}\d]))/u,
    /(?<number>(?:[+#-]\s*)?\d+(?:\.\d+)?(?=(?:ft|yd)?(?![\p{L}\d])))/u,
    /(?<letters>[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)/u,
    /\?{2,}|[^\s\p{P}\p{C}\p{M}]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

/** Words that may stand anywhere and mean nothing. */
export const FILLERS = new Set('a an the at on to with and against vs for from by x ft feet yd yards'.split(' '));

/** The whole number that a word is, with or without a sign. */
export function numberOf(word: string | undefined): number | undefined {
  const written = word?.replace(HYPHEN, '-') ?? '';
  return /^[+-]?\d{1,9}$/.test(written) ? Number(written) : undefined;
}

export function isUnsigned(word: string | undefined): boolean {
  return /^\d{1,9}$/.test(word ?? '');
}

export function tokensOf(text: string): Token[] {
  const plain = narrowed(text).replace(/[−–]/g, '-').replace(/[ʼʻ]/g, "'");
  return [...plain.matchAll(TOKEN)].map(({ 0: found, index, groups = {} }) => ({
    word: groups.letters ? fold(found) : groups.hyphened ? HYPHEN + found.slice(1) : found.replace(/\s/g, ''),
    start: index,
    end: index + found.length,
  }));
}

const phrases = new Map<string, readonly string[]>();

/** `withKunai`, `McTavish` and `move-silently` are two words each. Every name is asked for at each keystroke. */
export function phraseOf(text: string): readonly string[] {
  let phrase = phrases.get(text);
  if (!phrase) {
    if (phrases.size >= 10_000) phrases.clear();
    phrase = tokensOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).map(({ word }) => word.replace(HYPHEN, ''));
    phrases.set(text, phrase);
  }
  return phrase;
}

function isSame(typed: string, word: string): boolean {
  const gap = typed.length - word.length;
  if (gap === 1) return typed === `${word}s` || typed === HYPHEN + word;
  return gap === -1 ? `${typed}s` === word : typed === word;
}

/**
 * Follows typed words along a phrase from its word `from`. One typed word may run several together, as `mctavish` does.
 * Gives how many were typed, and where in the phrase they end.
 */
function follow(typed: readonly string[], phrase: readonly string[], from: number, part: boolean): [number, number] {
  let end = from;
  let length = 0;
  for (const word of typed) {
    let next = end;
    let joined = phrase[next++];
    while (joined !== undefined && next < phrase.length && word.length > joined.length && word.startsWith(joined)) {
      if (isSame(word, joined)) break;
      joined += phrase[next++];
    }
    if (joined === undefined || !(isSame(word, joined) || (part && word.length > 2 && joined.startsWith(word)))) break;
    end = next;
    length++;
  }
  return [length, end];
}

/** How many typed words make up all of `phrase`, if `typed` begins with it, and otherwise 0. */
export function matchWhole(typed: readonly string[], phrase: readonly string[]): number {
  const [length, end] = follow(typed, phrase, 0, false);
  return end === phrase.length ? length : 0;
}

/** How many of the first typed words are a run of the phrase's words, or beginnings of them. */
export function matchPart(typed: readonly string[], phrase: readonly string[]): number {
  let longest = 0;
  for (let from = 0; from < phrase.length; from++) {
    if (phrase[from]?.[0] === typed[0]?.[0]) longest = Math.max(longest, follow(typed, phrase, from, true)[0]);
  }
  return longest;
}

/** Whether each typed word begins a word of `text`, or all of it run together. */
export function begins(typed: readonly string[], text: string): boolean {
  const words = phraseOf(text);
  return typed.every((word) => words.some((whole) => whole.startsWith(word)) || words.join('').startsWith(word));
}
