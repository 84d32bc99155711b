// What an imported record must have. The shapes are loose, since refusing a real campaign is the worse fault, but
// they bound whatever the server would otherwise loop over.
import { z } from 'zod';
import { LIMITS } from '../../engine/fields.ts';
import { lookup } from '../../engine/json.ts';
import type { Kind } from '../../engine/kinds.ts';
import { takesFog } from '../../engine/written-map.ts';

const text = z.string();
const number = z.number();
const anything = z.looseObject({});
/** A room's far wall, or a character who was pushed, can lie beyond what a command may name. */
const coordinate = number.min(-3 * LIMITS.coordinate).max(3 * LIMITS.coordinate);
const four = z.tuple([coordinate, coordinate, coordinate, coordinate]);
const side = z.int().min(1).max(LIMITS.coordinate);
const placed = z.looseObject({ scene: text.optional(), at: z.tuple([coordinate, coordinate]).optional() });
const wall = z.looseObject({ scene: text, segment: four });

const SHAPES: Partial<Record<Kind, z.ZodType>> = {
  settings: z.looseObject({ name: text, ruleset: text, realDice: z.boolean(), showOdds: z.boolean() }),
  combat: z.looseObject({ round: number, turn: text.optional() }),
  history: z.looseObject({ last: z.int32().min(1) }),
  seat: z.looseObject({ name: text, role: z.enum(['gm', 'player', 'display']) }),
  pending: z.looseObject({
    seat: text,
    input: anything,
    recording: z.looseObject({ faces: anything, answers: anything }),
    question: z.looseObject({ prompt: text, subjects: z.array(text), options: z.array(anything) }),
    told: z.array(anything),
  }),
  profile: z.looseObject({ name: text, side: text, gmOnly: z.boolean(), order: number }),
  vitals: z.looseObject({
    hp: number,
    maxHp: number,
    effects: z.array(z.looseObject({ name: text })),
    tally: anything,
  }),
  token: placed,
  control: z.looseObject({ seat: text.optional() }),
  combatant: z.looseObject({ initiative: number, round: number }),
  scene: z
    .looseObject({ name: text, fog: z.boolean(), map: z.looseObject({ width: side, height: side }).optional() })
    .refine(({ fog, map }) => !fog || !map || takesFog(map), 'is too large for fog'),
  wall,
  door: wall.extend({ state: z.enum(['open', 'closed', 'locked']) }),
  feature: z.looseObject({ scene: text, kind: text, rect: four.optional(), points: z.array(coordinate).optional() }),
  fog: z.looseObject({ revealed: text, concealed: text }),
  explored: z.looseObject({ cells: text, lastSeen: anything.optional() }),
  object: placed.extend({ name: text, data: anything }),
  trap: placed.extend({ name: text, owner: text }),
  pack: z.looseObject({ name: text, characters: anything, enemies: anything, entries: anything }),
  note: z.looseObject({
    title: text,
    text,
    revealed: z.boolean(),
    to: z.array(text).optional(),
    count: z.int().min(0).optional(),
    limit: z.int().min(1).optional(),
  }),
};

export function shapeOf(kind: string): z.ZodType {
  return lookup(SHAPES, kind) ?? anything;
}
