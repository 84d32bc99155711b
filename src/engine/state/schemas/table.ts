// The table itself: its settings, its seats and its history.

import { z } from 'zod';
import { flag, text } from './shapes.ts';

const sequenceNumber = z.int32().min(1);

export const settings = z.object({
  name: text,
  ruleset: text,
  /** Players may type in what their own dice showed. */
  realDice: flag,
  showOdds: flag,
  /** The GM's characters answer their own decisions. */
  autoAnswers: flag.optional(),
  /** The table pauses less between its automatic moves. */
  quickTurns: flag.optional(),
  /** Nobody holds the GM's seat. `opener` is the player who invites, saves and deletes. */
  solo: z.object({ opener: text }).optional(),
  /** Where the party is. */
  scene: text.optional(),
});

export const seat = z.object({ name: text, role: z.enum(['gm', 'player', 'display']) });

/** Who plays a character. With no seat the GM does; an `open` one waits for a player to pick it. */
export const control = z.object({
  seat: text.optional(),
  open: flag.optional(),
  /** With no GM: by seat, the notes that it left on the character. The GM's are those that anybody may read. */
  notes: z.record(text, text).optional(),
});

/** How a seat knows a commit that it may reverse: by the commit's id, and a few words. */
export const stepName = z.object({ id: text, label: text });

/** Every undoable commit rewrites this, so its inverse leads back to the one before. */
export const history = z.object({
  /** What the GM's undo would reverse. */
  last: sequenceNumber.optional(),
  name: stepName.optional(),
  /** `last` is part of a turn that the table played, and is reversed with that turn's `earlier` commits. */
  played: z.object({ turn: text, earlier: z.array(sequenceNumber) }).optional(),
  /** A player's last action, while they may still take it back. */
  takeBack: z.object({ seat: text, seq: sequenceNumber, name: stepName.optional() }).optional(),
  /** The last undo, until something new is done. */
  redo: z.object({ seq: sequenceNumber, name: stepName }).optional(),
});
