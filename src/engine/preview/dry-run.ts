import { requireUnlost } from '../autoplay/sneaking.ts';
import { type Reason, Refusal } from '../base/refusal.ts';
import { finish, type Work } from '../base/work.ts';
import { actionFor, admit, requireNoPause, runInSteps } from '../pipeline/dispatch.ts';
import { type Envelope, parseEnvelope } from '../pipeline/envelope.ts';
import type { EngineTable } from '../pipeline/table.ts';
import type { Sketch } from '../ruleset/description.ts';
import { Play } from '../ruleset/play.ts';
import { type DiceAndAnswers, defaultAnswers } from '../ruleset/question.ts';
import type { Situation } from '../ruleset/situation.ts';
import { Records } from '../state/records.ts';
import { dangerOf } from './danger.ts';
import { exploredPartOf } from './explored-part.ts';
import { knownSituation } from './known.ts';
import { tryProcedure } from './procedures.ts';

const REACHED_ROLL = { reached: 'the first roll' };

/** Gives every question its default answer, and stops at the first roll. */
function stopAtFirstRoll(onQuestion: () => void): DiceAndAnswers {
  const noting =
    <Asked, Answer>(answer: (asked: Asked) => Answer) =>
    (asked: Asked): Answer => {
      onQuestion();
      return answer(asked);
    };
  const { ask, poll, tick } = defaultAnswers;
  const roll = (): never => {
    throw REACHED_ROLL;
  };
  return { roll, ask: noting(ask), poll: noting(poll), tick: noting(tick) };
}

export interface Preview {
  refusal?: Reason;
  sketch?: Sketch;
  /** The command comes to a roll, if any question on the way gets its default answer. */
  rolls?: true;
}

/** Runs a command up to its first roll, on a scratch copy of `known`. */
function* runToRoll(known: Situation, seat: string, { type, fields }: Envelope, sketching: boolean): Work<Preview> {
  let asked = false;
  const diceAndAnswers = stopAtFirstRoll(() => {
    asked = true;
  });
  const scratch = (): Play =>
    new Play(known.ruleset, new Records(known.records), { scene: known.sceneId, diceAndAnswers, seat, quiet: true });
  const preview: Preview = {};
  const play = scratch();
  try {
    const action = actionFor(known.ruleset, type);
    const command = admit(known, seat, action, fields);
    const sketch = sketching ? action.sketch?.(scratch(), command) : undefined;
    if (sketch) preview.sketch = exploredPartOf(known, seat, sketch);
    requireNoPause(play, action, command);
    requireUnlost(play, action);
    yield* runInSteps(play, action, command);
  } catch (thrown) {
    if (thrown === REACHED_ROLL) preview.rolls = true;
    else if (!(thrown instanceof Refusal)) throw thrown;
    // Past a question, another answer might have been allowed.
    else if (!asked) preview.refusal = thrown.reason;
  }
  const danger = sketching && !preview.refusal ? dangerOf(known, play) : undefined;
  if (danger) preview.sketch = { paths: [], ...preview.sketch, ...danger };
  return preview;
}

function* previewOf(input: unknown, run: (envelope: Envelope) => Work<Preview>): Work<Preview> {
  try {
    return yield* run(parseEnvelope(input));
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return { refusal: thrown.reason };
  }
}

export function dryRunInSteps(known: Situation, seat: string, input: unknown): Work<Preview> {
  return previewOf(input, (envelope) => runToRoll(known, seat, envelope, false));
}

export function dryRun(known: Situation, seat: string, input: unknown): Preview {
  return finish(dryRunInSteps(known, seat, input));
}

/** Why a command would be refused, and what it would do on the board. With no `since`, a player has no private pages. */
export function previewInSteps(table: EngineTable, seat: string, command: unknown, since = Infinity): Work<Preview> {
  return previewOf(command, function* (envelope) {
    if (tryProcedure(table, { seat, since }, envelope)) return {};
    return yield* runToRoll(knownSituation(table, seat, envelope.fields.actor), seat, envelope, true);
  });
}
