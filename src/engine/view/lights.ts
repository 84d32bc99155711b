import { FIXED_LIGHT_KINDS, fixedLights } from '../map/lights.ts';
import { glowSeenBy, lightsSeenBy } from '../perception/lights.ts';
import { PERCEPTION_KINDS } from '../perception/perceive.ts';
import { eyesKey } from '../perception/sight.ts';
import { VIEWER_KINDS, type Viewer } from '../perception/viewer.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';
import type { Single } from './part.ts';
import type { Singles } from './types.ts';

const KINDS = [...PERCEPTION_KINDS, 'fog'] as const;

const everyLight = memo([...FIXED_LIGHT_KINDS, 'scene'], (records: Records): Singles['lights'] =>
  Object.fromEntries([...records.all('scene').keys()].sort().flatMap((scene) => [...fixedLights(records, scene)])),
);

// Seats on the same sides share these.
const lightsSeen = memo(
  KINDS,
  (records: Records, viewer: Viewer) => Object.fromEntries(lightsSeenBy(records, viewer)),
  eyesKey,
);
const glowSeen = memo([...KINDS, ...VIEWER_KINDS, 'vitals'], glowSeenBy, eyesKey);

export const lights: Single<Singles['lights']> = {
  kinds: KINDS,
  show: ({ records }, viewer) => (viewer.gm ? everyLight(records) : lightsSeen(records, viewer)),
};

export const glow: Single<Singles['glow']> = {
  kinds: KINDS,
  followsSight: true,
  show: ({ records }, viewer) => (viewer.gm ? undefined : glowSeen(records, viewer)),
};
