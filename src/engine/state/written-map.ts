// A scene as scripts, missions and the GM's tools write it.

import { z } from 'zod';
import { field } from '../base/fields.ts';
import { LIMITS } from '../base/limits.ts';
import { sceneLight, writtenLight } from './schemas/lights.ts';

export const MAP_LIMITS = {
  segments: 50_000,
  /** The length of all a map's walls, windows and doors together, in cells. */
  length: 3_000_000,
  /** How many pairs of lines are so near each other that one may lie over the other. */
  pairs: 2_000_000,
  features: 10_000,
  lights: 1_000,
  exits: 200,
  /** How many different heights a map's floors and walls have between them. */
  heights: 24,
  markPoints: 2_000,
  fogSide: 500,
  erasedRects: 500,
} as const;

export const floorLook = z.enum([
  'plain',
  'tatami',
  'wood',
  'stone',
  'grass',
  'earth',
  'sand',
  'snow',
  'roof',
  'stairs',
  'thatch',
  'logs',
  'crops',
  'crag',
]);
export const solidLook = z.enum([
  'block',
  'crate',
  'barrel',
  'table',
  'bed',
  'pillar',
  'lantern',
  'well',
  'bell',
  'rock',
  'tree',
  'bush',
  'bamboo',
  'pine',
  'blossom',
  'shelf',
  'rack',
  'screen',
  'altar',
  'hearth',
  'brazier',
  'bales',
  'stall',
  'cart',
  'boat',
  'tent',
  'statue',
  'grave',
]);
export const ink = z.enum(['black', 'red', 'blue', 'green']);
export type FloorLook = z.output<typeof floorLook>;
export type SolidLook = z.output<typeof solidLook>;
export type Ink = z.output<typeof ink>;

const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
const length = z.number().positive().max(LIMITS.coordinate);
const point = z.tuple([coordinate, coordinate]).readonly();
const segment = z.tuple([coordinate, coordinate, coordinate, coordinate]).readonly();
const side = z.number().int().min(1).max(LIMITS.coordinate);
/** Left, top, width and height. */
export const writtenRect = z.tuple([coordinate, coordinate, length, length]).readonly();

/** Counts before it looks inside, so that a list far past the limit is refused at once. */
function upTo<T extends z.ZodType>(most: number, item: T): z.ZodDefault<z.ZodPipe<z.ZodType, z.ZodArray<T>>> {
  const counted: z.ZodType = z.array(z.unknown()).max(most, `holds more than ${most} entries`);
  return counted.pipe(z.array(item)).default([]);
}

const door = z
  .strictObject({
    /** For an object to name it by. Unique on the table. */
    id: field.id.optional(),
    from: point,
    to: point,
    open: z.boolean().default(false),
    locked: z.boolean().optional(),
    secret: z.boolean().optional(),
  })
  .refine(({ open, locked }) => !(open && locked), 'cannot be both open and locked');

/** Four walls, a floor and a label. With no `look` the floor is plain, and over a picture there is none. */
const room = z.strictObject({ rect: writtenRect, look: floorLook.optional(), name: field.name.optional() });

const gmOnly = z.boolean().optional();
/** S-11: in the game's unit, above the ground. A floor below it is a pit. */
const height = z.number().min(-1_000).max(1_000);
const lowWall = z.strictObject({ from: point, to: point, height: height.positive() });

const exit = z.strictObject({
  at: field.cell,
  to: z.strictObject({ scene: field.id, at: field.cell }),
  name: field.name.optional().describe('What players are shown. Default: Stairs'),
  oneWay: z.boolean().optional(),
  gmOnly,
});

const feature = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('floor'),
    rect: writtenRect,
    look: floorLook.default('plain'),
    height: height.optional(),
    gmOnly,
  }),
  z.strictObject({ kind: z.literal('solid'), rect: writtenRect, look: solidLook.default('block'), gmOnly }),
  z.strictObject({ kind: z.literal('water'), rect: writtenRect, gmOnly }),
  z.strictObject({ kind: z.literal('label'), at: point, text: field.name, gmOnly }),
  z.strictObject({
    kind: z.literal('mark'),
    /** x and y in turn. */
    points: z
      .array(coordinate)
      .min(4)
      .max(2 * MAP_LIMITS.markPoints)
      .refine((points) => points.length % 2 === 0, 'must be pairs of x and y')
      .readonly(),
    colour: ink.default('black'),
    gmOnly,
  }),
]);

export const writtenDrawing = z.strictObject({
  walls: upTo(MAP_LIMITS.segments, segment),
  lowWalls: upTo(MAP_LIMITS.features, lowWall),
  exits: upTo(MAP_LIMITS.exits, exit),
  windows: upTo(MAP_LIMITS.segments, segment),
  doors: upTo(MAP_LIMITS.segments, door),
  rooms: upTo(MAP_LIMITS.features, room),
  features: upTo(MAP_LIMITS.features, feature),
  lights: upTo(MAP_LIMITS.lights, writtenLight),
});

/** All of a map but what is drawn on it. */
export const writtenGround = z.strictObject({
  width: side,
  height: side,
  ground: floorLook.optional(),
  /** Where it lies, in cells. */
  picture: z.strictObject({ id: field.id, x: coordinate, y: coordinate, width: length, height: length }).optional(),
  /** Where the party comes in. */
  entrance: field.cell.optional(),
});

const writtenMap = z.strictObject({ ...writtenGround.shape, ...writtenDrawing.shape });

/** The fields of `add-scene`, beside its id. */
export const sceneSchema = z.strictObject({
  name: field.name,
  description: field.text.default(''),
  notes: field.text.default(''),
  fog: z.boolean().default(false),
  light: sceneLight.default('day'),
  map: writtenMap.optional(),
});

export type WrittenDrawing = z.output<typeof writtenDrawing>;
export type WrittenGround = z.output<typeof writtenGround>;
export type WrittenScene = z.output<typeof sceneSchema>;

export function takesFog({ width, height }: { width: number; height: number }): boolean {
  return Math.max(width, height) <= MAP_LIMITS.fogSide;
}
