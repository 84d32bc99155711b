// The log as a forum post or a chat message.

import { mapInSteps, type Work } from '../../engine/base/work.ts';
import type { Entry } from '../../engine/state/log.ts';
import type { Line } from '../../engine/state/schemas/lines.ts';
import type { CharacterView, View } from '../../engine/view/types.ts';
import { whereIn } from '../../engine/view/where.ts';
import { type Format, MARKUP, type Markup } from './markup.ts';

export type Span = 'turn' | 'round' | 'all';

/** The most that one Discord message holds. */
export const DISCORD_LENGTH = 2_000;

/**
 * The latest turn or round in which anything happened. A turn's heading is told with the end of the one before,
 * so the cut falls inside an entry.
 */
export function spanOf(entries: readonly Entry[], span: Span): readonly Entry[] {
  if (span === 'all') return entries;
  let happened = false;
  for (let index = entries.length - 1; index >= 0; index--) {
    const entry = entries[index] as Entry;
    const start = entry.undone ? -1 : entry.lines.findLastIndex(({ kind }) => kind === span);
    if (start >= 0 && happened) return [{ ...entry, lines: entry.lines.slice(start) }, ...entries.slice(index + 1)];
    happened ||=
      entry.kind === 'action' && !entry.undone && entry.lines.some(({ kind }) => kind !== 'turn' && kind !== 'round');
  }
  return entries;
}

/** Long lines are broken at a space, so that most fit a message with their markup. */
const PIECE = /.{1,700}(?=\s|$)|.{1,700}/gu;

/** Escaping can treble a text, so a piece that has grown past `limit` is halved until it fits. */
function fitted(piece: string, dress: (text: string) => string, limit: number): string[] {
  const whole = dress(piece);
  if (whole.length <= limit || piece.length <= 2) return [whole];
  const characters = [...piece];
  const middle = characters.length >> 1;
  const space = characters.lastIndexOf(' ', middle);
  const cut = space > middle / 2 ? space : middle;
  return [characters.slice(0, cut), characters.slice(cut)].flatMap((half) => fitted(half.join(''), dress, limit));
}

function piecesOf(text: string, markup: Markup, dress: (safe: string) => string, limit: number): string[] {
  const dressed = (piece: string): string => {
    const safe = markup.text(piece).trim();
    return safe && dress(safe);
  };
  return (text.match(PIECE) ?? []).flatMap((piece) => fitted(piece, dressed, limit)).filter(Boolean);
}

/** A name in Arabic or Hebrew is set apart, or it would change places with what follows it. */
function heading(name: string, markup: Markup): string {
  const safe = markup.text(name);
  return markup.bold(/[\u0590-\u08ff]/.test(name) ? `\u2068${safe}\u2069:` : `${safe}:`);
}

function* linesOf({ kind, by, lines, undone }: Entry, markup: Markup, limit: number): Work<string[]> {
  const author = heading(by, markup);
  const isFreeRoll = (line: Line | undefined): boolean => line?.roll !== undefined && line.roll.who === undefined;
  const dress = (line: Line, text: string): string => {
    // Each line names its speaker, so that nobody can type what looks like a roll. So does a roll for no character.
    if (kind === 'chat' || kind === 'whisper') return `${author} ${text}`;
    if (isFreeRoll(lines[0]) && isFreeRoll(line)) return `${markup.italic(`${markup.text(by)} rolls`)} ${text}`;
    if (line.kind === 'ruling' || line.kind === 'why' || kind === 'notice') return markup.italic(text);
    return line.kind && line.kind !== 'story' ? markup.bold(text) : text;
  };
  const pieces = yield* mapInSteps(lines, (line) =>
    piecesOf(line.text, markup, (text) => (undone ? markup.struck(dress(line, text)) : dress(line, text)), limit),
  );
  return pieces.flat();
}

function statusOf(character: CharacterView, markup: Markup, limit: number): string[] {
  const { name, hp, maxHp, health, conditions, roundsLeft } = character;
  const timed = conditions.map((one) =>
    roundsLeft && Object.hasOwn(roundsLeft, one) ? `${one} (${roundsLeft[one]} more)` : one,
  );
  const state = [hp === undefined ? health : `${hp}/${maxHp}`, ...timed].join(', ');
  return piecesOf(state, markup, (text) => `${heading(name, markup)} ${text}`, limit);
}

function* statusBlock(view: View, markup: Markup, limit: number): Work<string[]> {
  const { characters, combat, order } = view;
  const ids = new Set([...order.map(({ id }) => id), ...Object.keys(characters)]);
  const present = [...ids].flatMap((id) => characters[id] ?? []).filter((one) => whereIn(view, one) === view.me.scene);
  const turn = combat?.turn === undefined ? undefined : characters[combat.turn]?.name;
  const title = combat ? `Status in round ${combat.round}${turn ? `, ${turn} to act` : ''}` : 'Status';
  const states = yield* mapInSteps(present, (one) => statusOf(one, markup, limit));
  return present.length ? [markup.bold(markup.text(title)), ...states.flat()] : [];
}

/**
 * `entries` and `view` must be those of one and the same audience. With no `view` there is no status block. With `limit`,
 * the text comes in parts no longer.
 */
export function* transcribe(
  entries: readonly Entry[],
  view: View | undefined,
  format: Format,
  limit = Infinity,
): Work<string[]> {
  const markup = MARKUP[format];
  const blocks: string[][] = [];
  for (const entry of entries) blocks.push(yield* linesOf(entry, markup, limit));
  if (view) blocks.push(yield* statusBlock(view, markup, limit));
  const parts: string[] = [];
  let part = '';
  for (const lines of blocks) {
    yield;
    // An entry stays in one part where it can.
    const pieces = lines.join(markup.newline).length > limit ? lines : [lines.join(markup.newline)];
    for (const [index, piece] of pieces.entries()) {
      if (piece === '') continue;
      const gap = index === 0 ? '\n\n' : markup.newline;
      if (part !== '' && part.length + gap.length + piece.length > limit) {
        parts.push(part);
        part = '';
      }
      part = part === '' ? piece : part + gap + piece;
    }
  }
  return [...parts, part];
}
