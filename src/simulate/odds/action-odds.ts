// An action's odds come from running its real rule over every way that its dice can fall.

import { setImmediate as pause } from 'node:timers/promises';
import { charactersNamed } from '../../engine/base/fields.ts';
import { readPath } from '../../engine/base/json.ts';
import { Refusal } from '../../engine/base/refusal.ts';
import { knows } from '../../engine/perception/sees.ts';
import { viewerOf } from '../../engine/perception/viewer.ts';
import { actionFor, admit, runAction } from '../../engine/pipeline/dispatch.ts';
import { parseEnvelope } from '../../engine/pipeline/envelope.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { knownSituation } from '../../engine/preview/known.ts';
import type { Command } from '../../engine/ruleset/description.ts';
import { type DiceAndAnswers, defaultAnswers, type Question } from '../../engine/ruleset/question.ts';
import type { Action } from '../../engine/ruleset/ruleset.ts';
import { type CountedBonus, Situation } from '../../engine/ruleset/situation.ts';
import { GM } from '../../engine/state/kinds.ts';
import { Rewindable } from '../rewindable.ts';
import { Chooser, HAPPENING, TOO_MUCH } from './chooser.ts';
import { ChosenDicePlay } from './chosen-dice-play.ts';
import { OddsTotals, type TargetOdds } from './odds-totals.ts';
import type { Spread } from './scale.ts';

/** Every figure is a ratio of whole numbers until it is put here. */
export interface ActionOdds {
  /** Of the actor's own total. */
  totals?: Spread | undefined;
  success?: number | undefined;
  targets?: TargetOdds[];
  /** It turns on numbers that the seat may not know, so there are only `totals` and `onHit`. */
  secret?: true;
  /** The actor's own damage on an ordinary hit, before the target's defences. */
  onHit?: Spread | undefined;
  /** If the actor says yes to something that is then offered, such as an action point. */
  boosted?: { label: string; totals: Spread | undefined; success: number | undefined };
  /** E-2: what conditions and stances add, by name. */
  bonuses?: CountedBonus[];
  /** E-5: those known to have a counter ready. The figures are for when they take the hit. */
  mayCounter?: string[];
  /** There were too many ways to follow, so these are estimates from this many random tries. */
  samples?: number | undefined;
}

interface Plan {
  known: Situation;
  seat: string;
  action: Action;
  command: Command;
  forced: boolean;
  isKnown(id: string): boolean;
}

/** Other work gets its turn this often. */
const SLICE_MS = 4;
const SECRET = { reached: 'somebody whose numbers are secret' };
const NEVER_ENOUGH = -1_000_000;

/** A yes-or-no question that is no unless its subject wants it. */
export function isOffer({ options, fallback }: Pick<Question, 'options' | 'fallback'>): boolean {
  return fallback === false && options.some(({ value }) => value === true);
}

/** With `blind`, those whose numbers are secret lose every roll, which keeps them out of the result. */
async function follow(plan: Plan, chooser: Chooser, blind: boolean, boost: boolean): Promise<OddsTotals> {
  const { known, seat, action, command, forced, isKnown } = plan;
  const totals = new OddsTotals(known);
  const records = new Rewindable(known.records);
  const diceAndAnswers: DiceAndAnswers = {
    ...defaultAnswers,
    roll(roller, dice, variables) {
      totals.rolled = true;
      if (!roller || isKnown(roller.id)) return { total: chooser.roll(dice, variables) };
      if (!blind) throw SECRET;
      return { total: NEVER_ENOUGH };
    },
    ask(question) {
      const { subject, decision, fallback } = question;
      if (subject !== 'gm' && decision === 'counter') totals.counterers.add(subject.id);
      if (subject === 'gm' || subject.id !== command.actor || !isOffer(question)) return fallback;
      totals.offered = decision;
      return boost;
    },
    tick(checklist) {
      if (seat !== GM && !blind) throw SECRET;
      return defaultAnswers.tick(checklist);
    },
  };
  let rested = performance.now();
  do {
    const trial = new ChosenDicePlay(known.ruleset, records, chooser, {
      scene: known.sceneId,
      diceAndAnswers,
      seat,
      forced,
    });
    const outcome = runAction(trial, action, command);
    if (!blind && trial.happenings.some(({ to }) => !isKnown(to))) throw SECRET;
    totals.add(trial, outcome, chooser.branches);
    chooser.charge(HAPPENING * trial.happenings.length);
    records.rewind(0);
    if (performance.now() - rested < SLICE_MS) continue;
    await pause();
    rested = performance.now();
  } while (chooser.next());
  return totals;
}

/** A player's roll against no number and nobody, which never succeeds, is a search for what they do not know of. */
function seeksTheUnseen({ seat, action, command }: Plan, totals: OddsTotals): boolean {
  const alone = [...charactersNamed(action.schema, command)].every((id) => id === command.actor);
  return seat !== GM && alone && !totals.judged && totals.success() === 0;
}

async function oddsOf(plan: Plan, blind: boolean, sampled: boolean): Promise<ActionOdds> {
  const chooser = (): Chooser => new Chooser(sampled);
  const plain = await follow(plan, chooser(), blind, false);
  if (!plain.rolled) return {};
  if (!blind && seeksTheUnseen(plan, plain)) throw SECRET;
  const odds: ActionOdds = blind
    ? { secret: true, totals: plain.totals(), onHit: plain.onHit() }
    : { totals: plain.totals(), success: plain.success(), targets: plain.targets() };
  if (plain.bonuses.size > 0) odds.bonuses = [...plain.bonuses.values()];
  if (plain.counterers.size > 0) odds.mayCounter = [...plain.counterers];
  if (sampled) odds.samples = plain.runs;
  if (plain.offered === undefined) return odds;
  const boosted = await follow(plan, chooser(), blind, true);
  const label = plan.known.ruleset.decisions[plain.offered]?.label ?? plain.offered;
  return { ...odds, boosted: { label, totals: boosted.totals(), success: blind ? undefined : boosted.success() } };
}

async function bestOdds(plan: Plan, blind: boolean, sampled = false): Promise<ActionOdds> {
  try {
    return await oddsOf(plan, blind, sampled);
  } catch (thrown) {
    if (thrown === SECRET) return bestOdds(plan, true);
    if (thrown === TOO_MUCH) return bestOdds(plan, blind, true);
    throw thrown;
  }
}

/** Empty when odds are off, or the command rolls nothing or would be refused. The table may change meanwhile. */
export async function actionOdds(table: EngineTable, seat: string, input: unknown): Promise<ActionOdds> {
  if (!table.situation().settings.showOdds) return {};
  const { records, sceneId } = knownSituation(table, seat, readPath(input, 'actor'));
  const known = new Situation(table.ruleset, records.detached(), sceneId);
  const viewer = viewerOf(known.records, seat);
  const isKnown = (id: string): boolean => viewer.gm || knows(known.records, viewer, id);
  try {
    const { type, fields, force } = parseEnvelope(input);
    const action = actionFor(table.ruleset, type);
    if (action.by !== 'actor') return {};
    const command = admit(known, seat, action, fields);
    const blind = ![...charactersNamed(action.schema, command)].every(isKnown);
    return await bestOdds({ known, seat, action, command, forced: force && viewer.gm, isKnown }, blind);
  } catch (thrown) {
    if (thrown instanceof Refusal) return {};
    throw thrown;
  }
}
