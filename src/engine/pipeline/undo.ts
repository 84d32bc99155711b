// Undo adds the inverse of a commit, and redo adds the inverse of that undo.

import { z } from 'zod';
import { holdTurn } from '../autoplay/commands.ts';
import { field } from '../base/fields.ts';
import { isEqual } from '../base/json.ts';
import { forbid, refuse } from '../base/refusal.ts';
import { refreshMemories } from '../perception/looking.ts';
import { Situation } from '../ruleset/situation.ts';
import { type Change, GM, type Kind, ONLY, type StepName } from '../state/kinds.ts';
import { type Commit, versionFor } from '../state/log.ts';
import { Records } from '../state/records.ts';
import type { Line, LogVersion } from '../state/schemas/lines.ts';
import { partyScene } from '../state/whereabouts.ts';
import { nameFor, nameToUndo, pauseToUndo, stepToRedo, stepToUndo } from '../view/history.ts';
import { joinVersions, readableBy } from './join-versions.ts';
import { cancelledLines } from './lapsed-pauses.ts';
import { cancelPending } from './pauses.ts';
import { procedure, type Request, type Result } from './request.ts';

/** These are not part of the game, and an undo leaves them alone. */
const KEPT: readonly Kind[] = ['seat', 'standing', 'following', 'pending'];
/** Secret commits change these too, so undoing an earlier commit works them out afresh instead of restoring them. */
const REWORKED: readonly Kind[] = ['history', 'explored'];
const NOT_YOURS = 'You can take back only your own last action, if it rolled and revealed nothing. Ask the GM.';

const schema = z.strictObject({
  step: field.id.optional().describe("The `id` that the view's `me` gives. It is refused if that is no longer next"),
});

function requireNamed(step: string | undefined, next: StepName | undefined, verb: 'undone' | 'redone'): void {
  if (step === undefined || next === undefined || step === next.id) return;
  refuse('C-3', `The table has moved on, so nothing was ${verb}. Next to be ${verb}: “${next.label}”`);
}

function recalled({ context }: Request, seq: number): Commit {
  const commit = context.recalled?.find((one) => one.seq === seq);
  if (!commit) throw new Error(`Commit ${seq} must be recalled before it can be reversed.`);
  return commit;
}

function reversed(records: Records, changes: readonly Change[]): Records {
  const draft = new Records(records);
  for (const { kind, id, before } of changes) if (!KEPT.includes(kind)) draft.put(kind, id, before);
  return draft;
}

/** A turn's heading names the turn that came next, which is not the one that was played. */
function subjectOf(line: Line | undefined): string {
  return line?.kind === 'turn' || line?.kind === 'round' ? `the start of ${line.text}` : (line?.text ?? '');
}

/** Tells each audience of a commit that it has been reversed, in the first words that they had of it. */
function resultOf(draft: Records, { seq, id, told }: Commit, done: 'Undone' | 'Redone'): Result {
  const notices = told.map(({ to, lines, about: original }): LogVersion => {
    const about = (done === 'Redone' ? original : undefined) ?? subjectOf(lines[0]);
    return { to, kind: 'notice', lines: [{ text: `${done}: ${about}` }], about };
  });
  return { draft, told: notices, outcome: {}, undo: 'never', undoes: { seq, id } };
}

function requireUntouched(records: Records, commit: Commit): void {
  const paused = [...records.all('pending').values()].some(({ since, called }) => since > commit.seq && !called);
  const changed = commit.changes.some(
    ({ kind, id, after }) => ![...KEPT, ...REWORKED].includes(kind) && !isEqual(records.get(kind, id), after),
  );
  if (paused || changed) forbid(NOT_YOURS);
}

/** An automatic turn may lie in several commits, and end in a question that is still open. */
function resultOfTurn({ table }: Request, draft: Records, commit: Commit, earlier: Commit[]): Result {
  const { name, played } = table.records.get('history', ONLY) ?? {};
  const heading: LogVersion[] = name ? [{ to: [GM], kind: 'notice', lines: [{ text: name.label }] }] : [];
  const whole = joinVersions(table, [heading, ...[...earlier, commit].map(({ told }) => told)]);
  const result = resultOf(draft, { ...commit, told: whole }, 'Undone');
  const accounts = [result.told];
  for (const [id, pending] of table.records.all('pending')) {
    if (!pending.played || pending.played.turn !== played?.turn) continue;
    draft.remove('pending', id);
    accounts.push(pending.told.map((version) => ({ ...version, lines: cancelledLines(version, 'it was undone.') })));
  }
  const notices = joinVersions(table, accounts).map((version): LogVersion => {
    const readable = readableBy(table, version.to[0] ?? GM);
    const alsoUndoes = earlier.filter(({ told }) => versionFor(told, readable)).map(({ id }) => id);
    return { ...version, kind: 'notice', about: versionFor(result.told, readable)?.about, alsoUndoes };
  });
  return {
    ...result,
    told: notices,
    undoes: { seq: commit.seq, id: commit.id, earlier: earlier.map(({ seq }) => seq) },
  };
}

function undoLast(request: Request, commit: Commit, earlier: Commit[]): Result {
  const { records } = request.table;
  const draft = reversed(
    records,
    [commit, ...earlier.toReversed()].flatMap(({ changes }) => changes),
  );
  const name = { id: request.context.id, label: stepToUndo(records, GM)?.name.label ?? '' };
  draft.put('history', ONLY, { ...draft.get('history', ONLY), redo: { seq: request.seq, name } });
  return records.get('history', ONLY)?.played
    ? resultOfTurn(request, draft, commit, earlier)
    : resultOf(draft, commit, 'Undone');
}

/** The GM may have made secret commits since a player's action. Taking it back is then a new step in the history. */
function undoBuried(request: Request, commit: Commit): Result {
  const { table, seq, seat, context } = request;
  const { records } = table;
  const draft = reversed(
    records,
    commit.changes.filter(({ kind }) => !REWORKED.includes(kind)),
  );
  refreshMemories(records, draft, partyScene(draft));
  const result = resultOf(draft, commit, 'Undone');
  // The action before it can be taken back next, just as if nothing secret had come between.
  const takeBack = commit.changes.find((change) => change.kind === 'history')?.before?.takeBack;
  const name = nameFor(records, GM, { seq, id: context.id, seat, type: 'undo', told: result.told });
  draft.put('history', ONLY, { last: seq, name, takeBack });
  return result;
}

/** Otherwise the table would at once play again what has been taken back. */
function withTurnHeld({ table }: Request, result: Result): Result {
  holdTurn(new Situation(table.ruleset, result.draft, table.sceneId));
  return result;
}

const undo = procedure({
  type: 'undo',
  summary: 'Restores the exact state before the last command not yet undone. The log keeps it, struck out.',
  by: 'anyone',
  schema,
  run(request, command) {
    const { table, seat } = request;
    const { records } = table;
    requireNamed(command.step, nameToUndo(records, seat), 'undone');
    const pause = pauseToUndo(records, seat);
    if (pause) return withTurnHeld(request, cancelPending(request, pause.name.id, pause.pending));
    const step = stepToUndo(records, seat);
    if (!step) return seat === GM ? refuse('C-3', 'There is nothing to undo.') : forbid(NOT_YOURS);
    const commit = recalled(request, step.seq);
    const earlier = (step.earlier ?? []).map((seq) => recalled(request, seq));
    if (seat !== GM) requireUntouched(records, commit);
    const isLast = step.seq === stepToUndo(records, GM)?.seq;
    return withTurnHeld(request, isLast ? undoLast(request, commit, earlier) : undoBuried(request, commit));
  },
});

const redo = procedure({
  type: 'redo',
  summary: 'Brings back what the last undo took away, with the same dice, if nothing new has been done since.',
  by: 'gm',
  schema,
  run(request, command) {
    const { records } = request.table;
    const step = stepToRedo(records, request.seat) ?? refuse('C-3', 'There is nothing to redo.');
    requireNamed(command.step, step.name, 'redone');
    const commit = recalled(request, step.seq);
    return withTurnHeld(request, resultOf(reversed(records, commit.changes), commit, 'Redone'));
  },
});

export const undoProcedures = [undo, redo];

/** The sequence numbers of the commits that a command would reverse. */
export function commitsToRecall(records: Records, seat: string, type: unknown): number[] {
  const step = type === undo.type ? stepToUndo(records, seat) : type === redo.type && stepToRedo(records, seat);
  return step ? [...(step.earlier ?? []), step.seq] : [];
}
