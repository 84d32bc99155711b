// S-2: darkness hides people, not ground.
import { type Body, bodyDistance, isPlaced, lightAt, perceive, someCellOf } from '../../board/index.ts';
import { ambientOf } from '../map/lights.ts';
import type { Records } from '../state/records.ts';
import { type SceneId, whereIs } from '../state/whereabouts.ts';
import { surroundingsOf } from './perceive.ts';
import { type Eyes, lookoutsOf } from './sight.ts';

export function isNight(records: Records, scene: SceneId): boolean {
  return ambientOf(records, scene) === 'night';
}

/** Whether some sides make out a body at night: a cell of it that they see is lit, or one of them is near enough. */
export function makesOut(records: Records, eyes: Eyes, body: Body, seesCell: (cell: Body['at']) => boolean): boolean {
  const around = surroundingsOf(records, eyes.scene);
  if (someCellOf(body, (cell) => seesCell(cell) && lightAt(around.board, around.lighting, cell) !== 'dark'))
    return true;
  return eyes.sides.some((side) =>
    lookoutsOf(records, side).some((id) => {
      const token = records.get('token', id);
      if (!isPlaced(token) || whereIs(records, token) !== eyes.scene) return false;
      const places = token.peek ? [token, { at: token.peek }] : [token];
      return places.some(
        (from) => bodyDistance(from, body, around.diagonals) <= around.darkSight && perceive(around, from, body),
      );
    }),
  );
}
