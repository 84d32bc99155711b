// The GM's own typed commands. Damage and conditions take one name, and all the rest of the line is their subject.
import { DiceError, parseDice } from '../../dice/internal.ts';
import { fold } from '../../engine/base/names.ts';
import { narrowed } from '../../engine/base/slash.ts';
import type { Command, Input } from '../../engine/ruleset/description.ts';
import { matchName, type NameMatch } from './names.ts';
import { FILLERS, isUnsigned, matchWhole, phraseOf, type Token, tokensOf } from './phrases.ts';
import type { Named, Reading, Typable } from './vocabulary.ts';

export interface GmWords {
  characters: Named[];
  /** The game's conditions, by id. */
  conditions: Record<string, { name: string }>;
  damageTypes(): string[];
}

const TARGET: Input = { field: 'target', label: 'Target', kind: 'character', among: 'anyone' };
const AMOUNT: Input = { field: 'amount', label: 'Amount', kind: 'dice' };
const CONDITION: Input = { field: 'add', label: 'Condition', kind: 'text' };
const ROUNDS: Input = { field: 'rounds', label: 'Rounds', kind: 'number', min: 1, max: 999, optional: true };

const ONE_AT_A_TIME = 'Name one character at a time.';
/** Words of a condition may be parts of names by chance, but not this many. */
const MOST_NAMES = 5;

/** `sure` says that the subject is one that the table knows, which settles where the name was. */
type Subject = Partial<Reading> & { sure?: boolean };
type SubjectReader = (rest: string, target: Named) => Subject;

/** The line without a name and the small word that leads to it. */
function without(tokens: Token[], text: string, from: number, { length }: NameMatch): string {
  let first = from;
  while (FILLERS.has(tokens[first - 1]?.word ?? '')) first--;
  const before = text.slice(0, tokens[first]?.start).replace(/^\W*[a-z]+/i, '');
  const after = text.slice(tokens[from + length - 1]?.end).replace(/^[\s,:]+/, '');
  return narrowed(`${before.trim().replace(/[,:]$/, '')} ${after}`).trim();
}

/** Tries the name at each place in the line, and keeps the reading that makes the most sense. */
function aroundName(characters: Named[], readSubject: SubjectReader): NonNullable<Typable['read']> {
  return (tokens, text) => {
    const typed = tokens.map(({ word }) => word);
    let best: { score: number; reading: Partial<Reading> } | undefined;
    for (let from = 0, tried = 0; from < tokens.length; from++) {
      const match = matchName(typed.slice(from), characters);
      const target = match?.fits[0];
      if (!match || !target || (!match.whole && isUnsigned(typed[from]))) continue;
      if (++tried > MOST_NAMES) return { fault: ONE_AT_A_TIME };
      const { sure, ...subject } = readSubject(without(tokens, text, from, match), target);
      const score =
        (sure ? 3 : 0) + match.length * 4 + (match.whole ? 2 : 0) - (FILLERS.has(typed[from] ?? '') ? 3 : 0);
      const [start = 0, end = 0] = [tokens[from]?.start, tokens[from + match.length - 1]?.end];
      const doubt = match.fits.length > 1 ? { start, end, fits: match.fits } : undefined;
      if (!best || score > best.score) best = { score, reading: { ...subject, doubt } };
      from += match.length - 1;
    }
    // With no name found, a word that could have been one is the likeliest mistake.
    const unknown = tokens.find(({ word }) => !FILLERS.has(word) && /^\p{L}{2}/u.test(word));
    const fault = unknown && `Nobody here is named in “${text.slice(tokens[0]?.start).trim()}”.`;
    return best?.reading ?? { missing: TARGET, fault };
  };
}

function secondName(words: string, characters: Named[]): Subject | undefined {
  const typed = tokensOf(words).map(({ word }) => word);
  // In "grabbed by Aki" the name is a part of the condition.
  const isTarget = (from: number): boolean =>
    ![typed[from], typed[from - 1]].some((word = '') => word !== 'and' && FILLERS.has(word));
  const names = characters.map(({ name }) => phraseOf(name));
  const named = typed.some((_, from) => {
    const rest = typed.slice(from);
    return isTarget(from) && names.some((name) => matchWhole(rest, name) > 0);
  });
  return named ? { fault: ONE_AT_A_TIME } : undefined;
}

function amountReader(type: 'damage' | 'heal', { characters, damageTypes }: GmWords): SubjectReader {
  return (rest, { id: target }) => {
    const written = rest.replace(/^(?:for|by|with)\s+/i, '').replace(/\s+(?:hp|damage|dmg|points?)$/i, '');
    if (!written) return { missing: AMOUNT };
    if (/^[-−–]/.test(written))
      return { fault: 'An amount is not negative: /damage takes away, and /restore gives back.' };
    let comment: string | undefined;
    try {
      comment = written.includes('#') ? undefined : parseDice(written).comment;
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      return secondName(written, characters) ?? { fault: `“${written}” is not an amount. ${error.message}` };
    }
    const damageType =
      comment && type === 'damage' ? damageTypes().find((one) => fold(one) === fold(comment)) : undefined;
    if (comment && !damageType) {
      const fault = `“${comment}” is no character${type === 'damage' ? ', and no kind of damage at this table' : ''}.`;
      return secondName(comment, characters) ?? { fault };
    }
    const amount = (comment && written.endsWith(comment) ? written.slice(0, -comment.length) : written).trim();
    const command = { type, target, amount: isUnsigned(amount) ? Number(amount) : amount };
    return { command: damageType ? { ...command, damageType } : command, sure: true };
  };
}

const COUNT_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const IN_ROUNDS = new RegExp(
  String.raw`(?:^|[\s,]+)\(?(?:for\s+)?(?:(?:(\d+)|(a|${COUNT_WORDS.join('|')})\s)\s*(?:rounds?|rnds?|rds?|r|turns?)\b|(?:rounds\s+)?(\d+)(?=\)?$))\)?`,
  'i',
);
const OTHER_DURATION =
  /(?:\b(?:for|until|till)\s.*|(?<![\p{L}\d-])(?:\d|(?:an?\s+|one\s+)?(?:second|minute|hour|day|round|turn)s?$).*)/iu;

function addingReader({ characters, conditions }: GmWords): SubjectReader {
  const known = (name: string): string | undefined =>
    Object.entries(conditions).find(([id, one]) => [id, one.name].some((each) => fold(each) === fold(name)))?.[0];
  return (rest, { id: target }) => {
    const [timing = '', digits, word = '', bare] = (!known(rest) && IN_ROUNDS.exec(rest)) || [];
    const rounds = timing
      ? Number(digits ?? bare ?? Math.max(1, COUNT_WORDS.indexOf(word.toLowerCase()) + 1))
      : undefined;
    const names = rest
      .replace(timing, '')
      .trim()
      .replace(/^is\s+/i, '')
      .split(/\s*,\s*(?:and\s+)?|\s+and\s+/i)
      .filter(Boolean);
    const custom = names.filter((name) => !known(name)).join(', ');
    const [duration] = OTHER_DURATION.exec(custom) ?? [];
    if (duration || rounds === 0) {
      return {
        fault: `“${duration ?? timing.trim()}” is not a number of rounds. Write “3 rounds”, or nothing for a condition that lasts until it is cleared.`,
      };
    }
    const commands = names.map((name): Command => ({ type: 'condition', target, add: known(name) ?? name, rounds }));
    const [only] = commands;
    if (!only) return { missing: CONDITION };
    const command = commands.length > 1 ? { type: 'batch', commands } : only;
    return secondName(custom, characters) ?? { command, sure: custom === '' };
  };
}

const clearingReader: SubjectReader = (rest, { id: target, name, conditions = [] }) => {
  const options = conditions.map((value) => ({ value, label: value }));
  if (!rest && options.length === 0) return { fault: `${name} has no condition.` };
  if (!rest) return { missing: { field: 'remove', label: 'Condition', kind: 'choice', options } };
  const key = fold(rest);
  const begun = conditions.filter((one) => key.length > 2 && fold(one).startsWith(key));
  const had = begun.length === 1 ? begun[0] : begun.find((one) => fold(one) === key);
  // It may yet be the name of one that the character has, which the table knows. If not, the table says what they have.
  return { command: { type: 'condition', target, remove: had ?? rest }, sure: had !== undefined };
};

export function plainOffer(verb: string, label: string, type: string, inputs: Input[] = []): Typable {
  return { verb, label, command: { type }, inputs };
}

export function gmOffers(words: GmWords): Typable[] {
  const reading = (offer: Typable, subject: SubjectReader): Typable => ({
    ...offer,
    read: aroundName(words.characters, subject),
  });
  return [
    plainOffer('fight', 'Start combat', 'start-combat'),
    plainOffer('next', 'End the current turn', 'end-turn'),
    plainOffer('peace', 'End combat', 'end-combat'),
    plainOffer('cut', 'End the scene', 'end-scene'),
    plainOffer('wait', 'Pass a round', 'pass-round'),
    reading(plainOffer('damage', 'Deal damage', 'damage', [AMOUNT, TARGET]), amountReader('damage', words)),
    reading(plainOffer('restore', 'Heal', 'heal', [AMOUNT, TARGET]), amountReader('heal', words)),
    reading(plainOffer('condition', 'Add a condition', 'condition', [TARGET, CONDITION, ROUNDS]), addingReader(words)),
    reading(plainOffer('clear', 'Remove a condition', 'condition', [TARGET, CONDITION]), clearingReader),
  ];
}
