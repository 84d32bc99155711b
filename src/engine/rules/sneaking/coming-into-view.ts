// S-6: the contests that nobody asks for, when the hidden and their watchers come upon each other.

import {
  bodySees,
  type Cell,
  facingTowards,
  lampOf,
  type Perception,
  perceive,
  type Surroundings,
  sneakStepsOf,
} from '../../../board/index.ts';
import { boardOf } from '../../map/layout.ts';
import { ambientOf, carriedLamps, fixedLights } from '../../map/lights.ts';
import { PERCEPTION_KINDS, perceives, surroundingsOf } from '../../perception/perceive.ts';
import { HIDDEN, hasEffect } from '../../perception/sees.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Game } from '../../ruleset/game.ts';
import type { Play } from '../../ruleset/play.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { memo } from '../../state/memo.ts';
import type { Records } from '../../state/records.ts';
import { whereIs } from '../../state/whereabouts.ts';
import { bodyOf } from '../space.ts';
import { isUntested, testsUnasked, testUnasked } from './contest.ts';
import { keepsWatch } from './hiding.ts';
import { type Watch, watchFrom } from './steps.ts';

const rule = 'S-6';

/** Each of many guards asks in one round, so it must not look through all the others. */
const idsOutside = memo(['profile'], <G extends Game>(table: Situation<G>, but: string | undefined): string[] =>
  table
    .everyone()
    .filter(({ side, profile }) => side !== but && !profile.gmOnly)
    .map(({ id }) => id),
);

const hiddenOutside = memo(
  ['profile', 'vitals'],
  <G extends Game>(table: Situation<G>, but: string | undefined): string[] =>
    idsOutside(table, but).filter((id) => hasEffect(table.records, id, HIDDEN)),
);

/** Those who hide on any map, in the order they were added, leaving out one side. The GM's secret ones are not there. */
function sneakersOf<G extends Game>(table: Situation<G>, but?: string): Character<G>[] {
  return hiddenOutside(table, but)
    .map((id) => table.character(id))
    .filter(({ at, isOut }) => at && !isOut);
}

function mayTest<G extends Game>(table: Situation<G>, watcher: Character<G>, sneaker: Character<G>): boolean {
  return (
    watcher.side !== sneaker.side &&
    testsUnasked(table, watcher) &&
    isUntested(sneaker, watcher) &&
    keepsWatch(table, watcher)
  );
}

/** Whether S-6 makes this test. By day, against a watcher with no facing, a game may use its own rules instead. */
function standsWatch<G extends Game>(table: Situation<G>, watcher: Character<G>, isWalking: boolean): boolean {
  const untested = table.ruleset.stealth?.untestedByDay;
  const isLeft = untested === 'in combat' ? Boolean(table.combat) : untested === 'standing still' && !isWalking;
  return !isLeft || watcher.token.facing !== undefined || ambientOf(table.records, table.sceneId) !== 'day';
}

/** How things are lit with a mover on each of some cells, since their own light goes with them. */
function surroundingsAlong<G extends Game>(table: Situation<G>, mover: Character<G>): (at: Cell) => Surroundings {
  const { records, sceneId } = table;
  const around = surroundingsOf(records, sceneId);
  const own = around.lighting.ambient === 'day' || mover.profile.gmOnly ? undefined : lampOf(mover.token);
  if (!own) return () => around;
  const others = [
    ...[...fixedLights(records, sceneId).values()].filter(({ out }) => !out),
    ...[...carriedLamps(records, sceneId)].flatMap(([id, lamp]) => (id === mover.id ? [] : lamp)),
  ];
  return (at) => ({ ...around, lighting: { ...around.lighting, lamps: [...others, { ...own, at }] } });
}

interface Glimpse {
  at: Cell;
  perception: Perception | undefined;
}

/** The first of those that leave the sneaker the fewest steps. */
function clearest(glimpses: readonly Glimpse[]): { at: Cell; perception: Perception } | undefined {
  let best: { at: Cell; perception: Perception } | undefined;
  for (const { at, perception } of glimpses) {
    if (perception && (!best || sneakStepsOf(perception).length < sneakStepsOf(best.perception).length))
      best = { at, perception };
  }
  return best;
}

/**
 * Who would test a hidden character who walks `cells` after `from`, and where: each watcher once, on the cell where
 * they have the clearest view. The flank counts only where the walk ends, and only if it began out of view.
 */
export function testsOnRoute<G extends Game>(
  table: Situation<G>,
  sneaker: Character<G>,
  from: Cell,
  cells: readonly Cell[],
): Watch<G>[] {
  const aroundAt = surroundingsAlong(table, sneaker);
  return table.foesOf(sneaker).flatMap((watcher) => {
    const body = mayTest(table, watcher, sneaker) && bodyOf(table, watcher);
    if (!body) return [];
    const eyes = { ...body, facing: watcher.token.facing };
    const glimpse = (at: Cell): Glimpse => ({
      at,
      perception: perceive(aroundAt(at), eyes, { at, size: sneaker.size }),
    });
    const wasInView = glimpse(from).perception !== undefined;
    // Against somebody who sees all round, only coming into view counts.
    if (wasInView && !eyes.facing) return [];
    const counts = ({ perception }: Glimpse, index: number): boolean =>
      perception?.arc === 'watched' || (!wasInView && index === cells.length - 1);
    const best = clearest(cells.map(glimpse).filter(counts));
    return best ? watchFrom(table, sneaker, watcher, best.perception, best.at) : [];
  });
}

/** A watcher has walked `cells`, having stood and looked as `start` did. */
function lookOnTheWay<G extends Game>(
  play: Play<G>,
  watcher: Character<G>,
  start: Character<G>['token'] & { at: Cell },
  cells: readonly Cell[],
): void {
  const sneakers = sneakersOf(play, watcher.side).filter((one) => {
    const body = mayTest(play, watcher, one) && bodyOf(play, one);
    return body && cells.some((at) => bodySees(boardOf(play.records, play.sceneId), { at, size: start.size }, body));
  });
  if (sneakers.length === 0) return;
  const aroundAt = surroundingsAlong(play, watcher);
  const stands = cells.map((at, index) => ({
    at,
    size: start.size,
    facing: start.facing && facingTowards(cells[index - 1] ?? start.at, at),
  }));
  for (const sneaker of sneakers) {
    const body = bodyOf(play, sneaker);
    if (!body || perceive(aroundAt(start.at), start, body)) continue;
    const best = clearest(stands.map((eyes) => ({ at: body.at, perception: perceive(aroundAt(eyes.at), eyes, body) })));
    if (best) testUnasked(play, sneaker, [watchFrom(play, sneaker, watcher, best.perception, best.at)], rule);
  }
}

/** After a walk, which turns the walker (S-3): the tests of a hidden walker, then those of whomever they came upon. */
export function meetOnTheWay<G extends Game>(
  play: Play<G>,
  mover: Character<G>,
  from: Cell,
  cells: readonly Cell[],
): void {
  const start = { ...mover.token, at: from };
  const end = cells.at(-1);
  if (!end) return;
  const facing = start.facing && facingTowards(cells.at(-2) ?? from, end);
  if (facing && facing !== start.facing) play.records.update('token', mover.id, { facing });
  if (!play.ruleset.stealth || mover.isOut) return;
  if (mover.has(HIDDEN) && !mover.profile.gmOnly) {
    // If undo were allowed only when nobody had rolled, it would reveal unseen watchers.
    play.irrevocable ||= testsUnasked(play, mover);
    testUnasked(play, mover, testsOnRoute(play, mover, from, cells), rule);
  }
  if (testsUnasked(play, mover) && standsWatch(play, mover, true)) lookOnTheWay(play, mover, start, cells);
}

/** A watcher has walked into somebody. Without this test, one who was in view all along could bar the way for ever. */
export function bumpInto(play: Play, watcher: Character, other: Character): void {
  if (!play.ruleset.stealth || !other.has(HIDDEN) || other.profile.gmOnly || !mayTest(play, watcher, other)) return;
  const perception = perceives(play.records, watcher.id, other.id);
  if (perception) testUnasked(play, other, [watchFrom(play, other, watcher, perception, other.at)], rule);
}

/** After a command: tests whoever it has brought into view, by a turn, a light, a door or a leap. True if any was found. */
export function lookAgain(before: Records, play: Play): boolean {
  const { records } = play;
  if (!play.ruleset.stealth || !records.touched(PERCEPTION_KINDS)) return false;
  const isFound = (sneaker: Character): boolean => {
    const watches = play.foesOf(sneaker).flatMap((watcher) => {
      if (!standsWatch(play, watcher, false) || !mayTest(play, watcher, sneaker) || !before.get('profile', watcher.id))
        return [];
      const perception = perceives(records, watcher.id, sneaker.id);
      if (!perception || perceives(before, watcher.id, sneaker.id)) return [];
      return watchFrom(play, sneaker, watcher, perception, sneaker.at);
    });
    const hasChanged = before.get('token', sneaker.id) !== sneaker.token || records.touched(['door', 'light']);
    play.irrevocable ||= hasChanged && testsUnasked(play, sneaker) && play.playerOf(sneaker.id) === play.seat;
    return !testUnasked(play, sneaker, watches, rule);
  };
  const found = sneakersOf(play)
    .filter(({ id }) => hasEffect(before, id, HIDDEN))
    .filter((sneaker) => play.within(whereIs(records, sneaker.token), () => isFound(sneaker)));
  return found.length > 0;
}
