// The log: commits as they are stored, and entries as a seat reads them.

import type { Change } from './kinds.ts';
import type { EntryKind, Line, LogVersion } from './schemas/lines.ts';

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
  told: LogVersion[];
  /** The commit that this one reverses, and any `earlier` ones of the same automatic turn. */
  undoes?: { seq: number; id: string; earlier?: number[] };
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
  /** The id of the entry that this one strikes out. If that one had struck out another, the other stands again. */
  undoes?: string;
  /** Earlier entries of the same automatic turn, which are struck out with it. */
  alsoUndoes?: string[];
}

/** The version for the first of `audiences` that was told anything. */
export function versionFor(told: readonly LogVersion[], audiences: readonly string[]): LogVersion | undefined {
  for (const audience of audiences) {
    const version = told.find(({ to }) => to.includes(audience));
    if (version) return version;
  }
  return undefined;
}

/** The commits that stand reversed, given those that reverse one, oldest first. An undo can itself be reversed. */
export function undoneAmong(commits: readonly Pick<Commit, 'seq' | 'undoes'>[]): Set<number> {
  const undone = new Set<number>();
  for (const { seq, undoes } of commits.toReversed()) {
    if (undoes && !undone.has(seq)) for (const one of [undoes.seq, ...(undoes.earlier ?? [])]) undone.add(one);
  }
  return undone;
}

/** `audiences` are a viewer's; `undone` says that a later commit reversed this one. */
export function logEntryOf(
  commit: Omit<Commit, 'changes'>,
  audiences: readonly string[],
  undone = false,
): Entry | undefined {
  const told = versionFor(commit.told, audiences);
  if (!told) return undefined;
  const { kind, lines } = told;
  const said = lines.map((line) => line.text).join('\n');
  const spoken = kind === 'chat' || kind === 'whisper';
  const { id, at, seat, by } = commit;
  const entry: Entry = { id, at, seat, by, kind, text: spoken ? `${by}: ${said}` : said, lines };
  if (undone || told.cancelled) entry.undone = true;
  if (commit.undoes) entry.undoes = commit.undoes.id;
  if (told.alsoUndoes) entry.alsoUndoes = told.alsoUndoes;
  return entry;
}
