// S-6, S-9, S-10: what a command would risk, read from a dry run on what the seat knows.

import { guardsOnWatch } from '../guards/duty.ts';
import { earshotOf, heardBy, isHeededBy } from '../guards/hearing.ts';
import { Lookout } from '../guards/looking.ts';
import { ambientOf } from '../map/lights.ts';
import { HIDDEN, isConcealed, remembersCell } from '../perception/sees.ts';
import { fogOf } from '../perception/sight.ts';
import { viewerOf } from '../perception/viewer.ts';
import { testsOnRoute } from '../rules/sneaking/coming-into-view.ts';
import { isOutOfSight } from '../rules/sneaking/contest.ts';
import type { Character } from '../ruleset/character.ts';
import type { Danger } from '../ruleset/description.ts';
import type { Noise, Walked } from '../ruleset/disturbance.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';

/** A fight in daylight need not show how far it is heard. This must not depend on guards whom the seat cannot see. */
function matters({ records, sceneId }: Situation, { kind, makers }: Noise, guards: readonly Character[]): boolean {
  if (guards.length > 0 || kind === 'pebble' || kind === 'shout') return true;
  const isMurky = ambientOf(records, sceneId) !== 'day' || fogOf(records, sceneId) !== undefined;
  return isMurky || makers.some((id) => isConcealed(records, id));
}

function noiseOf(known: Situation, seat: string, noise: Noise, guards: readonly Character[]): Danger['noise'] {
  const at = noise.from.at(-1);
  if (!at || !matters(known, noise, guards)) return undefined;
  const viewer = viewerOf(known.records, seat);
  // Its shape beyond what is explored would be a map of the walls there.
  const earshot = earshotOf(known, noise, (cell) => remembersCell(known.records, viewer, cell));
  const hearers = guards.filter((guard) => heardBy(guard, noise, earshot) && isHeededBy(known, guard, noise));
  const { reach } = noise;
  return { at, reach, label: known.length(reach), cells: earshot.runs(), heardBy: hearers.map(({ id }) => id) };
}

function testsOn(known: Situation, { mover, cells }: Walked): NonNullable<Danger['tests']> {
  const sneaker = known.find(mover);
  const from = sneaker?.at;
  if (!sneaker?.has(HIDDEN) || !from || !known.ruleset.stealth) return [];
  return testsOnRoute(known, sneaker, from, cells).map(({ at = from, watcher, steps }) => ({
    at,
    watcher: watcher.id,
    steps: steps.map(({ label }) => label),
  }));
}

function seenOn(after: Situation, walks: readonly Walked[], guards: readonly Character[]): Danger['seenBy'] {
  const lookout = new Lookout(after);
  return guards.flatMap((guard) => {
    const [first] = walks.flatMap(({ mover, cells }) => lookout.lookAlong(guard, mover, cells) ?? []);
    return first ? { at: first.at, watcher: guard.id } : [];
  });
}

/** `tried` is the dry run, and `known` the table before it. Undefined when there is no danger to show. */
export function dangerOf(known: Situation, tried: Play): Danger | undefined {
  const { seat, disturbances } = tried;
  if (disturbances.length === 0) return undefined;
  const guards = guardsOnWatch(known);
  const walks = disturbances.filter((one) => one.type === 'walk');
  const [loudest] = disturbances.filter((one) => one.type === 'noise').sort((a, b) => b.reach - a.reach);
  const noise = loudest && noiseOf(known, seat, loudest, guards);
  const tests = walks
    .filter(({ concealed, mover }) => concealed && !isOutOfSight(tried.character(mover)))
    .flatMap((walk) => testsOn(known, walk));
  const inTheOpen = walks.filter(({ concealed }) => !concealed);
  const seenBy = guards.length > 0 && inTheOpen.length > 0 ? seenOn(tried, inTheOpen, guards) : [];
  const danger = { ...(noise && { noise }), ...(tests.length > 0 && { tests }), ...(seenBy?.length && { seenBy }) };
  return Object.keys(danger).length > 0 ? danger : undefined;
}
