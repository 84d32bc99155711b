import { z } from 'zod';
import { isEqual } from './json.ts';
import { GM, type History, type Kind, ONLY } from './kinds.ts';
import { type Told, toldTo } from './log.ts';
import { cancelPending } from './pauses.ts';
import { Records } from './records.ts';
import { forbid, refuse } from './refusal.ts';
import { procedure, type Result } from './request.ts';
import { viewerOf } from './viewer.ts';

/** These are not part of the game, and an undo leaves them alone. */
const KEPT: readonly Kind[] = ['seat', 'standing', 'pending'];
const NOT_YOURS = 'You can take back only your own last action, if it rolled and revealed nothing. Ask the GM.';

/** The sequence number of the commit that this seat's `undo` would reverse. */
export function undoTarget(records: Records, seat: string): number | undefined {
  const history = records.get('history', ONLY);
  if (seat === GM) return history?.last;
  return history?.takeBack?.seat === seat ? history.takeBack.seq : undefined;
}

/** A commit that a player was told nothing of leaves their chance to take back as it was, or it would show. */
export function nextHistory(records: Records, seq: number, seat: string, { undo, told }: Result): History {
  if (undo === 'own' && seat !== GM) return { last: seq, takeBack: { seat, seq } };
  const takeBack = records.get('history', ONLY)?.takeBack;
  const unaware = takeBack && takeBack.seat !== seat && !toldTo(told, viewerOf(records, takeBack.seat).audiences);
  return { last: seq, takeBack: unaware ? takeBack : undefined };
}

function strike({ to, lines }: Told): Told {
  return { to, kind: 'notice', lines: [{ text: `Undone: ${lines[0]?.text ?? ''}` }] };
}

export const undoProcedure = procedure({
  type: 'undo',
  summary: 'Restores the exact state before the last command not yet undone. The log keeps it, struck out.',
  by: 'anyone',
  schema: z.strictObject({}),
  run(request) {
    const { table, seat, occasion } = request;
    const { records } = table;
    const seq = undoTarget(records, seat);
    if (seat === GM) {
      const [newest] = [...records.all('pending')].sort(
        ([a, one], [b, other]) => other.since - one.since || (a < b ? 1 : -1),
      );
      if (newest && newest[1].since > (seq ?? 0)) return cancelPending(request, ...newest);
    }
    if (seq === undefined) return seat === GM ? refuse('C-3', 'There is nothing to undo.') : forbid(NOT_YOURS);
    const commit = occasion.recalled;
    if (commit?.seq !== seq) throw new Error(`Commit ${seq} must be recalled before it can be undone.`);

    // A player's action may lie under the GM's secret ones. Taking it back is then a new step in the history.
    const isLast = records.get('history', ONLY)?.last === seq;
    const changes = commit.changes.filter(({ kind }) => !KEPT.includes(kind) && (isLast || kind !== 'history'));
    if (seat !== GM) {
      const paused = [...records.all('pending').values()].some(({ since, called }) => since > seq && !called);
      if (paused || changes.some(({ kind, id, after }) => !isEqual(records.get(kind, id), after))) forbid(NOT_YOURS);
    }
    const draft = new Records(records);
    for (const { kind, id, before } of changes) draft.put(kind, id, before);
    if (!isLast) {
      // The action before it can be taken back next, just as if nothing secret had come between.
      const takeBack = commit.changes.find((change) => change.kind === 'history')?.before?.takeBack;
      draft.put('history', ONLY, { last: request.seq, takeBack });
    }
    return { draft, told: commit.told.map(strike), outcome: {}, undo: 'never', undoes: { seq, id: commit.id } };
  },
});
