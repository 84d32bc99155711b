// Why an offer cannot be taken, found by dry runs on its likeliest targets.

import type { Cell } from '../../board/index.ts';
import { withPath } from '../base/json.ts';
import type { Reason } from '../base/refusal.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command, Offer } from '../ruleset/description.ts';
import type { Situation } from '../ruleset/situation.ts';
import { type Among, candidatesFor } from './candidates.ts';
import { dryRun } from './dry-run.ts';

/** An offer is tried on this many of the likeliest targets. */
const TRIED = 24;

/** Some actions lead only off the actor's own cells, such as into water. */
function around({ at: [x, y] = [0, 0], size }: Character): Cell[] {
  return [
    [x, y],
    [x, y - size],
    [x + size, y],
    [x, y + size],
    [x - size, y],
  ];
}

type Likely = (among: Among) => string[];

/** Ranking a large cast is slow, so it is done once for all of a panel's offers. */
export function likelyTargets(known: Situation, actor: Character): Likely {
  const ranked: Partial<Record<Among, string[]>> = {};
  return (among) => {
    ranked[among] ??= candidatesFor(known, actor, among)
      .slice(0, TRIED)
      .map(({ id }) => id);
    return ranked[among];
  };
}

/** The offer's command with each input at its first value, once for each likely target. */
function trialsOf(likely: Likely, actor: Character, { command, inputs }: Offer): Command[] {
  let trials = [command];
  let varied = false;
  for (const input of inputs) {
    let values: unknown[] = input.initial === undefined ? [] : [input.initial];
    if (values.length === 0 && !input.optional) {
      if (input.kind === 'character') values = likely(input.among);
      if (input.kind === 'characters') values = likely(input.among).map((id) => [id]);
      if (input.kind === 'area') values = [[actor.id], ...likely('others').map((id) => [id])];
      if (input.kind === 'cell') values = around(actor);
      if (input.kind === 'choice') values = input.options.map(({ value }) => value);
      if (input.kind === 'number') values = [input.min];
      if (input.kind === 'text') values = [input.label];
    }
    if (values.length === 0) continue;
    const tried = values.slice(0, varied ? 1 : TRIED);
    varied ||= tried.length > 1;
    const field = input.kind === 'area' ? 'targets' : input.field;
    trials = trials.flatMap((trial) => tried.map((value) => withPath(trial, field, value)));
  }
  return trials;
}

function firstRefusal(known: Situation, seat: string, trials: Command[]): Reason | undefined {
  const reasons: Reason[] = [];
  for (const trial of trials) {
    const { refusal } = dryRun(known, seat, trial);
    if (refusal?.code !== 'rule') return undefined;
    reasons.push(refusal);
    // A reason that does not change with the target, such as whose turn it is, holds for the rest too.
    if (reasons.length === 6 && reasons.every(({ message }) => message === refusal.message)) break;
  }
  return reasons[0];
}

/** Undefined if the offer works on any of its likely targets. */
export function whyBlocked(
  known: Situation,
  seat: string,
  likely: Likely,
  actor: Character,
  offer: Offer,
): Reason | undefined {
  const reason = firstRefusal(known, seat, trialsOf(likely, actor, offer));
  // With no foe in sight an attack is tried on allies, and that one of them is out of reach helps nobody.
  const target = offer.attack ? known.find(likely('others')[0] ?? '') : undefined;
  return target?.side === actor.side && reason?.message.startsWith(`${target.name} is `) ? undefined : reason;
}
