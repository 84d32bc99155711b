// The log as it is stored and read. Each audience's version is written once, with the commit.
import type { Cell } from '../board/index.ts';
import type { Change } from './records.ts';

/** It stays in the breakdown even when it does not count. */
export interface Modifier {
  label: string;
  value: number;
  /** Why it does not count. */
  ignored?: string;
}

/** Of another side's roll a player is told `who`, `label`, `total` and the verdict. */
export interface ShownRoll {
  who?: string;
  label: string;
  expression?: string;
  dice?: { sides: number; face: number; kept: boolean }[];
  /** How the dice were read, such as `2d20kh1 [14, (3)]`. */
  working?: string;
  modifiers?: Modifier[];
  total: number;
  against?: number;
  verdict?: string;
  success?: boolean;
  /** The faces were typed in. */
  real?: boolean;
}

export interface Line {
  /** The whole line in words, a roll's arithmetic included. */
  text: string;
  /** `title` heads a card; `turn` and `round` begin one. */
  kind?: 'title' | 'turn' | 'round' | 'ruling';
  rule?: string;
  /** Lines that share a row concern one target, and this is its name. */
  row?: string;
  roll?: ShownRoll;
  /** For the board to show on a token. */
  show?: { character: string; hp?: number; path?: Cell[] };
}

export type EntryKind = 'action' | 'chat' | 'whisper' | 'notice';

/** One audience's version of a commit. Audiences are `gm`, `seat:ID` and `side:NAME`. */
export interface Told {
  to: string[];
  kind: EntryKind;
  lines: Line[];
  /** It was cancelled before it ended. */
  cancelled?: boolean;
}

export interface Commit {
  seq: number;
  /** Random, so that a seat cannot count the commits that it was not told of. */
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  seat: string;
  /** The seat's name at the time. */
  by: string;
  type: string;
  changes: Change[];
  told: Told[];
  /** The commit that this one reverses. */
  undoes?: { seq: number; id: string };
}

/** A commit as one seat reads it. */
export interface Entry {
  id: string;
  at: number;
  seat: string;
  by: string;
  kind: EntryKind;
  text: string;
  lines: Line[];
  undone?: boolean;
  /** The id of the entry that this one strikes out. */
  undoes?: string;
}

/** The version for the first of `audiences` that was told anything. */
export function toldTo(told: readonly Told[], audiences: readonly string[]): Told | undefined {
  for (const audience of audiences) {
    const version = told.find(({ to }) => to.includes(audience));
    if (version) return version;
  }
  return undefined;
}

/** `audiences` are a viewer's; `undone` says that a later commit reversed this one. */
export function entryOf(
  commit: Omit<Commit, 'changes'>,
  audiences: readonly string[],
  undone = false,
): Entry | undefined {
  const told = toldTo(commit.told, audiences);
  if (!told) return undefined;
  const { kind, lines } = told;
  const said = lines.map((line) => line.text).join('\n');
  const spoken = kind === 'chat' || kind === 'whisper';
  const { id, at, seat, by } = commit;
  const entry: Entry = { id, at, seat, by, kind, text: spoken ? `${by}: ${said}` : said, lines };
  if (undone || told.cancelled) entry.undone = true;
  if (commit.undoes) entry.undoes = commit.undoes.id;
  return entry;
}
