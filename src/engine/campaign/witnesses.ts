// S-12: what is learnt while a side is split is known only to those who were there, until it comes together again.
import { playerViewers, type Viewer, viewersOfScenes } from '../perception/viewer.ts';
import type { Records } from '../state/records.ts';
import { occupiedScenes } from '../state/split-party.ts';
import type { SceneId } from '../state/whereabouts.ts';

interface Learnt {
  side?: string;
  seats?: string[];
}

/** The `seats` of something that a side learns in a scene, and that it may have learnt `before`. */
export function seatsLearning(records: Records, side: string, scene: SceneId, before?: Learnt): string[] | undefined {
  if (occupiedScenes(records).length < 2 || (before && !before.seats)) return undefined;
  const there = playerViewers(records).filter(
    (viewer) => viewer.sides.includes(side) && viewersOfScenes(records, viewer).some((eyes) => eyes.scene === scene),
  );
  return [...new Set([...(before?.seats ?? []), ...there.flatMap(({ seat }) => seat ?? [])])].sort();
}

export function hasLearnt({ gm, sides, seat = '' }: Viewer, { side, seats }: Learnt): boolean {
  return gm || (side !== undefined && sides.includes(side) && (!seats || seats.includes(seat)));
}

export function shareWhatWasLearnt(records: Records): void {
  for (const kind of ['person', 'visit', 'recognition'] as const)
    for (const [id, { seats }] of records.all(kind)) if (seats) records.update(kind, id, { seats: undefined });
}
