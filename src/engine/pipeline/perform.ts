// Runs one action over a draft, to its end or to its next question.

import type { Step } from '../autoplay/referee.ts';
import { isCheckpointDue, keepCheckpoint } from '../autoplay/scenes.ts';
import { runWithNoGm } from '../autoplay/sneaking.ts';
import { LIMITS } from '../base/limits.ts';
import { invalid } from '../base/refusal.ts';
import { finish, type Work } from '../base/work.ts';
import { rememberEncounters } from '../campaign/people.ts';
import { noteBlindness } from '../effects/blindness.ts';
import { letGuardsReact } from '../guards/reacting.ts';
import { Narrator, narrate } from '../narration/narrator.ts';
import { lookAroundInSteps } from '../perception/looking.ts';
import { keepFormerSides, sideViewer, viewerFor, viewerOf } from '../perception/viewer.ts';
import { lookAgain } from '../rules/sneaking/coming-into-view.ts';
import type { Command } from '../ruleset/description.ts';
import { Play } from '../ruleset/play.ts';
import type { Action } from '../ruleset/ruleset.ts';
import { GM, type Pending, type Recording, type TypedDice } from '../state/kinds.ts';
import { Records } from '../state/records.ts';
import { partyScene } from '../state/whereabouts.ts';
import { haltsFor, runTriggers } from '../story/run-triggers.ts';
import { answerOf, speaksFor, votesOf } from '../tactics/answers.ts';
import { noteMove, noteOutcome } from '../tactics/progress.ts';
import { noticeMoves } from '../turns/arrival.ts';
import { settle } from '../turns/turns.ts';
import { actionFor, admit, longBatch, requireNoPause, runAction, runInSteps } from './dispatch.ts';
import { parseEnvelope } from './envelope.ts';
import { cancelLapsed } from './lapsed-pauses.ts';
import { Pause, Recorder } from './recorder.ts';
import type { Request, Result } from './request.ts';
import { requireClearDice } from './unclear-dice.ts';

/** S-6: these turn and move watchers by the rules. The GM's other commands only set the table, and test nobody. */
const PLAYED_BY_THE_GM = ['pass-round', 'end-turn', 'direct-guard', 'door'];

export function newRecording(hands: TypedDice[] = []): Recording {
  return { faces: {}, real: [], answers: {}, hands };
}

export function typedDiceOf({ seat, envelope }: Request): TypedDice[] {
  return envelope.faces ? [{ seat, faces: envelope.faces }] : [];
}

export type Attempt = Pick<Pending, 'seat' | 'scene' | 'input' | 'called' | 'since' | 'recording' | 'played'>;

function pauseAt(request: Request, play: Play, id: string, attempt: Attempt, { question, prompt }: Pause): Result {
  const { table } = request;
  const { records } = table;
  if (!records.get('pending', id) && records.all('pending').size >= LIMITS.pending) {
    invalid(`${LIMITS.pending} actions are already waiting for answers.`);
  }
  const player = question.subjects.map((subject) => table.playerOf(subject)).find((seat) => seat !== undefined);
  const asked = new Narrator(records, play, viewerOf(records, player ?? GM)).say(prompt);
  const side = player ? undefined : table.find(question.subjects[0] ?? '')?.side;
  const playersPrompt = side && new Narrator(records, play, sideViewer(side, play.sceneId)).say(prompt);
  const draft = new Records(records);
  draft.put('pending', id, {
    ...attempt,
    question: { ...question, prompt: asked, playersPrompt },
    told: finish(narrate(records, play)),
  });
  return { draft, told: [], outcome: {}, undo: 'never', paused: id };
}

/** What follows from any action. `before` is the table as the action found it. */
function react(before: Records, play: Play, action: Action, command: Command): void {
  noticeMoves(before, play);
  noteBlindness(play);
  if ((action.by === 'actor' || PLAYED_BY_THE_GM.includes(action.type)) && lookAgain(before, play)) settle(play);
  letGuardsReact(before, play, action.by === 'actor' ? (command.actor as string | undefined) : undefined);
  if (!play.quiet && !action.permanent && runTriggers(play)) {
    noticeMoves(before, play);
    noteBlindness(play);
  }
}

/** With no GM, one command may hold several actions, such as a walk, a round of patrols and the start of a fight. */
function stepsOn(base: Records, play: Play): Step {
  return (action, command) => {
    const before = new Records(base);
    before.apply(play.records.changes());
    const outcome = runAction(play, action, command);
    react(before, play, action, command);
    return outcome;
  };
}

export function* attemptAction(
  request: Request,
  id: string,
  attempt: Attempt,
  resumed: boolean,
  neverWait: boolean,
): Work<Result> {
  const { table, context } = request;
  const { seat, called, recording, played } = attempt;
  const envelope = resumed ? parseEnvelope(attempt.input) : request.envelope;
  const action = context.long ? longBatch : actionFor(table.ruleset, envelope.type);
  const command = admit(table, seat, action, envelope.fields);
  if (!context.setup) requireClearDice(table, command);
  yield;
  const diceAndAnswers = new Recorder(table, recording, {
    seat,
    dice: context.dice,
    given: envelope.answers,
    // A player is never told that a face is missing: that would give away that the attack had hit.
    onlyTyped: !resumed && seat === GM && envelope.faces !== undefined && !envelope.rollRest,
    ownDice: action.ownDice ?? false,
    neverWait,
    scripted: context.neverWait ?? false,
    automatic: {
      speaksFor: (subject) => speaksFor(play, command, subject),
      ask: (question) => answerOf(play, question),
      poll: (poll) => votesOf(play, poll),
    },
  });
  const draft = new Records(table.records);
  // The GM may follow another scene by the time that a paused action goes on.
  const home = partyScene(table.records);
  const scene = resumed ? (attempt.scene ?? home) : viewerFor(table.records, seat, command.actor).scene;
  const play: Play = new Play(table.ruleset, draft, {
    scene,
    diceAndAnswers,
    seat,
    sides: seat === GM ? undefined : viewerOf(table.records, seat).sides,
    id: context.id,
    forced: envelope.force,
    called,
    automatic: played !== undefined,
    quiet: context.setup && !context.aloud,
  });
  // Only a player's walk can be cut short by a trigger: a leap cannot stop in the air, and the GM's move is a ruling.
  if (action.type === 'move' && seat !== GM && draft.all('trigger').size > 0)
    play.haltsFor = (mover) => haltsFor(play, mover);
  try {
    if (resumed) draft.remove('pending', id);
    else requireNoPause(play, action, command);
    if (played) noteMove(play, played);
    const why = played?.why && `Why: ${played.why}`;
    // The end of a turn heads the next one, and its reason must not fall under that heading.
    const isEnd = action.type === 'end-turn';
    if (why && isEnd) play.tell(why, { kind: 'why', to: 'gm', routine: true });
    const isRefereed = play.settings.solo !== undefined && !action.permanent;
    const outcome = isRefereed
      ? runWithNoGm(play, action, command, stepsOn(table.records, play))
      : yield* runInSteps(play, action, command);
    if (played) noteOutcome(play, command, outcome);
    if (why && !isEnd) play.tell(why, { kind: 'why', to: 'gm', routine: true });
    if (!isRefereed) react(table.records, play, action, command);
    keepFormerSides(table.records, draft);
    yield* lookAroundInSteps(table.records, play);
    if (!action.permanent) rememberEncounters(table.records, play, request.seq);
    if (isRefereed && isCheckpointDue(table.records, play, action.type)) keepCheckpoint(play);
    const undo = action.permanent || context.setup ? 'never' : play.irrevocable ? 'gm' : 'own';
    const told = cancelLapsed(table, play, yield* narrate(table.records, play));
    const unused = played && { hands: recording.hands, answers: diceAndAnswers.unusedAnswers() };
    return { draft, told, outcome, undo, unused, origin: { seat, type: action.type } };
  } catch (thrown) {
    if (thrown instanceof Pause)
      return pauseAt(request, play, id, { ...attempt, scene: scene === home ? undefined : scene }, thrown);
    throw thrown;
  }
}

export function start(request: Request): Work<Result> {
  const { seat, seq, envelope, context } = request;
  const attempt = {
    seat,
    input: envelope.input,
    called: false,
    since: seq,
    recording: newRecording(typedDiceOf(request)),
  };
  return attemptAction(request, context.id, attempt, false, context.neverWait ?? false);
}

/** Runs a paused action again from the top, on the table as it is now, so costs are checked again. */
export function resume(request: Request, id: string, pending: Attempt, neverWait: boolean): Result {
  const { seat, scene, input, called, since, recording, played } = pending;
  return finish(attemptAction(request, id, { seat, scene, input, called, since, recording, played }, true, neverWait));
}
