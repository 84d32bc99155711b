// S-1: the GM's hand on a map's lights.
import { z } from 'zod';
import { type Cell, isOnBoard, sameCell } from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import { invalidField } from '../../base/refusal.ts';
import { boardOf } from '../../map/layout.ts';
import { type FixedLight, fixedLights, lanternCells, putLight } from '../../map/lights.ts';
import { action } from '../../ruleset/ruleset.ts';
import type { Feature, Light } from '../../state/kinds.ts';
import type { Records } from '../../state/records.ts';
import { lightId, lightRadius } from '../../state/schemas/lights.ts';
import { drawnId } from './draw-lines.ts';

function lightOf(records: Records, id: string, fieldName: string): FixedLight {
  const scene = id.slice(0, id.lastIndexOf('/'));
  const light = records.get('scene', scene) && fixedLights(records, scene).get(id);
  return light ?? invalidField(fieldName, `there is no light "${id}".`);
}

/** Takes the lantern on a cell off the map, and leaves the others of its row standing. */
function removeLantern(records: Records, { scene, at }: Light, spared: readonly string[] = []): void {
  for (const [id, feature] of [...records.inScene('feature', scene)]) {
    const cells = lanternCells(feature);
    if (spared.includes(id) || !cells.some((cell) => sameCell(cell, at))) continue;
    records.remove('feature', id);
    for (const cell of cells) if (!sameCell(cell, at)) drawLantern(records, scene, cell);
  }
}

function drawLantern(records: Records, scene: string, at: Cell): void {
  const lantern = { kind: 'solid', rect: [...at, 1, 1], look: 'lantern' } as const;
  records.put('feature', drawnId(scene, lantern), { ...lantern, scene });
}

/** A drawn lantern goes with its light. `erased` are the features that the same command removes itself. */
export function eraseLight(records: Records, id: string, erased: readonly string[]): void {
  const light = lightOf(records, id, 'lights');
  if (light.lantern) removeLantern(records, light, erased);
  records.remove('light', id);
}

export function eraseLanternLights(records: Records, feature: Feature): void {
  for (const at of lanternCells(feature)) records.remove('light', lightId(feature.scene, at));
}

export const editLight = action({
  type: 'edit-light',
  summary: "Moves or resizes one of a map's lights, puts it out or lights it. A drawn lantern moves with its light.",
  by: 'gm',
  fields: { light: z.string(), at: field.cell.optional(), radius: lightRadius.optional(), out: z.boolean().optional() },
  run({ records }, command) {
    const old = lightOf(records, command.light, 'light');
    const { scene } = old;
    const { at = old.at, radius = old.radius, out = old.out } = command;
    if (!sameCell(at, old.at)) {
      if (!isOnBoard(boardOf(records, scene), at)) invalidField('at', 'is off the map.');
      if (fixedLights(records, scene).has(lightId(scene, at))) invalidField('at', 'already has a light.');
      eraseLight(records, command.light, []);
      if (old.lantern) drawLantern(records, scene, at);
    }
    putLight(records, { scene, at, radius, out });
    return { made: lightId(scene, at) };
  },
});
