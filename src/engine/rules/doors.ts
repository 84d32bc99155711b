import { cellsAlong, isCutByWall, isPlaced, makeBoard } from '../../board/index.ts';
import { boardOf } from '../map/layout.ts';
import { sees } from '../perception/sees.ts';
import { viewerOf } from '../perception/viewer.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play } from '../ruleset/play.ts';
import type { Door } from '../state/kinds.ts';
import type { Records } from '../state/records.ts';
import { occupantsOf } from './room.ts';

/** A door's object is its lock: shut while the door is locked, and open while it is not. */
export function setDoorState(records: Records, id: string, state: Door['state']): void {
  records.update('door', id, state === 'open' ? { state, secret: false } : { state });
  for (const [object, { door }] of [...records.all('object')]) {
    if (door === id) records.update('object', object, { open: state !== 'locked' });
  }
}

/** E-12: the large bodies that the sender can see standing across a door. */
export function standingAcross(play: Play, door: Door): Character[] {
  const viewer = viewerOf(play.records, play.seat);
  const { width, height } = boardOf(play.records, play.sceneId);
  const shut = makeBoard({ width, height, walls: [door.segment] });
  return cellsAlong(door.segment)
    .flatMap((cell) => occupantsOf(play, cell))
    .filter((one) => isPlaced(one) && isCutByWall(shut, one) && sees(play.records, viewer, one.id));
}
