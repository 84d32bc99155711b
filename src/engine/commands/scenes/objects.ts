import { z } from 'zod';
import { anyFields, field } from '../../base/fields.ts';
import { applyPatch, type Fields } from '../../base/json.ts';
import { titleOf } from '../../base/names.ts';
import { parseFields } from '../../base/parse-fields.ts';
import { invalid, invalidField } from '../../base/refusal.ts';
import { sceneOf, writtenObject } from '../../map/layout.ts';
import { action } from '../../ruleset/ruleset.ts';

/** The fields of any game's object; the rest are the ruleset's own. */
const commonObject = z.looseObject({
  name: field.name.optional(),
  open: z.boolean().default(false),
  gmOnly: z.boolean().default(false),
  scene: field.id.optional(),
  at: field.cell.optional(),
  door: field.id.optional(),
});

export const objectCommands = [
  action({
    type: 'put-object',
    summary: 'Adds an object such as a chest or a locked door, or merges `fields` into one.',
    by: 'gm',
    fields: {
      object: field.id.optional(),
      fields: anyFields.default({}),
      keepDoor: z.boolean().optional().describe('Its door is not opened or locked to match it'),
    },
    run(play, { object: id = play.newId(), fields, keepDoor }) {
      const { records, ruleset } = play;
      const schema = ruleset.objects?.schema ?? invalid(`${ruleset.name} has no rules for objects.`);
      const old = records.get('object', id);
      const written = applyPatch(old ? writtenObject(old) : { scene: play.sceneId }, fields);
      const {
        name = titleOf(id),
        open,
        gmOnly,
        scene,
        at,
        door,
        ...own
      } = parseFields(commonObject, written, 'fields');
      if (scene !== undefined) sceneOf(records, scene, 'fields.scene');
      if (door !== undefined) {
        if (!records.get('door', door)) invalidField('fields.door', `there is no door "${door}".`);
        if (!keepDoor && (old?.door !== door || old.open !== open))
          records.update('door', door, { state: open ? 'open' : 'locked' });
      }
      records.put('object', id, {
        name,
        open,
        gmOnly,
        scene,
        at,
        door,
        data: parseFields(schema, own, 'fields') as Fields,
      });
      play.tell(`${name} is ${old ? 'changed' : 'set up'}.`, { to: 'gm' });
      return { made: id };
    },
  }),
  action({
    type: 'remove-object',
    summary: 'Removes an object.',
    by: 'gm',
    fields: { object: field.id },
    run(play, { object }) {
      play.tell(`${play.object(object).name} is removed.`, { to: 'gm' });
      play.records.remove('object', object);
    },
  }),
  action({
    type: 'remove-trap',
    summary: 'Removes a trap without springing it.',
    by: 'gm',
    fields: { trap: field.id },
    run(play, { trap }) {
      const { name, owner } = play.records.get('trap', trap) ?? invalidField('trap', `there is no trap "${trap}".`);
      play.tell(`The ${name} trap is removed.`, { to: { side: play.character(owner) } });
      play.records.remove('trap', trap);
    },
  }),
];
