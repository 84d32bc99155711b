import { counters } from '../../../engine/kit.ts';
import type { Ninja, Play } from '../game.ts';
import { type ArtKind, JUTSU, pointObstacle, TALENTS } from './kinds.ts';

/** A talent that counters may take its action point. */
const AFFORDABLE_TALENTS: ArtKind = {
  ...TALENTS,
  entriesOf: (table, user) =>
    Object.fromEntries(
      Object.entries(user.sheet.features).filter(([, entry]) => entry.negate && !pointObstacle(table, user, entry)),
    ),
};

/** E-5: whether the target undoes a hit. */
export function countered(play: Play, attacker: Ninja, target: Ninja): boolean {
  return counters(play, [AFFORDABLE_TALENTS, JUTSU], attacker, target);
}
