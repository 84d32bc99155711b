// The parts that generated missions are made of, as a pack's `missionParts` holds them. See docs/generator.md.
import { z } from 'zod';
import { anyFields, field } from '../../engine/base/fields.ts';
import { writtenNote } from '../../engine/commands/notes.ts';
import { consequence } from '../../engine/state/schemas/triggers.ts';
import { sceneSchema } from '../../engine/state/written-map.ts';

export const missionKind = z.enum(['steal', 'rescue', 'sabotage', 'escort', 'defend', 'hunt']);
export type MissionKind = z.output<typeof missionKind>;

export const placeKind = z.enum(['compound', 'village', 'shrine', 'harbour', 'pass', 'tower']);

const SLOTS = ['client', 'opponent', 'place', 'subject'] as const;
export const SLOT = /\{(\w+)\}/g;

const hasKnownSlots = (text: string): boolean =>
  [...text.matchAll(SLOT)].every(([, slot]) => SLOTS.some((known) => known === slot));
const UNKNOWN_SLOT = `can fill in only ${SLOTS.map((slot) => `{${slot}}`).join(', ')}`;

const prose = z.string().trim().min(1).max(1_000).refine(hasKnownSlots, UNKNOWN_SLOT);
/** Short enough to go into a title or onto a button beside other words. */
const phrase = z
  .string()
  .trim()
  .min(1)
  .max(48)
  .regex(/^[^{}]*$/, 'cannot have a slot');
const face = z.string().max(300).optional();
const then = z.array(consequence).max(8).optional();

/** What a talk may call for, which each game's `check` parts turn into a roll of its own. */
const knack = z.enum(['sway', 'trick', 'notice']);
const roll = { skill: field.id, dc: field.integer.optional() };
const twist = z.enum(['fewer', 'warned', 'map', 'gift']);

const outcome = { says: prose, twist: twist.optional(), then };
const choice = z.strictObject({
  text: prose.max(150),
  check: z.union([knack, z.strictObject(roll)], 'must be sway, trick, notice, or { skill, dc }').optional(),
  ...outcome,
  failure: z.strictObject(outcome).optional(),
});
const choices = z.array(choice).min(1).max(8);

const job = z.strictObject({
  part: z.literal('job'),
  kind: missionKind,
  name: phrase,
  places: z.array(placeKind).min(1),
  subject: phrase.max(36),
  face,
  reason: prose,
  plea: prose,
  deed: phrase.optional(),
  midway: prose,
  done: prose,
  ending: prose,
});

const client = z.strictObject({
  part: z.literal('client'),
  name: phrase,
  face,
  who: prose,
  meeting: phrase,
  scene: prose,
  haggled: prose,
  refuses: prose,
  thanks: prose,
});

const opponent = z.strictObject({
  part: z.literal('opponent'),
  name: phrase,
  face,
  who: prose,
  rumour: prose,
  challenge: prose,
  hurt: prose,
  beaten: prose,
  spared: prose,
});

const encounter = z.strictObject({
  part: z.literal('encounter'),
  name: phrase,
  scene: prose,
  speaker: phrase,
  face,
  says: prose,
  choices,
});

const picket = z.strictObject({
  part: z.literal('picket'),
  speaker: phrase,
  face,
  says: prose,
  choices,
  beaten: z.strictObject(outcome),
});

const complication = z.strictObject({
  part: z.literal('complication'),
  name: phrase,
  kinds: z.array(missionKind).min(1).optional(),
  when: z.enum(['arrival', 'midway']),
  ...outcome,
  choices: choices.optional(),
  clock: z.strictObject({ rounds: field.count.min(1).max(50), ...outcome }).optional(),
});

const ground = z.strictObject({
  part: z.literal('ground'),
  name: phrase,
  scene: prose,
  map: sceneSchema.shape.map.nonoptional(),
  foesAt: field.cell,
});

const troop = z.strictObject({
  part: z.literal('troop'),
  enemy: field.id,
  roles: z.array(z.enum(['guard', 'soldier', 'leader', 'civilian'])).min(1),
  phase: z
    .strictObject({
      says: prose,
      sheet: anyFields.optional(),
      learn: z.record(field.id, z.array(field.id).max(8)).optional(),
    })
    .optional(),
});

const reward = z.strictObject({
  part: z.literal('reward'),
  for: z.enum(['pay', 'advance', 'bonus', 'lesson', 'loot']),
  name: phrase,
  text: prose,
  prize: writtenNote.shape.prize,
});

const check = z.strictObject({ part: z.literal('check'), for: knack, ...roll });

export const missionPart = z.discriminatedUnion('part', [
  job,
  client,
  opponent,
  encounter,
  picket,
  complication,
  ground,
  troop,
  reward,
  check,
]);

export type MissionPart = z.output<typeof missionPart>;
export type Part<Name extends MissionPart['part']> = Extract<MissionPart, { part: Name }>;
export type PartChoice = z.output<typeof choice>;
export type PartOutcome = NonNullable<PartChoice['failure']>;
export type Knack = z.output<typeof knack>;
