// What a GM prepares: packs and notes.

import { z } from 'zod';
import { fields, flag, number, text } from './shapes.ts';

export const pack = z.object({
  name: text,
  description: text,
  /** Sheets, as `add-character` takes them. */
  characters: z.record(text, fields),
  enemies: z.record(text, fields),
  /** By the categories of the ruleset's `compendium`, then by id. */
  entries: z.record(text, z.record(text, fields)),
  /** For the mission generator. No view holds them. */
  missionParts: z.record(text, fields).optional(),
  /** Marks that differ after a change: `all` after one that players may know of, `gm` after any. */
  edition: z.object({ all: text.optional(), gm: text }).optional(),
});

/** What finishing a mission gives to each character. */
export const prize = z.object({
  /** Amounts to add, by the path of a number on the sheet. */
  add: z.record(text, number).optional(),
  /** Compendium entries, by category. */
  take: z.record(text, z.array(text)).optional(),
  /** The game's own, such as a level-up. The character is filled in as their `actor` or `target`. */
  commands: z.array(fields).optional(),
  /** B-3: how many are granted. */
  levels: z.int().min(1).optional(),
});

/** A page of a mission, which is the GM's secret until it is revealed. */
export const note = z.object({
  kind: z.enum(['briefing', 'handout', 'objective', 'reward', 'counter']),
  title: text,
  text,
  /** The GM's alone, even after that. */
  notes: text,
  order: number,
  revealed: flag,
  /** The only seats that it is revealed to. Absent: all. */
  to: z.array(text).optional(),
  /** Where it is likely to come up. */
  scene: text.optional(),
  picture: text.optional(),
  /** An objective's. */
  outcome: z.enum(['done', 'failed']).optional(),
  /** A reward's, and who has had it. */
  prize: prize.optional(),
  given: z.array(text).optional(),
  /** A counter's: from 0 up to its limit, if it has one. */
  count: z.int().min(0).optional(),
  limit: z.int().min(1).optional(),
  /** It steps up at each new round of a fight; with a `scene`, only there. */
  eachRound: flag.optional(),
  /** S-10: it steps up when guards are alerted; with a `scene`, only there. Absent: only if it is named Alarm. */
  alarm: flag.optional(),
});
