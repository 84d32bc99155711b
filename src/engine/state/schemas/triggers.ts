// Triggers, as missions write them and as a table keeps them. No field has a default, so the two are alike.
import { z } from 'zod';
import { anyFields, field } from '../../base/fields.ts';
import { withRenamed } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { writtenRect } from '../written-map.ts';

const who = z
  .union(
    [field.id, z.array(field.id).min(1).max(100), z.strictObject({ side: field.id })],
    'must be party, foes, them, an id, a list of ids, or { side: NAME }',
  )
  .describe("party, foes, them, a character's id, a list of ids, or { side: NAME }");
const place = z.union([field.cell, writtenRect], 'must be a cell [x, y] or a rectangle [x, y, width, height]');
const flag = z.boolean().optional();
const some = field.count.min(1).optional();
const names = z.array(field.name).max(20).optional();
const note = field.id;

type Typed<Type extends string, Shape> = z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict>;

function typed<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape): Typed<Type, Shape> {
  return z.strictObject({ type: z.literal(type), ...shape }) as Typed<Type, Shape>;
}

const not = flag;
const anyOf = { who: who.optional(), all: flag, not };

/** Something that is true of a table, or is not. */
export const cue = z.discriminatedUnion('type', [
  typed('enters', anyOf),
  typed('reaches', { ...anyOf, place, label: field.name.optional() }),
  typed('chooses', { label: field.name, place: place.optional() }),
  typed('slams', { place, from: place.optional() }),
  typed('opens', { door: field.id.optional(), object: field.id.optional(), not }),
  typed('has', { ...anyOf, item: field.id, count: some }),
  typed('spotted', { ...anyOf, by: who.optional() }),
  typed('condition', { ...anyOf, condition: field.name }),
  typed('hurt', anyOf),
  typed('falls', anyOf),
  typed('beaten', { who: who.optional(), not }),
  typed('fight', { not }),
  typed('round', { round: some, not }),
  typed('counter', { note, count: some, not }),
  typed('objective', { note, outcome: z.enum(['done', 'failed', 'settled']).optional(), not }),
  typed('revealed', { note, not }),
  typed('fired', { trigger: field.id, rounds: some, not }),
  typed('talked', { talk: field.id, not }),
]);

const handed = { item: field.id, count: some, who: who.optional() };
const dealt = { amount: field.amount, who: who.optional() };

/** Something that a trigger or a talk brings about. */
export const consequence = z.discriminatedUnion('type', [
  typed('tell', { text: field.text.min(1), secret: flag, tip: flag }),
  typed('reveal', z.object({ note, who, door: field.id, object: field.id, place }).partial().shape),
  typed('reinforce', {
    enemy: field.id,
    count: field.count.min(1).max(20).optional(),
    name: field.name.optional(),
    side: field.id.optional(),
    at: field.cell.optional(),
  }),
  typed('bring', { who, at: field.cell.optional() }),
  typed('remove', { who }),
  typed('change', {
    who,
    sheet: anyFields.optional(),
    add: names,
    remove: names,
    learn: z.record(field.id, z.array(field.id).max(50)).optional(),
  }),
  typed('side', { who, side: field.id }),
  typed('start-fight', { who: who.optional() }),
  typed('end-fight', {}),
  typed('step', { note, by: field.integer.optional() }),
  typed('settle', { note, outcome: z.enum(['done', 'failed']).optional() }),
  typed('reward', { note, who: who.optional() }),
  typed('give', handed),
  typed('take', handed),
  typed('harm', dealt),
  typed('heal', dealt),
  typed('ruling', { ruling: field.id, who: who.optional(), by: field.id.optional() }),
  typed('rest', { who: who.optional() }),
  typed('door', { door: field.id, state: z.enum(['open', 'closed', 'locked']).optional() }),
  typed('unlock', { object: field.id }),
  typed('talk', { talk: field.id }),
  typed('close-talk', {}),
  typed('fire', { trigger: field.id }),
  typed('go', { scene: field.id }),
  typed('win', { text: field.text.optional() }),
  typed('lose', { text: field.text.optional() }),
]);

export const cues = z.array(cue).max(LIMITS.cues);
export const consequences = z.array(consequence).max(LIMITS.consequences);

export const writtenTrigger = z.strictObject({
  name: field.name.optional(),
  scene: field.id.optional().describe('It looks only at this scene, while the party is there'),
  when: cue,
  if: cues.optional(),
  then: consequences,
  repeats: flag.describe('It is armed again once its cues stop holding'),
  hint: field.text.optional().describe('Marks it as the way forward. Players can read this'),
  off: flag,
});

export const trigger = writtenTrigger.extend({
  order: z.number(),
  /** Absent: armed. One that is `resting` is armed again once its cues stop holding. */
  state: z.enum(['spent', 'resting']).optional(),
  /** The story's `rounds` when it last fired. */
  firedAt: z.number().optional(),
});

/** How the mission stands as a whole. */
export const story = z.object({
  /** The GM has switched every trigger off. */
  off: flag,
  /** Only in a seat's own copy of the table: there are triggers, which the copy leaves out. */
  veiled: flag,
  /** How many have passed at this table while it had triggers, in fights and out of them. */
  rounds: z.number().optional(),
  /** The latest tips, each with the scene in which it is shown. */
  tips: z.array(z.object({ text: z.string(), scene: z.string().optional() })).optional(),
  ending: z.object({ outcome: z.enum(['won', 'lost']), text: z.string() }).optional(),
});

export type Who = z.output<typeof who>;
export type Place = z.output<typeof place>;
export type Cue = z.output<typeof cue>;
export type Consequence = z.output<typeof consequence>;
export type WrittenTrigger = z.output<typeof writtenTrigger>;
export type Trigger = z.output<typeof trigger>;
export type Story = z.output<typeof story>;
export type Ending = NonNullable<Story['ending']>;

/** As a `who`, these are never a character's id. */
const GROUPS: readonly string[] = ['party', 'foes', 'them'];

const NAMING: readonly string[] = ['who', 'by', 'speaker', 'against', 'ward'];

/** A trigger or a talk, with each character's id put through `rename`. */
export function withCastRenamed<Written>(written: Written, rename: (id: string) => unknown): Written {
  return withRenamed(written, NAMING, (id) => (GROUPS.includes(id) ? id : rename(id)));
}
