// What a commit tells each audience, as it is stored. Each version is written once, with the commit.
import { z } from 'zod';
import { looks } from './campaign.ts';
import { cell, number, text } from './shapes.ts';
import { visualSchema } from './visuals.ts';

/** A bonus or penalty to a roll. It is listed even when it does not count. */
const modifier = z.object({
  label: text,
  value: number,
  /** Why it does not count. */
  ignored: text.optional(),
});

/** Of another side's roll a player is told `who`, `label`, `total` and the verdict. */
const shownRoll = z.object({
  who: text.optional(),
  label: text,
  expression: text.optional(),
  dice: z.array(z.object({ sides: number, face: number, kept: z.boolean() })).optional(),
  /** How the dice were read, such as `2d20kh1 [14, (3)]`. */
  working: text.optional(),
  modifiers: z.array(modifier).optional(),
  total: number,
  against: number.optional(),
  verdict: text.optional(),
  success: z.boolean().optional(),
  /** A watcher's roll against a sneaker: whether that watcher noticed them. */
  noticed: z.boolean().optional(),
  /** The faces were typed in. */
  real: z.boolean().optional(),
});

const line = z.object({
  /** The whole line in words, a roll's arithmetic included. */
  text,
  /**
   * `title` heads a card; `turn` and `round` begin one; `why` is an aside to the GM, such as the table's reason for a
   * move or the trigger that fired; `story` is what a GM would read out, unless a talk's card shows it.
   */
  kind: z.enum(['title', 'turn', 'round', 'ruling', 'why', 'story']).optional(),
  rule: text.optional(),
  /** It tells only of a walk or a wait, so a log may fold it away. */
  routine: z.boolean().optional(),
  /** Lines that share a row concern one target, and this is its name. */
  row: text.optional(),
  /** In chat: how many characters at the end of `text` are the speaker's own, after "(to Ann)" or "(as Aki)". */
  spoken: number.optional(),
  /** In chat: the character who speaks, as this audience knows them. */
  speaker: looks.optional(),
  roll: shownRoll.optional(),
  /** For the board to show on a token. */
  show: z.object({ character: text, hp: number.optional(), path: z.array(cell).optional() }).optional(),
  /** For the board to act out after `show`. */
  visuals: z.array(visualSchema).optional(),
});

/** One audience's version of a commit. */
export const logVersionSchema = z.object({
  /** Audiences: `gm`, `seat:ID` and `side:NAME`. */
  to: z.array(text),
  kind: z.enum(['action', 'chat', 'whisper', 'notice']),
  lines: z.array(line),
  /** It was cancelled before it ended. */
  cancelled: z.boolean().optional(),
  /** In an undo or a redo: the first line that this audience had of the original commit. */
  about: text.optional(),
  /** In the undo of a turn of several commits: the ids of the earlier ones that this audience was told of. */
  alsoUndoes: z.array(text).optional(),
});

export type Modifier = z.output<typeof modifier>;
export type ShownRoll = z.output<typeof shownRoll>;
export type Line = z.output<typeof line>;
export type LogVersion = z.output<typeof logVersionSchema>;
export type EntryKind = LogVersion['kind'];
