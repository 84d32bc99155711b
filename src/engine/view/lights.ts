import { FIXED_LIGHT_KINDS, fixedLights } from '../map/lights.ts';
import { glowSeenBy, lightsSeenBy } from '../perception/lights.ts';
import { PERCEPTION_KINDS } from '../perception/perceive.ts';
import type { Records } from '../state/records.ts';
import type { Single } from './part.ts';
import type { Singles } from './types.ts';

function everyLight(records: Records): Singles['lights'] {
  return records.memo('every light', [...FIXED_LIGHT_KINDS, 'scene'], () =>
    Object.fromEntries([...records.all('scene').keys()].sort().flatMap((scene) => [...fixedLights(records, scene)])),
  );
}

export const lights: Single<Singles['lights']> = {
  kinds: [...PERCEPTION_KINDS, 'fog'],
  show: ({ records }, viewer) => (viewer.gm ? everyLight(records) : Object.fromEntries(lightsSeenBy(records, viewer))),
};

export const glow: Single<Singles['glow']> = {
  kinds: [...PERCEPTION_KINDS, 'fog'],
  followsSight: true,
  show: ({ records }, viewer) => glowSeenBy(records, viewer),
};
