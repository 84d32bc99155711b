// What an action lets each side find out.
import { keepOldLooks, seeAgain } from './last-seen.ts';
import type { Play } from './play.ts';
import type { Records } from './records.ts';
import { cellsOfSides, explore, fogOf, SIGHT_KINDS, sightAlong, sightOf, tokensBetween } from './sight.ts';
import { playerSides, sees, viewerOf } from './viewer.ts';

/** With `control`, because a side's memory begins when it gets its first player. */
const TELLING_KINDS = [...SIGHT_KINDS, 'control', 'object'] as const;

/** Returns whether the side saw anything new. */
function remember(before: Records, { records, remarks }: Play, side: string): boolean {
  const passed = remarks.flatMap(({ show }) => (show?.character.side === side ? (show.path ?? []) : []));
  const seen = sightAlong(records, side, passed);
  if (!seen) return false;
  const explored = explore(records, side, seen);
  return seeAgain(before, records, side, seen) || explored;
}

function broughtIntoSight(before: Records, { records, seat }: Play): boolean {
  const viewer = viewerOf(records, seat);
  const [was, is] = [before, records].map((state) => cellsOfSides(state, viewer.sides, sightOf));
  const suspects = records.touched(['settings'])
    ? before.all('profile').keys()
    : [...records.changes().map(({ id }) => id), ...tokensBetween(records, was, is)];
  return [...suspects].some(
    (id) => before.get('profile', id) && sees(records, viewer, id) && !sees(before, viewer, id),
  );
}

/** Brings each side's memory of the map up to date, and notes whether the sender found anything out. */
export function lookAround(before: Records, play: Play): void {
  const { records } = play;
  if (!records.touched(TELLING_KINDS)) return;
  if (records.touched(['door', 'object'])) for (const side of playerSides(records)) keepOldLooks(before, records, side);
  if (!fogOf(records)) return;
  for (const side of playerSides(records)) if (remember(before, play, side)) play.irrevocable = true;
  if (!play.byGm) play.irrevocable ||= broughtIntoSight(before, play);
}
