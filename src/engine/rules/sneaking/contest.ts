// S-5, S-6: the contests between the hidden and their watchers. The dice are each game's own.

import type { Cell } from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import { HIDDEN } from '../../perception/sees.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Outcome } from '../../ruleset/contract.ts';
import type { Offer, OwnCondition } from '../../ruleset/description.ts';
import type { Contested } from '../../ruleset/features/stealth.ts';
import type { Game } from '../../ruleset/game.ts';
import { sumOf } from '../../ruleset/modifiers.ts';
import type { Play } from '../../ruleset/play.ts';
import type { Roll } from '../../ruleset/roll.ts';
import { type Action, actionsOf } from '../../ruleset/ruleset.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { words } from '../../ruleset/words.ts';
import { hide, isAwareOf, reveal, watchersOf } from './hiding.ts';
import { alertGuards } from './noise.ts';
import { SNEAKING_INPUTS, stepsField, stepsInWords, ticksFor, type Watch, watchesOn } from './steps.ts';

/** The fields of a command that hides its actor. */
export const sneakingFields = { actor: field.character, watchers: field.characters.optional(), steps: stepsField };

/** Whether S-6 applies. In a scene that was stored before scenes had a light, only to watchers with a facing. */
export function testsUnasked<G extends Game>(table: Situation<G>, watcher: Character<G>): boolean {
  return watcher.at !== undefined && (table.scene?.light !== undefined || watcher.token.facing !== undefined);
}

/** Concealed by more than hiding, as a diver is, so that nobody rolls to notice them. */
export function isOutOfSight<G extends Game>({ effects }: Character<G>): boolean {
  return effects.some(({ name, conceals }) => conceals && name !== HIDDEN);
}

/** S-6: whether a pair has yet to roll this round. */
export function isUntested<G extends Game>(sneaker: Character<G>, watcher: Character<G>): boolean {
  return !isOutOfSight(sneaker) && !sneaker.vitals.testedBy?.includes(watcher.id);
}

/** A new round begins, or a fight or a scene ends. */
export function forgetTests<G extends Game>(table: Situation<G>): void {
  for (const one of table.everyone()) if (one.vitals.testedBy) one.setVitals({ testedBy: undefined });
}

/** Call it before the dice: it counts the pairs as having rolled, and lets the odds name each step. */
export function noteWatches<G extends Game>(play: Play<G>, sneaker: Character<G>, watches: readonly Watch<G>[]): void {
  const ids = watches.flatMap(({ watcher }) => (sneaker.at && testsUnasked(play, watcher) ? watcher.id : []));
  if (ids.length > 0) sneaker.setVitals({ testedBy: [...new Set([...(sneaker.vitals.testedBy ?? []), ...ids])] });
  for (const { watcher, steps } of watches) {
    for (const { label, value } of steps)
      play.noteBonus?.({ of: sneaker.id, name: `${label}, against ${watcher.name}`, value, to: ['stealth'] });
  }
}

/** Every contest that a sneaker loses ends here. `at` is where they were seen, if they have gone on since. */
export function spotted<G extends Game>(
  play: Play<G>,
  sneaker: Character<G>,
  finders: readonly Character<G>[],
  rule: string,
  at?: Cell,
): void {
  reveal(play, sneaker, rule);
  alertGuards(play, finders, sneaker, at);
}

function contest<G extends Game>(
  play: Play<G>,
  sneaker: Character<G>,
  watches: readonly Watch<G>[],
  how: { rule: string; tries: boolean },
): Contested<Character<G>> {
  noteWatches(play, sneaker, watches);
  return play.ruleset.stealth?.contest(play, sneaker, watches, how) ?? { finders: [] };
}

/**
 * For a game's `contest` in which the sneaker has made one roll: each watcher `looks`, against its total and their own
 * steps. A look that is decided with no die has no `roll`.
 */
export function rollWatchers<G extends Game>(
  play: Play<G>,
  sneaker: Character<G>,
  { roll: own, watches }: { roll: Roll; watches: readonly Watch<G>[] },
  looks: (watch: Watch<G>, against: number) => { roll?: Roll; noticed: boolean },
): Contested<Character<G>> {
  const finders = play.those(watches, (watch) => {
    const against = own.total + sumOf(watch.steps);
    const { roll, noticed } = looks(watch, against);
    const verdict = noticed ? words`${roll?.total === against ? 'a tie ' : ''}spots ${sneaker}` : 'notices nothing';
    // No tick or cross: a guard's failure is the reader's good news.
    roll?.judge({ verdict: words`${verdict}${stepsInWords(watch.steps)}`, against, of: sneaker, noticed });
    return noticed;
  });
  own.judge({ success: finders.length === 0, verdict: finders.length === 0 ? 'unseen' : 'spotted' });
  return { total: own.total, finders: finders.map(({ watcher }) => watcher) };
}

/** Returns whether the sneaker is still unseen. */
function conclude<G extends Game>(
  play: Play<G>,
  sneaker: Character<G>,
  finders: readonly Character<G>[],
  rule: string,
  at?: Cell,
): boolean {
  if (finders.length === 0) return true;
  play.irrevocable = true;
  play.tell(words`${sneaker} is spotted!`, { rule });
  spotted(play, sneaker, finders, rule, at);
  return false;
}

/** The dice alone would give the sneaker away to the watchers' side. */
function keepDiceFromWatchers<G extends Game>(
  play: Play<G>,
  since: number,
  sneaker: Character<G>,
  forGm: boolean,
): void {
  for (const remark of play.remarks.slice(since)) {
    const isOthers = typeof remark.to === 'object' && 'side' in remark.to && remark.to.side.id !== sneaker.id;
    remark.to = forGm || isOthers ? 'gm' : { side: sneaker };
  }
}

/** The sneaker's own try. Losing ends any hiding; winning is left to the caller. */
export function tryUnseen<G extends Game>(
  play: Play<G>,
  sneaker: Character<G>,
  watches: readonly Watch<G>[],
  rule: string,
): Outcome {
  const since = play.remarks.length;
  const { total, finders } = contest(play, sneaker, watches, { rule, tries: true });
  keepDiceFromWatchers(play, since, sneaker, false);
  return { total, success: conclude(play, sneaker, finders, rule) };
}

/** A test that the sneaker did not ask for. Returns whether they stay hidden. */
export function testUnasked<G extends Game>(
  play: Play<G>,
  sneaker: Character<G>,
  watches: readonly Watch<G>[],
  rule: string,
): boolean {
  const due = watches.filter(({ watcher }) => isUntested(sneaker, watcher));
  if (due.length === 0) return true;
  const { irrevocable } = play;
  const since = play.remarks.length;
  const { finders } = contest(play, sneaker, due, { rule, tries: false });
  // Their own roll would tell the sneaker that somebody unseen is watching. A lost undo would tell a watcher as much.
  keepDiceFromWatchers(play, since, sneaker, !due.some(({ watcher }) => isAwareOf(play, sneaker, watcher)));
  play.irrevocable = irrevocable || play.playerOf(sneaker.id) === play.seat;
  return conclude(play, sneaker, finders, rule, due.find(({ watcher }) => finders.includes(watcher))?.at);
}

/** `hidden`, for a game that takes `sneakAction`. E-1: it ends alike however it came. */
export const SNEAKED: OwnCondition = {
  name: 'Hidden',
  rule: 'S-5',
  text: 'Other sides do not see them. It ends when they attack, are hurt or are spotted.',
  does: { endsOn: ['attack', 'damage'] },
};

/** `sneak`, for a game whose book has no way to hide. `pay` takes what it costs, and gives the actor. */
export function sneakAction<G extends Game>(
  summary: string,
  pay: (play: Play<G>, actor: string) => Character<G>,
): Action<G> {
  return actionsOf<G>()({
    type: 'sneak',
    summary,
    by: 'actor',
    fields: sneakingFields,
    run(play, command) {
      const rule = 'S-5';
      const actor = pay(play, command.actor);
      play.title(words`${actor} sneaks`, rule);
      const watchers = watchersOf(play, actor, command.watchers, rule);
      const outcome = tryUnseen(
        play,
        actor,
        watchesOn(play, actor, watchers, ticksFor(play, actor, command.steps)),
        rule,
      );
      if (outcome.success) hide(play, actor, {}, rule);
      return outcome;
    },
  });
}

/** It is a primary button at dusk and at night, outside combat. */
export function sneakOffer<G extends Game>(
  table: Situation<G>,
  sneaker: Character<G>,
  group: string,
  hint: string,
): Offer {
  const primary = !table.combat && !sneaker.has(HIDDEN) && (table.scene?.light ?? 'day') !== 'day';
  const command = { type: 'sneak', actor: sneaker.id };
  return {
    id: 'sneak',
    label: 'Sneak',
    group,
    icon: 'hide',
    hint,
    verb: 'sneak',
    command,
    inputs: SNEAKING_INPUTS,
    callable: true,
    primary,
  };
}
