import { FIXED_LIGHT_KINDS, fixedLights } from '../map/lights.ts';
import { glowSeenBy, lightsSeenBy } from '../perception/lights.ts';
import { PERCEPTION_KINDS } from '../perception/perceive.ts';
import { eyesKey } from '../perception/sight.ts';
import type { Records } from '../state/records.ts';
import type { Single } from './part.ts';
import type { Singles } from './types.ts';

const KINDS = [...PERCEPTION_KINDS, 'fog'] as const;

function everyLight(records: Records): Singles['lights'] {
  return records.memo('every light', [...FIXED_LIGHT_KINDS, 'scene'], () =>
    Object.fromEntries([...records.all('scene').keys()].sort().flatMap((scene) => [...fixedLights(records, scene)])),
  );
}

/** Seats on the same sides share these. */
export const lights: Single<Singles['lights']> = {
  kinds: KINDS,
  show: ({ records }, viewer) =>
    viewer.gm
      ? everyLight(records)
      : records.memo(`lights seen:${eyesKey(viewer)}`, KINDS, () => Object.fromEntries(lightsSeenBy(records, viewer))),
};

export const glow: Single<Singles['glow']> = {
  kinds: KINDS,
  followsSight: true,
  show: ({ records }, viewer) =>
    viewer.gm ? undefined : records.memo(`glow seen:${eyesKey(viewer)}`, 'any', () => glowSeenBy(records, viewer)),
};
