// The log as a forum post or a chat message.
import type { Entry, Line } from '../engine/log.ts';
import type { CharacterView, View } from '../engine/view/types.ts';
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

/** Escaping can double a text, so pieces this long always fit a message with their markup. */
const PIECE = /.{1,700}(?=\s|$)|.{1,700}/gu;

function linesOf({ kind, by, lines, undone }: Entry, markup: Markup): string[] {
  const dress = ({ kind: lineKind }: Line, text: string): string => {
    // Each line names its speaker, so that nobody can type what looks like a roll.
    if (kind === 'chat' || kind === 'whisper') return `${markup.bold(`${markup.text(by)}:`)} ${text}`;
    if (lineKind === 'ruling' || kind === 'notice') return markup.italic(text);
    return lineKind ? markup.bold(text) : text;
  };
  return lines.flatMap((line) =>
    (line.text.match(PIECE) ?? [])
      .map((piece) => markup.text(piece).trim())
      .filter((text) => text !== '')
      .map((text) => (undone ? markup.struck(dress(line, text)) : dress(line, text))),
  );
}

function statusOf({ name, hp, maxHp, health, conditions, roundsLeft }: CharacterView, markup: Markup): string {
  const timed = conditions.map((one) =>
    roundsLeft && Object.hasOwn(roundsLeft, one) ? `${one} (${roundsLeft[one]} more)` : one,
  );
  const state = [hp === undefined ? health : `${hp}/${maxHp}`, ...timed].join(', ');
  return `${markup.bold(`${markup.text(name)}:`)} ${markup.text(state.slice(0, 600))}`;
}

function statusBlock({ characters, combat, order, table }: View, markup: Markup): string[] {
  const ids = new Set([...order.map(({ id }) => id), ...Object.keys(characters)]);
  const present = [...ids]
    .flatMap((id) => characters[id] ?? [])
    .filter(({ scene }) => scene === undefined || scene === table.scene);
  const turn = combat?.turn === undefined ? undefined : characters[combat.turn]?.name;
  const heading = combat ? `Status in round ${combat.round}${turn ? `, ${turn} to act` : ''}` : 'Status';
  return present.length ? [markup.bold(markup.text(heading)), ...present.map((one) => statusOf(one, markup))] : [];
}

/** `entries` and `view` must be those of one and the same audience. With `limit`, the text comes in parts no longer. */
export function transcriptOf(entries: readonly Entry[], view: View, format: Format, limit = Infinity): string[] {
  const markup = MARKUP[format];
  const blocks = [...entries.map((entry) => linesOf(entry, markup)), statusBlock(view, markup)];
  const parts: string[] = [];
  let part = '';
  for (const lines of blocks) {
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
