import { z } from 'zod';
import { DiceError } from '../../dice/index.ts';
import { beginsAsDice } from '../../dice/internal.ts';
import { complaintOf } from './complaints.ts';
import { expressionOf } from './expressions.ts';
import { type Fields, lookup } from './json.ts';
import { LIMITS } from './limits.ts';
import { unfrozen } from './unfrozen.ts';

// Every schema is made of the shapes below, so this is set before any of them can complain.
z.config({ customError: complaintOf });

const word = (): z.ZodString =>
  z
    .string()
    .min(1)
    .max(80)
    .regex(/^[^\p{Cc}]*$/u, 'must be on one line')
    .refine((text) => text !== '__proto__', 'is a reserved word');

const id = word();
const character = word().describe("A character's id");
const integer = z.number().int().min(-LIMITS.number).max(LIMITS.number);
const count = z.number().int().min(0).max(LIMITS.number);
const coordinate = z.number().int().min(-LIMITS.coordinate).max(LIMITS.coordinate);

function diceText(excused: (text: string) => boolean): z.ZodString {
  return z.string().superRefine((text, context) => {
    try {
      expressionOf(text);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      if (!excused(text)) context.addIssue({ code: 'custom', message: error.message });
    }
  });
}

/** Fields that are checked later, once it is known which schema they must meet. */
export const anyFields = z.record(z.string(), z.unknown());

/** The shapes that commands, sheets and packs are made of. */
export const field = {
  id,
  /** Names a character. The engine checks that the sender can see whoever such a field names. */
  character,
  characters: z
    .array(character)
    .max(LIMITS.characters)
    .refine((ids) => new Set(ids).size === ids.length, 'names a character twice'),
  name: z.string().trim().pipe(word()),
  text: z.string().max(LIMITS.chat),
  integer,
  count,
  cell: unfrozen(z.tuple([coordinate, coordinate])),
  dice: diceText(() => false),
  /** A whole number, or dice. Sheets and packs store it, so it takes unclear dice too: see unclear-dice.ts. */
  amount: z.union([integer, diceText(beginsAsDice)], 'must be a whole number or dice such as 2d6+1'),
  /** Ids to values, such as a sheet's weapons. */
  byId: <T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> =>
    z
      .record(id, value)
      .refine((record) => Object.keys(record).length <= LIMITS.entries, `holds more than ${LIMITS.entries} entries`),
};

/** Every id that `value` holds in a `field.character` of `schema`, added to `named`. */
export function charactersNamed(schema: z.core.$ZodType, value: unknown, named: string[] = []): string[] {
  if (value === undefined) return named;
  // Zod's `instanceof` is slow enough to show in a command's cost.
  const { def } = (schema as z.core.$ZodTypes)._zod;
  // A labelled copy shares its definition.
  if (def === character._zod.def) named.push(value as string);
  else if (def.type === 'optional' || def.type === 'default') charactersNamed(def.innerType, value, named);
  else if (def.type === 'array') for (const one of value as unknown[]) charactersNamed(def.element, one, named);
  else if (def.type === 'object') {
    for (const key in value as object) {
      const inner = lookup(def.shape, key);
      if (inner) charactersNamed(inner, (value as Fields)[key], named);
    }
  }
  return named;
}
