// The commands that put a place on a table, with keys that work and, if wanted, guards.
import type { Fields } from '../../engine/base/json.ts';
import { nameOf } from '../../engine/base/names.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Cue } from '../../engine/state/schemas/triggers.ts';
import { type Deed, dutiesOf, labelAt, lockDeeds } from './locks-and-guards.ts';
import type { Lock, Place } from './place.ts';

function lockCommands(ruleset: Ruleset, lock: Lock): Fields[] {
  const { door, room, key, outside } = lock;
  const { take, unlock, object } = lockDeeds(ruleset, lock, `${door}-lock`);
  const trigger = (part: 'key' | 'lock', { label, spot, then }: Deed, cues?: Cue[]): Fields => ({
    type: 'put-trigger',
    trigger: `${door}-${part}`,
    fields: {
      name: `The ${room.toLowerCase()} ${part}`,
      scene: spot.scene,
      when: { type: 'chooses', label, place: spot.at },
      ...(cues && { if: cues }),
      then,
    },
  });
  return [
    { type: 'draw', scene: key.scene, features: [labelAt(key.at, 'Key hook')] },
    ...(object ? [{ type: 'put-object', object: `${door}-lock`, fields: { ...object, scene: outside.scene } }] : []),
    trigger('key', take),
    trigger('lock', unlock, [
      { type: 'fired', trigger: `${door}-key` },
      { type: 'opens', door, not: true },
    ]),
  ];
}

function guardCommands(place: Place, guard: Fields): Fields[] {
  return dutiesOf(place, place.posts).map(({ scene, duty }, index) => ({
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
