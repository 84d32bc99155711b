import { z } from 'zod';
import { field, LIMITS } from '../fields.ts';
import { ONLY } from '../kinds.ts';
import { invalid } from '../refusal.ts';
import { actionsOf, type Game } from '../ruleset.ts';
import { endScene } from '../turns.ts';

const action = actionsOf<Game>();
const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
const point = z.tuple([coordinate, coordinate]);
const side = z.number().int().min(1).max(LIMITS.coordinate);

/** A map as scripts write it. */
export const writtenMap = z.strictObject({
  width: side,
  height: side,
  walls: z.array(z.tuple([coordinate, coordinate, coordinate, coordinate])).default([]),
  doors: z.array(z.strictObject({ from: point, to: point, open: z.boolean().default(false) })).default([]),
});

export const sceneCommands = [
  action({
    type: 'add-scene',
    summary: 'Prepares a scene, which players know nothing of until the party enters it.',
    by: 'gm',
    fields: {
      scene: field.id.optional(),
      name: field.name,
      description: field.text.default(''),
      notes: field.text.default(''),
      map: writtenMap.optional(),
      fog: z.boolean().default(false),
    },
    run(play, { scene = play.newId(), name, description, notes, map, fog }) {
      const { records } = play;
      if (records.get('scene', scene)) invalid(`scene: "${scene}" is already at the table.`);
      const order = 1 + Math.max(0, ...[...records.all('scene').values()].map((other) => other.order));
      records.put('scene', scene, {
        name,
        order,
        description,
        notes,
        fog,
        map: map && { width: map.width, height: map.height },
      });
      for (const segment of map?.walls ?? []) records.put('wall', play.newId(), { scene, segment });
      for (const { from, to, open } of map?.doors ?? []) {
        records.put('door', play.newId(), {
          scene,
          segment: [...from, ...to],
          state: open ? 'open' : 'closed',
          secret: false,
        });
      }
      play.tell(`The scene ${name} is prepared.`, { to: 'gm' });
      return { made: scene };
    },
  }),
  action({
    type: 'enter-scene',
    summary: 'Ends the current scene and brings the party into another.',
    by: 'gm',
    fields: { scene: field.id },
    run(play, { scene }) {
      const { name, description } = play.records.get('scene', scene) ?? invalid(`scene: there is no scene "${scene}".`);
      endScene(play);
      play.records.update('settings', ONLY, { scene });
      play.title(name);
      if (description) play.tell(description);
    },
  }),
];
