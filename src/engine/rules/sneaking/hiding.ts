// What the stealth rules of any game share. Who is sent a hidden character is settled in perception/sees.ts.
import { bodyReaches, isPlaced } from '../../../board/index.ts';
import { lookup } from '../../base/json.ts';
import { invalidField } from '../../base/refusal.ts';
import { boardOf } from '../../map/layout.ts';
import { perceives } from '../../perception/perceive.ts';
import { HIDDEN, sees } from '../../perception/sees.ts';
import { sideViewer, viewerOf } from '../../perception/viewer.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Game } from '../../ruleset/game.ts';
import type { Play } from '../../ruleset/play.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { preventedBy } from '../../ruleset/traits.ts';
import { words } from '../../ruleset/words.ts';
import type { Effect } from '../../state/kinds.ts';
import { addEffect, removeEffect } from '../effects.ts';
import { bodyOf, cellOf } from '../space.ts';

/** A new hiding replaces an old one, whatever was left of it. */
export function hide<G extends Game>(
  play: Play<G>,
  hider: Character<G>,
  how: Omit<Effect, 'name'>,
  rule: string,
): void {
  removeEffect(play, hider, HIDDEN, 'silent');
  addEffect(play, hider, { ...how, name: HIDDEN }, 'silent');
  play.tell(words`${hider} is hidden.`, { rule });
}

/** Returns whether the character was hidden. */
export function reveal<G extends Game>(play: Play<G>, hider: Character<G>, rule: string): boolean {
  if (!removeEffect(play, hider, HIDDEN, 'silent')) return false;
  play.irrevocable = true;
  play.tell(words`${hider} is no longer hidden.`, { rule });
  return true;
}

/** Other sides cannot single out the hidden, nor anybody whom a condition of the game's own `shields`. */
export function requireInView<G extends Game>(play: Play<G>, actor: Character<G>, target: Character<G>): void {
  if (target.side === actor.side) return;
  for (const { name } of target.effects) {
    const { shields = name === HIDDEN ? 'S-5' : undefined, phrase = name } =
      lookup(play.ruleset.conditions, name) ?? {};
    if (shields) play.require(false, shields, `${target.name} is ${phrase}.`);
  }
}

/** Whether the observer's side knows that the other is there. */
export function isAwareOf<G extends Game>(table: Situation<G>, observer: Character<G>, other: Character<G>): boolean {
  return sees(table.records, sideViewer(observer.side, table.sceneId), other.id);
}

/** Neither beaten, nor kept from acting as a sleeper is. */
export function canNotice<G extends Game>(table: Situation<G>, one: Character<G>): boolean {
  return !one.isOut && !table.isBeaten(one) && !preventedBy(table, one, 'acting');
}

export function keepsWatch<G extends Game>(table: Situation<G>, one: Character<G>): boolean {
  return !one.profile.bystander && !one.profile.blind && canNotice(table, one);
}

/** The other sides' characters who can act, are no bystanders and perceive the actor. */
export function onlookers<G extends Game>(table: Situation<G>, actor: Character<G>): Character<G>[] {
  return table.foesOf(actor).filter((one) => keepsWatch(table, one) && perceives(table.records, one.id, actor.id));
}

/** As `onlookers`, for a noise: only a wall keeps it from anybody, and not the dark, mist, blindness or a turned back. */
export function listeners<G extends Game>(table: Situation<G>, actor: Character<G>): Character<G>[] {
  const board = boardOf(table.records, table.sceneId);
  const spot = bodyOf(table, actor);
  const isInEarshot = ({ token }: Character<G>): boolean =>
    !spot || !isPlaced(token) || bodyReaches(board, token, spot);
  return table.foesOf(actor).filter((one) => !one.profile.bystander && canNotice(table, one) && isInEarshot(one));
}

/**
 * Who tests against a sneaking character. The GM's list stands, less those who cannot act. Otherwise, on a map they are
 * those who can see the spot, and without one the GM ticks them: a player cannot choose to be watched by fewer.
 */
export function watchersOf<G extends Game>(
  play: Play<G>,
  actor: Character<G>,
  named: readonly string[] | undefined,
  rule: string,
  among: typeof onlookers = onlookers,
): Character<G>[] {
  if (named?.includes(actor.id)) invalidField('watchers', `${actor.name} cannot be their own watcher.`);
  if (named && play.byGm) return named.map((id) => play.character(id)).filter((one) => canNotice(play, one));
  const candidates = among(play, actor);
  if (cellOf(play, actor)) return candidates;
  const viewer = viewerOf(play.records, play.seat);
  if (named?.length && candidates.every(({ id }) => named.includes(id) || !sees(play.records, viewer, id))) {
    return candidates;
  }
  return play.tick({ decision: 'watchers', prompt: words`Who could notice ${actor}?`, rule, candidates });
}
