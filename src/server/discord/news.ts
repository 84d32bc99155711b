// Turns what has happened at a table into messages. It reads only the version of the log that the party has as a whole.
import { seatOfSide } from '../../engine/perception/viewer.ts';
import { PARTY } from '../../engine/state/kinds.ts';
import { type Entry, logEntryOf } from '../../engine/state/log.ts';
import { inSlices } from '../../store/slices.ts';
import { MARKUP } from '../../text/log/markup.ts';
import { DISCORD_LENGTH, transcribe } from '../../text/log/transcript.ts';
import type { DiscordTrouble } from '../base/protocol.ts';
import type { Room } from '../tables/room.ts';
import { awaitedFrom } from './awaited.ts';
import type { Message } from './webhook.ts';

/** More turns than this are a backlog, and are packed into as few messages as hold them. */
const SEPARATE_TURNS = 8;
const CHARACTERS_A_LOOK = 40_000;

/** How far a table's posting has come. It is stored as JSON. */
export interface Progress {
  /** The last commit that has been made into messages. */
  cursor: number;
  /** Each leaves once Discord has it. */
  outbox: Message[];
  /** By seat: what it is awaited for, since when it has been away, and whether it has been mentioned. */
  awaited: Record<string, { key: string; awaySince?: number; mentioned?: true }>;
  /** Where the table was opened when the webhook was given, for a server that does not know its own address. */
  origin?: string;
  failures: number;
  trouble?: DiscordTrouble;
  postedAt?: number;
}

interface News extends Pick<Progress, 'cursor' | 'outbox' | 'awaited'> {
  seen: number;
  /** When to look again, even if nothing more happens. */
  wakeAt: number | undefined;
}

type Told = Entry & { seq: number };

function titleOf({ table }: Room): string {
  const { bold, text } = MARKUP.markdown;
  return bold(text(table.situation().settings.name));
}

export function greeting(room: Room): Message {
  return { content: `${titleOf(room)} will post here what the whole party sees.` };
}

async function toldAfter(room: Room, cursor: number, head: number): Promise<{ told: Told[]; seen: number }> {
  const told: Told[] = [];
  let characters = 0;
  for await (const { account, undone } of room.host.store.commits.accounts(room.id, cursor + 1, head)) {
    const entry = logEntryOf(account, [seatOfSide(PARTY)], undone);
    if (!entry) continue;
    told.push({ ...entry, seq: account.seq });
    characters += entry.text.length;
    if (characters > CHARACTERS_A_LOOK) return { told, seen: account.seq };
  }
  return { told, seen: head };
}

/** A turn's last entry also says whose is next. The last of the list is the turn that is still open, and may be empty. */
function inTurns(told: readonly Told[]): Told[][] {
  const turns: Told[][] = [[]];
  for (const entry of told) {
    turns.at(-1)?.push(entry);
    if (entry.lines.some(({ kind }) => kind === 'turn')) turns.push([]);
  }
  return turns;
}

async function messagesOf(turns: Told[][]): Promise<Message[]> {
  const parts: string[] = [];
  for (const entries of turns.length > SEPARATE_TURNS ? [turns.flat()] : turns)
    parts.push(...(await inSlices(transcribe(entries, undefined, 'markdown', DISCORD_LENGTH))));
  return parts.filter(Boolean).map((content) => ({ content }));
}

/** A seat must be away for a while first: it may only be reloading, or be on a server not yet heard from. */
function mentionsDue(
  room: Room,
  users: Map<string, string>,
  before: Progress['awaited'],
  now: number,
  link: string | undefined,
): { awaited: Progress['awaited']; mentions: Message[] } {
  const awaited: Progress['awaited'] = {};
  const mentions: Message[] = [];
  for (const [seat, user] of users) {
    const { key, what } = awaitedFrom(room.table.situation(), seat) ?? {};
    if (key === undefined) continue;
    const { mentioned, awaySince = now } = before[seat]?.key === key ? before[seat] : {};
    if (mentioned) awaited[seat] = { key, mentioned };
    else if (room.broadcaster.online.includes(seat)) awaited[seat] = { key };
    else if (now - awaySince < room.host.limits.discordAwayMs) awaited[seat] = { key, awaySince };
    else {
      awaited[seat] = { key, mentioned: true };
      const call = what === 'turn' ? 'it is your turn' : 'a decision is waiting for you';
      mentions.push({ content: `<@${user}>, ${call} at ${titleOf(room)}.${link ? ` ${link}` : ''}`, user });
    }
  }
  return { awaited, mentions };
}

export async function newsOf(room: Room, progress: Progress, now: number, link: string | undefined): Promise<News> {
  const { store, limits } = room.host;
  const users = await store.discord.users(room.id);
  const head = room.table.seq;
  const { awaited, mentions } = mentionsDue(room, users, progress.awaited, now, link);
  const quietMs = room.table.situation().combat ? limits.discordQuietTurnMs : limits.discordQuietMs;
  const { told, seen } = await toldAfter(room, progress.cursor, head);
  // Nobody is called before the channel has been told what led up to it.
  if (seen < head)
    return { cursor: seen, seen, outbox: await messagesOf([told]), awaited: progress.awaited, wakeAt: now };

  const turns = inTurns(told);
  const [first, last] = [turns.at(-1)?.[0], turns.at(-1)?.at(-1)];
  const postAt = first && last ? Math.min(last.at + quietMs, first.at + limits.discordHoldMs) : now;
  const held = postAt > now && mentions.length === 0 ? turns.pop()?.[0] : undefined;
  const wakes = Object.values(awaited).flatMap(({ mentioned, awaySince = now }) =>
    mentioned ? [] : awaySince + limits.discordAwayMs,
  );
  if (held) wakes.push(postAt);
  return {
    cursor: held ? held.seq - 1 : seen,
    seen,
    outbox: [...(await messagesOf(turns)), ...mentions],
    awaited,
    wakeAt: wakes.length > 0 ? Math.min(...wakes) : undefined,
  };
}
