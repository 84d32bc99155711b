import { z } from 'zod';
import type { CellSet } from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import { invalidField } from '../../base/refusal.ts';
import { mapOf, sceneOf } from '../../map/layout.ts';
import { decodeCells, memoryId } from '../../perception/sight.ts';
import { action } from '../../ruleset/ruleset.ts';
import type { Records } from '../../state/records.ts';
import { writtenRect } from '../../state/written-map.ts';

/** Rewrites each set of cells that a scene's fog is kept in. With no `change`, they are dropped. */
export function reworkFog(records: Records, scene: string, change?: (cells: CellSet) => CellSet): void {
  const map = records.get('scene', scene)?.map;
  const rework = change && map && ((text: string): string => change(decodeCells(map, text)).encode());
  const fog = records.get('fog', scene);
  if (fog) records.put('fog', scene, rework && { revealed: rework(fog.revealed), concealed: rework(fog.concealed) });
  for (const [id, memory] of [...records.all('explored')]) {
    if (id.startsWith(memoryId(scene, '')))
      records.put('explored', id, rework && { ...memory, cells: rework(memory.cells) });
  }
}

export const fogCommands = [
  action({
    type: 'fog',
    summary: 'Reveals or hides a `rect`, or the whole map, whatever is in sight. `reset` makes it unexplored again.',
    by: 'gm',
    fields: { scene: field.id, change: z.enum(['reveal', 'hide', 'reset']), rect: writtenRect.optional() },
    run({ records }, { scene, change, ...command }) {
      const map = mapOf(records, scene);
      if (!sceneOf(records, scene).fog) invalidField('scene', 'its fog is off.');
      const rect = command.rect ?? [0, 0, map.width, map.height];
      if (change === 'reset') {
        reworkFog(records, scene, (cells) => {
          cells.deleteRect(rect);
          return cells;
        });
        return;
      }
      const old = records.get('fog', scene);
      const [revealed, concealed] = [decodeCells(map, old?.revealed), decodeCells(map, old?.concealed)];
      (change === 'reveal' ? revealed : concealed).addRect(rect);
      (change === 'reveal' ? concealed : revealed).deleteRect(rect);
      records.put('fog', scene, { revealed: revealed.encode(), concealed: concealed.encode() });
    },
  }),
];
