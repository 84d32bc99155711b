// Whom a whisper is for. It is sent only to somebody named in full and beyond doubt; anything less gets a question.
import { fold } from '../../engine/base/names.ts';
import { narrowed } from '../../engine/base/slash.ts';
import type { View } from '../../engine/view/types.ts';
import type { Meaning } from './meaning.ts';

export type Company = Pick<View, 'seats' | 'characters'>;

interface Listener {
  seat: string;
  name: string;
}

/** A name in quotes or brackets, or before a comma or colon, ends there. */
const CLOSED_NAME = /^@?(?:["“„«「[][^"“”»」\]]*["“”»」\]]|[^,:、]*[,:、])/u;
const WORD = /[^\s\-,:、"“”„«»「」[\]]+/gu;

/** Word by word, so that "Sam I" is never Sami. A word with no letter, such as an emoji, stands for itself. */
function wordsOf(text: string): { key: string; typed: string; end: number }[] {
  return [...narrowed(text).matchAll(WORD)].map(({ 0: word, index }) => ({
    key: fold(word) || word,
    typed: word.normalize('NFC').toLowerCase(),
    end: index + word.length,
  }));
}

function listenersAt({ seats }: Company): Listener[] {
  return Object.entries(seats)
    .filter(([, { role }]) => role !== 'display')
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([seat, { name, role }]) =>
      [name, ...(role === 'gm' && fold(name) !== 'gm' ? ['GM'] : [])].map((one) => ({ seat, name: one })),
    );
}

/** Those whose whole name begins the text, the longest name alone, and the message after it. */
function named(text: string, listeners: Listener[]): { fits: Listener[]; message: string } {
  const all = wordsOf(text);
  const closed = wordsOf(CLOSED_NAME.exec(narrowed(text))?.[0] ?? text);
  const begin = (name: string, typed: typeof all, by: 'key' | 'typed'): number => {
    const words = wordsOf(name);
    return words.every((word, index) => word[by] === typed[index]?.[by]) ? words.length : 0;
  };
  // A name may hold a comma of its own.
  const lengthOf = ({ name }: Listener): number => begin(name, CLOSED_NAME.test(name) ? all : closed, 'key');
  const longest = Math.max(0, ...listeners.map(lengthOf));
  const fits = listeners.filter((one) => longest > 0 && lengthOf(one) === longest);
  const exact = fits.filter(({ name }) => begin(name, all, 'typed'));
  const message = text.slice(all[Math.max(longest, 1) - 1]?.end).replace(/^["“”»」\]]?[,:、，：]?\s*/u, '');
  return { fits: exact.length ? exact : fits, message };
}

function describe({ seats, characters }: Company, seat: string): string {
  if (seats[seat]?.role === 'gm') return 'runs the game';
  const played = Object.values(characters).filter(({ player }) => player === seat);
  return `plays ${played.map(({ name }) => name).join(', ') || 'nobody'}`;
}

/** `text` is what follows `/w`. */
export function readWhisper(text: string, company: Company): Meaning {
  const listeners = listenersAt(company);
  const { fits, message: rest } = named(text, listeners);
  const [number = '', place] = (fits.length > 1 && /^#(\d+)(?:\s+|$)/.exec(narrowed(rest))) || [];
  const picked = fits.length === 1 ? fits[0] : fits[Number(place) - 1];
  const message = picked ? rest.slice(number.length) : rest;
  if (picked && message) {
    return { kind: 'command', command: { type: 'say', to: [picked.seat], text: message }, label: 'Whisper' };
  }

  const first = wordsOf(text)[0]?.key ?? '';
  const near = (name: string): boolean => wordsOf(name).some(({ key }) => key.startsWith(first));
  const players = Object.values(company.characters).flatMap(({ name, player }) => (player && near(name) ? player : []));
  const likely = fits.length ? fits : listeners.filter(({ seat, name }) => near(name) || players.includes(seat));
  if (!message || likely.length === 0) {
    const names = [...new Set(listeners.map(({ name }) => name))].join(', ');
    return { kind: 'error', message: `Type /w, the name of someone at the table (${names}), and your message.` };
  }
  const options = likely.map((one) => {
    const namesakes = named(`"${one.name}"`, listeners).fits;
    const mark = namesakes.length > 1 ? ` #${namesakes.indexOf(one) + 1}` : '';
    return { text: `/w "${one.name}"${mark} ${message}`, label: one.name + mark, hint: describe(company, one.seat) };
  });
  return { kind: 'question', prompt: 'Whisper to whom?', options };
}
