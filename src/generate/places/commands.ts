// The commands that put a place on a table, with keys that work and, if wanted, guards.
import type { Fields } from '../../engine/base/json.ts';
import { nameOf } from '../../engine/base/names.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { WrittenTrigger } from '../../engine/state/schemas/triggers.ts';
import type { Lock, Place } from './place.ts';

/** The radius of the lantern that a patrol carries after dark. */
const LANTERN = 2;

/** What a lock needs in a mission: `objects` belong to the scene of its door, and `label` to that of its key. */
export interface Locksmithing {
  objects: Record<string, Fields>;
  triggers: Record<string, WrittenTrigger>;
  label: Fields;
}

/** One deed takes the key from its hook, and another unlocks the door. A game with rules for locks can pick or force it too. */
export function locksmithing({ objects }: Pick<Ruleset, 'objects'>, { door, room, outside, key }: Lock): Locksmithing {
  const name = room.toLowerCase();
  const [keyId, lockId] = [`${door}-key`, `${door}-lock`];
  const take: WrittenTrigger = {
    name: `The ${name} key`,
    scene: key.scene,
    when: { type: 'chooses', label: `Take the ${name} key`, place: key.at },
    then: [{ type: 'tell', text: `The party has the ${name} key.` }],
  };
  const unlock: WrittenTrigger = {
    name: `The ${name} lock`,
    scene: outside.scene,
    when: { type: 'chooses', label: `Unlock the ${name}`, place: outside.at },
    if: [
      { type: 'fired', trigger: keyId },
      { type: 'opens', door, not: true },
    ],
    then: [objects ? { type: 'unlock', object: lockId } : { type: 'door', door, state: 'open' }],
  };
  return {
    objects: objects ? { [lockId]: { name: `${room} door`, door } } : {},
    triggers: { [keyId]: take, [lockId]: unlock },
    label: { kind: 'label', at: [key.at[0] + 0.5, key.at[1] + 0.5], text: 'Key hook' },
  };
}

function lockCommands(ruleset: Ruleset, lock: Lock): Fields[] {
  const { objects, triggers, label } = locksmithing(ruleset, lock);
  return [
    { type: 'draw', scene: lock.key.scene, features: [label] },
    ...Object.entries(objects).map(([object, fields]) => ({
      type: 'put-object',
      object,
      fields: { ...fields, scene: lock.outside.scene },
    })),
    ...Object.entries(triggers).map(([trigger, fields]) => ({ type: 'put-trigger', trigger, fields })),
  ];
}

function guardCommands({ scenes, posts, patrols }: Place, guard: Fields): Fields[] {
  const duties = [
    ...posts.map(({ scene, at, facing }) => ({ scene, duty: { at, facing } })),
    ...patrols.map(({ scene, cells }) => ({
      scene,
      duty: { at: cells[0], patrol: cells, ...(scenes[scene]?.light !== 'day' && { light: LANTERN }) },
    })),
  ];
  return duties.map(({ scene, duty }, index) => ({
    type: 'add-character',
    scene,
    sheet: { side: 'foes', ...guard, name: `${nameOf('guard', guard)} ${index + 1}`, ...duty },
  }));
}

/** With a `guard`, a copy of that sheet stands on each post and walks each patrol. */
export function placeCommands(ruleset: Ruleset, place: Place, guard?: Fields): Fields[] {
  const scenes = Object.entries(place.scenes);
  return [
    // An exit can only be drawn once the scene at its far end is there.
    ...scenes.map(([scene, { map, ...rest }]) => ({ type: 'add-scene', scene, ...rest, map: { ...map, exits: [] } })),
    ...scenes.flatMap(([scene, { map }]) => (map?.exits.length ? { type: 'draw', scene, exits: map.exits } : [])),
    ...place.locks.flatMap((lock) => lockCommands(ruleset, lock)),
    ...(guard ? guardCommands(place, guard) : []),
  ];
}
