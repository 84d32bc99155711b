// S-12: linking a cell of one scene to a cell of another.
import { isOnBoard, sameCell } from '../../../board/index.ts';
import { invalid, invalidField } from '../../base/refusal.ts';
import { exitsFrom, exitsIn, waysOf } from '../../map/exits.ts';
import { boardOf, sceneOf } from '../../map/layout.ts';
import type { Exit } from '../../state/kinds.ts';
import type { Records } from '../../state/records.ts';
import { MAP_LIMITS, type WrittenDrawing } from '../../state/written-map.ts';
import { drawnId } from './draw-lines.ts';

function requireEnd(records: Records, { scene, at }: Exit['to'], path: string): void {
  const { name, map } = sceneOf(records, scene, `${path}.scene`);
  if (!map) invalidField(`${path}.scene`, `${name} has no map.`);
  if (!isOnBoard(boardOf(records, scene), at)) invalidField(`${path}.at`, `is off the map of ${name}.`);
}

/** A cell leads to one place, so a new exit takes the place of any that begins where it does. */
export function drawExits(records: Records, scene: string, exits: WrittenDrawing['exits']): void {
  for (const [index, written] of exits.entries()) {
    const exit = { ...written, scene };
    requireEnd(records, exit, `exits.${index}`);
    requireEnd(records, exit.to, `exits.${index}.to`);
    if (scene === exit.to.scene && sameCell(exit.at, exit.to.at))
      invalidField(`exits.${index}.to`, 'is where it begins.');
    // The id is made of the near end alone, since players are sent it.
    const id = drawnId(scene, exit.at, 'exit');
    for (const way of waysOf(id, exit)) {
      for (const old of exitsIn(records, way.scene)) if (sameCell(old.at, way.at)) records.remove('exit', old.id);
    }
    records.put('exit', id, exit);
  }
  if (exitsFrom(records, scene).length > MAP_LIMITS.exits) invalid(`A map holds at most ${MAP_LIMITS.exits} exits.`);
}
