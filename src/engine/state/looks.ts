import { faceFor } from '../base/face-roles.ts';
import type { Profile } from './kinds.ts';

export type Looks = Pick<Profile, 'name' | 'side' | 'portrait' | 'face'>;

/** Views ask for every character's face often, and a record never changes. */
const faces = new WeakMap<object, string>();

/**
 * Every part of the face, so that nobody can tell chosen parts from filled-in ones. The seed is the name that others
 * know (for a copy, its summoner's) and never the id, which would give a disguise away.
 */
export function faceOf(who: Pick<Profile, 'name' | 'face' | 'summoned'>): string {
  const face = faces.get(who) ?? faceFor(who.summoned?.passesFor ?? who.name, who.face);
  faces.set(who, face);
  return face;
}

/** The name in `looksOf`, without the work of a face. */
export function apparentName({ name, disguise, summoned }: Profile): string {
  return disguise?.name ?? summoned?.passesFor ?? name;
}

/** E-4, E-10: all that other sides are told of who somebody is. A copy passes for its summoner. */
export function looksOf(profile: Profile): Looks {
  const shown = profile.disguise ?? profile;
  return { name: apparentName(profile), side: shown.side, portrait: shown.portrait, face: faceOf(shown) };
}
