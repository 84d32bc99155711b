// A place's locks and watch as a scene holds them, for a mission and for a GM's new scene alike.
import type { Cell } from '../../board/index.ts';
import type { Fields } from '../../engine/base/json.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import type { Consequence } from '../../engine/state/schemas/triggers.ts';
import type { Lock, Place, Post, Spot } from './place.ts';

/** The radius of the lantern that a patrol carries after dark. */
const LANTERN = 2;

/** Something that a player can do at a spot. */
export interface Deed {
  label: string;
  spot: Spot;
  then: Consequence[];
}

export function labelAt([x, y]: Cell, text: string): Fields {
  return { kind: 'label', at: [x + 0.5, y + 0.5], text };
}

/** One deed takes the key, and another unlocks the door. A game with rules for locks also gets an `object` to pick or force. */
export function lockDeeds(
  { objects }: Pick<Ruleset, 'objects'>,
  { door, room, outside, key }: Lock,
  objectId: string,
): { take: Deed; unlock: Deed; object?: Fields } {
  const name = room.toLowerCase();
  const text = `The ${name} key comes off its nail without a sound.`;
  const opens: Consequence = objects ? { type: 'unlock', object: objectId } : { type: 'door', door };
  return {
    take: { label: `Take the ${name} key`, spot: key, then: [{ type: 'tell', text }] },
    unlock: { label: `Unlock the ${name}`, spot: outside, then: [opens] },
    object: objects && { name: `${room} door`, door },
  };
}

/** Posts and patrols by turns, so that a few guards have some of each. A `duty` is part of a sheet. */
export function dutiesOf({ scenes, patrols }: Place, posts: readonly Post[]): { scene: string; duty: Fields }[] {
  const walking = patrols.map(({ scene, cells }) => ({
    scene,
    duty: { at: cells[0], patrol: cells, ...(scenes[scene]?.light !== 'day' && { light: LANTERN }) },
  }));
  return posts.flatMap(({ scene, at, facing }, index) => [
    { scene, duty: { at, facing } },
    ...walking.slice(index, index + 1),
  ]);
}
