import { knows, sees } from '../perception/sees.ts';
import type { Viewer } from '../perception/viewer.ts';
import type { Situation } from '../ruleset/situation.ts';
import { GM } from '../state/kinds.ts';
import { versionFor } from '../state/log.ts';
import type { Collection } from './part.ts';
import type { PendingView } from './types.ts';

export function showPending(table: Situation, viewer: Viewer, id: string): PendingView | undefined {
  const { records } = table;
  const pending = records.get('pending', id);
  if (!pending) return undefined;
  const { key, decision, style, rule, subjects, options, fallback, closer } = pending.question;
  const prompt = (viewer.gm ? undefined : pending.question.playersPrompt) ?? pending.question.prompt;
  const seatOf = (character: string | undefined): string => (character && table.playerOf(character)) ?? GM;
  const asked = subjects.length ? subjects.map(seatOf) : [GM];
  const canClose = style === 'poll' && (viewer.gm || seatOf(closer) === viewer.seat);
  // A poll about somebody unseen would give them away, so the GM settles it.
  const veiled = !viewer.gm && closer !== undefined && !sees(records, viewer, closer);
  const mine =
    !veiled && (asked.some((seat) => seat === viewer.seat) || (style === 'poll' && seatOf(closer) === viewer.seat));
  const lines = versionFor(pending.told, viewer.audiences)?.lines ?? [];
  if (!viewer.gm && !mine && lines.length === 0 && pending.seat !== viewer.seat) return undefined;

  // Naming an enemy who is being asked would tell what it can do, or that it is there.
  const gm = `the ${table.ruleset.terms.gm}`;
  const names = subjects.map((subject) => (knows(records, viewer, subject) ? table.character(subject).name : gm));
  const shown: PendingView = { id, lines, waitingFor: names.length ? [...new Set(names)] : [gm], mine };
  if (!viewer.gm && !mine) return shown;
  const spokenFor = subjects.filter((subject) => viewer.gm || seatOf(subject) === viewer.seat);
  return {
    ...shown,
    question: { key, decision, style, prompt, rule, options, fallback, subjects: spokenFor, canClose },
  };
}

export const pending: Collection<PendingView> = {
  kind: 'pending',
  altered: ({ kind, id }) => (kind === 'pending' ? [id] : kind === 'profile' || kind === 'token' ? 'all' : []),
  show: showPending,
};
