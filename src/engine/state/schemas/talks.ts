// Talks, as missions write them and as a table keeps them.
import { z } from 'zod';
import { field } from '../../base/fields.ts';
import { LIMITS } from '../../base/limits.ts';
import { consequences, cues } from './triggers.ts';

const amount = z.strictObject({ item: field.id, count: field.count.min(1).optional() });

const result = z.strictObject({
  says: field.text.optional(),
  then: consequences.optional(),
  goto: field.id.optional().describe('The next step. With none, the talk ends'),
});

export const choiceText = z.string().trim().min(1).max(300);

const choice = z.strictObject({
  text: choiceText,
  if: cues.optional(),
  needs: amount.optional(),
  price: amount.optional(),
  check: z.strictObject({ skill: field.id, dc: field.integer.optional(), against: field.id.optional() }).optional(),
  ...result.shape,
  failure: result.optional(),
  again: z.boolean().optional(),
});

const step = z.strictObject({
  says: field.text.min(1),
  speaker: field.id.optional(),
  then: consequences.optional(),
  choices: z.array(choice).max(LIMITS.choices).optional(),
});

export const writtenTalk = z.strictObject({
  name: field.name.optional(),
  speaker: field.id.optional(),
  offered: z.boolean().optional().describe('Players who see the speaker may begin it'),
  if: cues.optional(),
  start: field.id.optional().describe('The step that it begins at. Default: the first'),
  steps: field.byId(step),
});

/** How far a talk has come. */
const progress = {
  /** While it is on the table. `card` changes with every choice, and `chosen` is set if a player began it. */
  open: z
    .object({
      step: z.string(),
      card: z.string(),
      scene: z.string().optional(),
      order: z.number(),
      chosen: z.boolean().optional(),
      /** The card's words, where an answer to the last choice makes them differ from the step's. */
      says: z.string().optional(),
    })
    .optional(),
  /** By step that has been reached, the texts of the choices that were taken there. */
  taken: z.record(z.string(), z.array(z.string())).optional(),
  ended: z.boolean().optional(),
};

/** `start` is always stored, because a database may reorder the keys of `steps`. */
export const talk = writtenTalk.extend({ start: field.id, order: z.number(), ...progress });

export type Amount = z.output<typeof amount>;
export type TalkResult = z.output<typeof result>;
export type TalkChoice = z.output<typeof choice>;
export type TalkStep = z.output<typeof step>;
export type WrittenTalk = z.output<typeof writtenTalk>;
export type Talk = z.output<typeof talk>;
export type OpenTalk = Talk & Required<Pick<Talk, 'open'>>;
