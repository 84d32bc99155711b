// What a table keeps from one mission to the next. People are known by name, so nothing here holds a character's id.
import { z } from 'zod';
import { number, text } from './shapes.ts';

/** Who somebody seems to be. */
export const looks = z.object({ name: text, side: text, portrait: text.optional(), face: text.optional() });

/** A page of the journal. It is outside the undo history. */
export const page = z.object({
  title: text,
  /** Markdown. */
  text,
  /** The seat that began it, and that seat's name. */
  author: text,
  by: text,
  /** Every seat reads and writes it. Otherwise only its author does. */
  revealed: z.boolean(),
  /** The id that its author chose. Each author has their own. */
  alias: text.optional(),
  /** The id, number and time of the commit that last wrote it. */
  edition: text,
  seq: number,
  at: number,
});

/** What one side has learnt. */
const learnt = {
  side: text,
  /** S-12: while the party is split, the only seats that were there. */
  seats: z.array(text).optional(),
  /** How many missions had ended by then. */
  mission: number,
  order: number,
};

/** Somebody whom a side has seen, as they looked. Under `SIDE/NAME`. */
export const person = z.object({
  ...learnt,
  looks,
  /** The name of the scene in which they were first seen. */
  place: text.optional(),
  dead: z.boolean().optional(),
  /** The name of a disguise that the side saw them lose. */
  posedAs: text.optional(),
  /** The GM's alone: their true name if `looks` are a disguise, and their sheet as they left the table. */
  really: text.optional(),
  sheet: z.looseObject({}).optional(),
});

/** A scene that a side has been to. Under `SIDE/MISSION/SCENE`. */
export const visit = z.object({ ...learnt, name: text, description: text });

/** Somebody knows one of the players' characters again. Under `HOW/HERO/OBSERVER`. */
export const recognition = z.object({
  observer: text,
  hero: text,
  how: z.enum(['fame', 'disguise', 'spotted']),
  opinion: z.enum(['good', 'bad']).optional(),
  /** The hero's side, if it saw this happen, and the seats that were there while it was split. */
  side: text.optional(),
  seats: learnt.seats,
  mission: number,
});

/** A mission that has been cleared away, as far as it had been revealed. Under its number, from 0. */
export const chapter = z.object({
  order: number,
  title: text.optional(),
  ending: z.object({ outcome: z.enum(['won', 'lost']), text: text.optional() }).optional(),
  objectives: z.array(
    z.object({ title: text, outcome: z.enum(['done', 'failed']).optional(), to: z.array(text).optional() }),
  ),
});

export type Page = z.output<typeof page>;
export type Person = z.output<typeof person>;
export type Recognition = z.output<typeof recognition>;
export type Chapter = z.output<typeof chapter>;
