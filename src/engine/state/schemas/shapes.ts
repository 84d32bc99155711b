// The small shapes that stored records are made of.

import { z } from 'zod';
import type { Fields, Json } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { unfrozen } from '../../base/unfrozen.ts';

export const text = z.string();
export const number = z.number();
export const flag = z.boolean();
export const json = z.custom<Json>();
/** Checked elsewhere, by the game's own schemas. */
export const fields: z.ZodType<Fields> = z.looseObject({});
export const jsonByName = z.record(text, json);
/** A room's far wall, or a character who was pushed, can lie beyond what a command may name. */
export const coordinate = number.min(-3 * LIMITS.coordinate).max(3 * LIMITS.coordinate);
export const cell = unfrozen(z.tuple([coordinate, coordinate]));
export const four = unfrozen(z.tuple([coordinate, coordinate, coordinate, coordinate]));

/** With no scene, a thing is wherever the party is. With no cell, it is off the map. */
export const place = z.object({ scene: text.optional(), at: cell.optional() });
