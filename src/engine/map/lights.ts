// S-1: a scene's lights.

import { type Cell, type Lamp, lampOf, type Rect, type SceneLight } from '../../board/index.ts';
import { inIdOrder } from '../base/order.ts';
import { sightRulesOf } from '../ruleset/shared-rules/sight.ts';
import type { Feature, Kind, Light } from '../state/kinds.ts';
import { memo } from '../state/memo.ts';
import type { Records } from '../state/records.ts';
import { lightId } from '../state/schemas/lights.ts';
import { type SceneId, whereIs } from '../state/whereabouts.ts';

export const FIXED_LIGHT_KINDS: readonly Kind[] = ['light', 'feature', 'houseRules'];

/** A row of lanterns is drawn as one rectangle. Of a larger one, only this many burn. */
const MOST_IN_A_ROW = 16;

export type FixedLight = Light & { lantern?: true };

export function ambientOf(records: Records, scene: SceneId): SceneLight {
  return (scene === undefined ? undefined : records.get('scene', scene)?.light) ?? 'day';
}

function cellsOfRow([x, y, width, height]: Rect): Cell[] {
  const [across, down] = [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
  const [left, top] = [Math.floor(x + width / across / 2), Math.floor(y + height / down / 2)];
  const length = Math.min(MOST_IN_A_ROW, across * down);
  return Array.from({ length }, (_, index) => [left + (index % across), top + Math.floor(index / across)]);
}

/** The cells on which a feature is a lantern. One that only the GM is shown is not, since its light would show it. */
export function lanternCells(feature: Feature): Cell[] {
  return feature.kind === 'solid' && feature.look === 'lantern' && !feature.gmOnly ? cellsOfRow(feature.rect) : [];
}

/** The map's lights and its drawn lanterns, lit or out, by id. */
export const fixedLights = memo(
  FIXED_LIGHT_KINDS,
  (records: Records, scene: SceneId): ReadonlyMap<string, FixedLight> => {
    if (scene === undefined) return new Map();
    const lights = new Map<string, FixedLight>(records.inScene('light', scene));
    const radius = sightRulesOf(records).lanternRadius;
    for (const at of [...records.inScene('feature', scene).values()].flatMap(lanternCells)) {
      const id = lightId(scene, at);
      lights.set(id, { scene, at, radius, ...lights.get(id), lantern: true });
    }
    return new Map(inIdOrder(lights));
  },
);

/** The burning lights that characters carry, by their bearers' ids. The GM's secret characters shed none. */
export const carriedLamps = memo(
  ['token', 'profile', 'settings'],
  (records: Records, scene: SceneId): ReadonlyMap<string, Lamp> => {
    const lamps = new Map<string, Lamp>();
    for (const [id, token] of records.all('token')) {
      const lamp = lampOf(token);
      if (lamp && whereIs(records, token) === scene && !records.get('profile', id)?.gmOnly) lamps.set(id, lamp);
    }
    return lamps;
  },
);

export function putLight(records: Records, { scene, at, radius, out }: Light): void {
  records.put('light', lightId(scene, at), { scene, at, radius, out: out || undefined });
}
