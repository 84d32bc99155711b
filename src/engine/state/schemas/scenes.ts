// Scenes, what is drawn on their maps, and what each side remembers of them.

import { z } from 'zod';
import { LIMITS } from '../../base/limits.ts';
import { floorLook, ink, solidLook, takesFog } from '../written-map.ts';
import { sceneLight } from './lights.ts';
import { cell, coordinate, flag, four, number, text } from './shapes.ts';

const mapSide = z.int().min(1).max(LIMITS.coordinate);
export const sceneMap = z.object({
  width: mapSide,
  height: mapSide,
  /** What lies under everything. Absent: bare paper. */
  ground: floorLook.optional(),
  /** Where the picture lies, in cells. */
  picture: z.object({ id: text, x: number, y: number, width: number, height: number }).optional(),
});

export const scene = z
  .object({
    name: text,
    order: number,
    /** What the players are told on arrival. */
    description: text,
    /** The GM's alone. */
    notes: text,
    map: sceneMap.optional(),
    fog: flag,
    /** S-1. Absent: day. */
    light: sceneLight.optional(),
    /** Where the party comes in. */
    entrance: cell.optional(),
  })
  .refine(({ fog, map }) => !fog || !map || takesFog(map), 'is too large for fog');

/** S-11: `height` is in the game's unit. `level` is the same in cells, for the board, which knows no game. */
const raised = { height: number.optional(), level: number.optional() };

/** A `window` stops steps, but not sight. A wall with no height reaches the ceiling. */
export const wall = z.object({ scene: text, segment: four, window: z.literal(true).optional(), ...raised });

export const door = z.object({
  scene: text,
  segment: four,
  state: z.enum(['open', 'closed', 'locked']),
  secret: flag,
  /** S-10: the side that has left it open, until a guard notices. */
  openedBy: text.optional(),
});

/** Whatever else is drawn on a map. */
const drawn = { scene: text, gmOnly: flag.optional() };
export const feature = z.discriminatedUnion('kind', [
  z.object({ ...drawn, kind: z.literal('floor'), rect: four, look: floorLook, ...raised }),
  z.object({ ...drawn, kind: z.literal('solid'), rect: four, look: solidLook }),
  z.object({ ...drawn, kind: z.literal('water'), rect: four }),
  z.object({ ...drawn, kind: z.literal('label'), at: cell, text }),
  z.object({ ...drawn, kind: z.literal('mark'), points: z.array(coordinate).readonly(), colour: ink }),
]);

/** S-12: stairs, a ladder or a gate that leads from a cell to a cell of another scene, and back unless it is `oneWay`. */
export const exit = z.object({
  ...drawn,
  at: cell,
  to: z.object({ scene: text, at: cell }),
  name: text.optional(),
  oneWay: flag.optional(),
});

/** The GM's own changes to a scene's fog, as encoded cell sets. */
export const fog = z.object({ revealed: text, concealed: text });

/** What a side remembers of a scene. */
export const explored = z.object({
  /** An encoded cell set. */
  cells: text,
  /** Under `door:ID` or `object:ID`, how a thing looked before it changed out of the side's sight. */
  lastSeen: z.record(text, z.enum(['open', 'closed', 'wall'])).optional(),
  /** By id, where an object was before it moved out of the side's sight. Empty: nowhere that the side knows of. */
  lastPlace: z.record(text, z.object({ at: cell.optional(), door: text.optional() })).optional(),
});

/** E-7, E-8: all that can be seen of a technique's barrier or zone, under its `lasting` id. */
export const terrain = z.object({
  scene: text.optional(),
  side: text,
  /** Absent: the technique is secret. */
  name: text.optional(),
  /** With no segment, or no cells, it stands only in words. */
  barrier: z.object({ segment: four.optional() }).optional(),
  zone: z.object({ cells: z.array(four).readonly(), obscures: flag.optional() }).optional(),
});
