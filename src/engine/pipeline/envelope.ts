import { z } from 'zod';
import { field } from '../base/fields.ts';
import { type Fields, isFields, type Json } from '../base/json.ts';
import { checkNesting, parseFields } from '../base/parse-fields.ts';
import { invalid } from '../base/refusal.ts';

/** The fields that any command may carry beside its own. */
export const envelopeSchema = z.object({
  id: z
    .union([z.string().min(1).max(200), z.number()])
    .optional()
    .describe('The same id again changes nothing'),
  type: field.id,
  force: z.boolean().optional().describe("The GM's ruling: do it although the rules refuse"),
  dice: z
    .record(z.string().regex(/^d([1-9]\d{0,6}|%|F)$/i), z.array(z.number().int()).max(10_000))
    .optional()
    .describe('Faces by die size, such as { d20: [14] }'),
  rollRest: z.boolean().optional().describe('Roll whatever `dice` leaves out, rather than fail'),
  answers: z
    .record(field.id, z.array(z.unknown()).max(1_000))
    .optional()
    .describe('Answers by decision, used in order'),
});

const compiledSchema = z.compile(envelopeSchema);

export interface Envelope {
  type: string;
  force: boolean;
  /** By number of sides. */
  faces?: Record<string, number[]>;
  rollRest: boolean;
  answers: Record<string, Json[]>;
  /** The command's own. */
  fields: Fields;
  /** All of it, as it was sent. */
  input: Fields;
}

function facesBySides(dice: Record<string, number[]>): Record<string, number[]> {
  const bySides: Record<string, number[]> = {};
  for (const [die, faces] of Object.entries(dice)) {
    const size = die.slice(1).toUpperCase();
    const [sides, lowest] = size === 'F' ? [3, -1] : [size === '%' ? 100 : Number(size), 1];
    const wrong = faces.find((face) => face < lowest || face >= lowest + sides);
    if (wrong !== undefined) invalid(`dice.${die}: a ${die} cannot show ${wrong}.`);
    bySides[sides] = [...(bySides[sides] ?? []), ...faces.map((face) => face - lowest + 1)];
  }
  return bySides;
}

export function parseEnvelope(input: unknown): Envelope {
  if (!isFields(input)) return invalid('A command is an object with a "type".');
  checkNesting(input);
  const { type, force = false, dice, rollRest = false, answers = {} } = parseFields(compiledSchema, input);
  const fields: Fields = {};
  for (const key in input) if (!Object.hasOwn(envelopeSchema.shape, key)) fields[key] = input[key];
  return {
    type,
    force,
    faces: dice && facesBySides(dice),
    rollRest,
    answers: answers as Envelope['answers'],
    fields,
    input,
  };
}
