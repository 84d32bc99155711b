// A paused action belongs to its turn and its scene. The command that ends either cancels it, in the same commit.
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { GM, type Pending } from '../state/kinds.ts';
import type { Line, LogVersion } from '../state/schemas/lines.ts';
import { joinVersions } from './join-versions.ts';

/** What a cancelled action had said so far. Its dice stay on show, but no wound or walk is acted out. */
export function cancelledLines({ lines }: LogVersion, why: string): Line[] {
  return [...lines.map(({ show: _, visuals: __, ...line }) => line), { text: `Cancelled: ${why} Nothing was spent.` }];
}

function whyLapsed(before: Situation, play: Play, { input, called, question }: Pending): string | undefined {
  if (play.sceneEnded) return 'the scene ended first.';
  const gone = (id: unknown): boolean => typeof id === 'string' && !play.find(id);
  // Who left may be a secret, so the reason does not say.
  if (gone(input.actor) || (question.style === 'one' && question.subjects.some(gone)))
    return 'it can no longer be done.';
  // A roll that the GM called for belongs to no turn.
  if (called) return undefined;
  const [was, is] = [before.combat, play.combat];
  if (!was) return is && 'combat began first.';
  const turnEnded = was.turn !== is?.turn || was.round !== is?.round;
  return turnEnded && was.turn === input.actor ? `its ${play.ruleset.terms.turn} ended first.` : undefined;
}

/** A called roll that nobody has made has no lines yet, so its prompt is used instead. */
export function toldSoFar(table: Situation, { told, called, question }: Pending): LogVersion[] {
  if (told.length > 0 || !called) return told;
  const players = question.subjects.flatMap((id) => table.playerOf(id) ?? []).map((seat) => `seat:${seat}`);
  return [{ to: [GM, ...players], kind: 'notice', lines: [{ text: question.prompt }] }];
}

/** Removes the paused actions that `play` has left behind, and gives its account with theirs added. */
export function cancelLapsed(before: Situation, play: Play, told: LogVersion[]): LogVersion[] {
  const accounts = [told];
  for (const [id, pending] of before.records.all('pending')) {
    const why = play.records.get('pending', id) && whyLapsed(before, play, pending);
    if (!why) continue;
    play.records.remove('pending', id);
    accounts.push(toldSoFar(before, pending).map((version) => ({ ...version, lines: cancelledLines(version, why) })));
  }
  return accounts.length === 1 ? told : joinVersions(play, accounts);
}
