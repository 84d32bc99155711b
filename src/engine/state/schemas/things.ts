// Objects, traps and belongings.

import { z } from 'zod';
import { fields, flag, jsonByName, number, place, text } from './shapes.ts';

/** A chest, a gate: something that rules can open. */
export const object = place.extend({
  name: text,
  open: flag,
  gmOnly: flag,
  /** The door that opens with it. */
  door: text.optional(),
  /** It follows the ruleset's `objects.schema`. */
  data: fields,
});

/** Something left lying in wait, which only its owner's side knows of. Those that it was `foundBy` know it as `foundAs`. */
export const trap = place.extend({
  owner: text,
  order: number,
  name: text,
  data: jsonByName,
  foundBy: z.array(text).optional(),
  foundAs: text.optional(),
});

/** E-13: so many of something, apart from any sheet. `pocket` is the field that keeps it, and `entry` a sheet's own copy. */
export const thing = z.object({ pocket: text, id: text, name: text, count: z.int().min(0), entry: fields.optional() });

/** E-14: what has been dropped in one place. Under fog, one that has no cell is known only to its `side`. */
export const pile = place.extend({ things: z.array(thing), side: text.optional() });
