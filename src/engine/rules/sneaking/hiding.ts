// What the stealth rules of any game share. Who is sent a hidden character is settled in perception/sees.ts.
import { bodySees, isPlaced } from '../../../board/index.ts';
import { invalidField } from '../../base/refusal.ts';
import { boardOf } from '../../map/layout.ts';
import { perceives } from '../../perception/perceive.ts';
import { HIDDEN, sees } from '../../perception/sees.ts';
import { sideViewer, viewerOf } from '../../perception/viewer.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Game } from '../../ruleset/game.ts';
import type { Play } from '../../ruleset/play.ts';
import type { Situation } from '../../ruleset/situation.ts';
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

/** Other sides cannot target the hidden. */
export function requireUnhidden<G extends Game>(
  play: Play<G>,
  actor: Character<G>,
  target: Character<G>,
  rule: string,
): void {
  if (target.side !== actor.side && target.has(HIDDEN)) play.require(false, rule, `${target.name} is hidden.`);
}

/** Whether the observer's side knows that the other is there. */
export function isAwareOf<G extends Game>(table: Situation<G>, observer: Character<G>, other: Character<G>): boolean {
  return sees(table.records, sideViewer(observer.side, table.sceneId), other.id);
}

export function keepsWatch<G extends Game>({ isOut, profile }: Character<G>): boolean {
  return !isOut && !profile.bystander && !profile.blind;
}

/** The other sides' characters who can act, are no bystanders and perceive the actor. */
export function onlookers<G extends Game>(table: Situation<G>, actor: Character<G>): Character<G>[] {
  return table.foesOf(actor).filter((one) => keepsWatch(one) && perceives(table.records, one.id, actor.id));
}

/** As `onlookers`, for a noise: neither the dark nor a turned back keeps it from anybody. */
export function listeners<G extends Game>(table: Situation<G>, actor: Character<G>): Character<G>[] {
  const board = boardOf(table.records, table.sceneId);
  const spot = bodyOf(table, actor);
  return table
    .foesOf(actor)
    .filter((one) => keepsWatch(one) && (!spot || !isPlaced(one.token) || bodySees(board, one.token, spot)));
}

/**
 * Who tests against a sneaking character. The GM's list stands, less those who are out. Otherwise, on a map they are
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
  if (named && play.byGm) return named.map((id) => play.character(id)).filter(({ isOut }) => !isOut);
  const candidates = among(play, actor);
  if (cellOf(play, actor)) return candidates;
  const viewer = viewerOf(play.records, play.seat);
  if (named?.length && candidates.every(({ id }) => named.includes(id) || !sees(play.records, viewer, id))) {
    return candidates;
  }
  return play.tick({ decision: 'watchers', prompt: words`Who could notice ${actor}?`, rule, candidates });
}
