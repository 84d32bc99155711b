// S-1, S-3: lights and facings, as they are stored and as they are written.
import { z } from 'zod';
import { type Cell, FACINGS, SCENE_LIGHTS } from '../../../board/index.ts';
import { field } from '../../base/fields.ts';
import { LIMITS } from '../../base/limits.ts';
import { four } from './shapes.ts';

export const sceneLight = z.enum(SCENE_LIGHTS);
export const facing = z.enum(FACINGS);
/** In cells. */
export const lightRadius = z.number().min(0).max(LIMITS.lightRadius);

export const writtenLight = z.strictObject({ at: field.cell, radius: lightRadius, out: z.boolean().optional() });

/** Under its `lightId`. On the cell of a drawn lantern, it is that lantern's light. */
export const light = z.object({ scene: z.string(), ...writtenLight.shape });

const runs = z.array(four).readonly();

/** Under a scene's id, and only in a seat's own copy of the table: the light whose source the seat does not know. */
export const glow = z.object({ bright: runs, dim: runs });

/** A cell holds one light. */
export function lightId(scene: string, [x, y]: Cell): string {
  return `${scene}/${x},${y}`;
}
