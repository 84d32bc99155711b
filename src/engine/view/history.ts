// The `history` record: which commit each seat may reverse, and what it is called.

import { titleOf } from '../base/names.ts';
import { viewerOf } from '../perception/viewer.ts';
import { GM, type History, ONLY, type Pending, type StepName } from '../state/kinds.ts';
import { versionFor } from '../state/log.ts';
import type { Records } from '../state/records.ts';
import type { LogVersion } from '../state/schemas/lines.ts';

const LONGEST_LABEL = 80;
/** A history that was stored before commits were named in it. */
const UNNAMED: StepName = { id: 'earlier', label: 'The last action' };

export interface UndoStep {
  seq: number;
  name: StepName;
  /** The commits before it that are reversed with it, oldest first. */
  earlier?: readonly number[];
}

/** The automatic turn that a commit is part of, and what the GM's undo calls it. */
export interface PlayedTurn {
  turn: string;
  label: string;
}

/** What a commit is made from, as far as the history is concerned. */
export interface CommitFacts {
  seq: number;
  id: string;
  seat: string;
  type: string;
  told: readonly LogVersion[];
  playedTurn?: PlayedTurn;
}

/** A commit is called by the first thing that it told this reader, or else by its command. */
export function nameFor(records: Records, reader: string, { id, type, told }: CommitFacts): StepName {
  const said = versionFor(told, viewerOf(records, reader).audiences)?.lines[0]?.text ?? titleOf(type);
  const letters = said.length > LONGEST_LABEL ? [...said] : [];
  return { id, label: letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join('')}…` : said };
}

/** The commits of one automatic turn make one step. */
function nextStep(records: Records, facts: CommitFacts): History {
  const { seq, id, playedTurn } = facts;
  if (!playedTurn) return { last: seq, name: nameFor(records, GM, facts) };
  const { turn, label } = playedTurn;
  const { last, played } = records.get('history', ONLY) ?? {};
  const earlier = played?.turn === turn && last !== undefined ? [...played.earlier, last] : [];
  return { last: seq, name: { id, label }, played: { turn, earlier } };
}

/** A commit that a player was told nothing of leaves their chance to take back as it was, or it would show. */
export function nextHistory(records: Records, facts: CommitFacts, canTakeBack: boolean): History {
  const { seq, seat, told } = facts;
  const step = nextStep(records, facts);
  if (canTakeBack && seat !== GM) return { takeBack: { seat, seq, name: nameFor(records, seat, facts) }, ...step };
  const takeBack = records.get('history', ONLY)?.takeBack;
  const unaware = takeBack && takeBack.seat !== seat && !versionFor(told, viewerOf(records, takeBack.seat).audiences);
  return unaware ? { takeBack, ...step } : step;
}

/** The commit that this seat's `undo` would reverse. */
export function stepToUndo(records: Records, seat: string): UndoStep | undefined {
  const { last, name, played, takeBack } = records.get('history', ONLY) ?? {};
  if (seat === GM)
    return last === undefined ? undefined : { seq: last, name: name ?? UNNAMED, earlier: played?.earlier };
  return takeBack?.seat === seat ? { seq: takeBack.seq, name: takeBack.name ?? UNNAMED } : undefined;
}

/** The undo that this seat's `redo` would reverse. A player acts again instead, so that the rules are run again. */
export function stepToRedo(records: Records, seat: string): UndoStep | undefined {
  return seat === GM ? records.get('history', ONLY)?.redo : undefined;
}

/** The GM's `undo` first drops a paused action that is newer than the last commit in the history. */
export function pauseToUndo(records: Records, seat: string): { name: StepName; pending: Pending } | undefined {
  if (seat !== GM || records.all('pending').size === 0) return undefined;
  const [newest] = [...records.all('pending')].sort(
    ([a, one], [b, other]) => other.since - one.since || (a < b ? 1 : -1),
  );
  if (!newest || newest[1].since <= (stepToUndo(records, seat)?.seq ?? 0)) return undefined;
  const [id, pending] = newest;
  // It goes with the rest of its turn.
  if (pending.played && pending.played.turn === records.get('history', ONLY)?.played?.turn) return undefined;
  const facts = { seq: pending.since, id, seat, type: `${pending.input.type}`, told: pending.told };
  return { name: nameFor(records, GM, facts), pending };
}

export function nameToUndo(records: Records, seat: string): StepName | undefined {
  return (pauseToUndo(records, seat) ?? stepToUndo(records, seat))?.name;
}
