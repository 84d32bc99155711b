// What saying yes would make of a roll that is being held, such as spending an action point on it.

import { Refusal } from '../../engine/base/refusal.ts';
import { knows } from '../../engine/perception/sees.ts';
import { viewerOf } from '../../engine/perception/viewer.ts';
import { actionFor, admit, runAction } from '../../engine/pipeline/dispatch.ts';
import { parseEnvelope } from '../../engine/pipeline/envelope.ts';
import { Pause, Recorder } from '../../engine/pipeline/recorder.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { Play } from '../../engine/ruleset/play.ts';
import { type DiceAndAnswers, defaultAnswers } from '../../engine/ruleset/question.ts';
import type { Roll } from '../../engine/ruleset/roll.ts';
import type { Pending } from '../../engine/state/kinds.ts';
import { showPending } from '../../engine/view/pending.ts';
import { isOffer } from './action-odds.ts';
import { Chooser, TOO_MUCH } from './chooser.ts';
import { addWeight, Scale, type Spread, spreadOf } from './scale.ts';

export interface HeldOdds {
  /** Of the held roll, after a yes. */
  totals?: Spread;
  /** For the GM alone, since it tells of the target number. */
  success?: number;
}

const FAR_ENOUGH = { reached: 'the roll after the one that was added' };

/** Plays the action up to its open question, says yes, and stops before any roll but the next. */
function sayYes(table: EngineTable, pending: Pending, chooser: Chooser): Roll | undefined {
  const { seat, called, input, recording } = pending;
  const { type, fields, force, answers } = parseEnvelope(input);
  const stop = (): never => {
    throw FAR_ENOUGH;
  };
  const options = {
    seat,
    dice: stop,
    given: answers,
    onlyTyped: false,
    ownDice: false,
    neverWait: false,
    scripted: false,
  };
  const recorder = new Recorder(table.situation(), structuredClone(recording), options);
  let held: Roll | undefined;
  let added = false;
  const diceAndAnswers: DiceAndAnswers = {
    roll(roller, dice, variables) {
      if (!held) return recorder.roll(roller, dice, variables);
      if (added) stop();
      added = true;
      return { total: chooser.roll(dice, variables) };
    },
    ask(question) {
      if (held) return question.fallback;
      try {
        return recorder.ask(question);
      } catch (thrown) {
        if (!(thrown instanceof Pause)) throw thrown;
        held = replay.lastRoll ?? stop();
        return true;
      }
    },
    poll: (poll) => (held ? defaultAnswers : recorder).poll(poll),
    tick: (checklist) => (held ? defaultAnswers : recorder).tick(checklist),
  };
  const scratch = table.situation();
  const replay = new Play(table.ruleset, scratch.records, {
    scene: scratch.sceneId,
    diceAndAnswers,
    seat,
    called,
    forced: force,
  });
  try {
    const action = actionFor(table.ruleset, type);
    runAction(replay, action, admit(replay, seat, action, fields));
  } catch (thrown) {
    const stopped = thrown === FAR_ENOUGH || thrown === TOO_MUCH;
    if (!(stopped || thrown instanceof Refusal || thrown instanceof Pause)) throw thrown;
  }
  return held;
}

/** It runs on the true table, so a player is given nothing but the totals of their own side's roll. */
export function heldOdds(table: EngineTable, seat: string, id: string): HeldOdds {
  const { records } = table;
  const viewer = viewerOf(records, seat);
  const pending = records.get('pending', id);
  const question = showPending(table.situation(), viewer, id)?.question;
  if (!table.situation().settings.showOdds || !pending || question?.style !== 'one' || !isOffer(question)) return {};

  const chooser = new Chooser();
  const scale = new Scale();
  const [totals, verdicts] = [scale.newWeights<number>(), scale.newWeights<boolean>()];
  do {
    const held = sayYes(table, pending, chooser);
    if (!held?.roller || !knows(records, viewer, held.roller.id)) return {};
    const weight = scale.weigh(chooser.branches);
    addWeight(totals, held.total, weight);
    const verdict = held.judgement?.success;
    if (verdict !== undefined) addWeight(verdicts, verdict, weight);
  } while (chooser.next());
  if (totals.size < 2) return {};
  const odds = { totals: spreadOf(totals) };
  return viewer.gm && verdicts.size > 0 ? { ...odds, success: scale.chanceOf(verdicts.get(true)) } : odds;
}
