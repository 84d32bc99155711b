// An action that is paused, with its question and its dice so far.

import { z } from 'zod';
import { playedStep } from './automatic.ts';
import { logVersionSchema } from './lines.ts';
import { fields, flag, json, jsonByName, number, text } from './shapes.ts';

export const openQuestion = z.object({
  /** Tells this asking from others in the same action. */
  key: text,
  decision: text,
  /** `one`: pick an option. `poll`: each subject says yes or no. `several`: the GM ticks options. */
  style: z.enum(['one', 'poll', 'several']),
  prompt: text,
  /** When `prompt` is worded for the GM: the wording for a player who takes a subject over during the pause. */
  playersPrompt: text.optional(),
  rule: text.optional(),
  /** Whose players are asked; nobody's means the GM. */
  subjects: z.array(text),
  options: z.array(z.object({ value: json, label: text })),
  fallback: json,
  /** Whose player may close a poll before everyone has answered. */
  closer: text.optional(),
});

const facesBySides = z.record(text, z.array(number));

/** Faces that a seat typed in. */
export const typedDice = z.object({ seat: text, faces: facesBySides });

/** What a paused action has drawn and been told so far. */
export const recording = z.object({
  faces: facesBySides,
  /** Which of `faces` came from real dice. */
  real: z.array(text),
  answers: jsonByName,
  hands: z.array(typedDice),
});

/** An action that waits for an answer. None of its changes are made until it ends. */
export const pending = z.object({
  seat: text,
  /** The command as it was sent. */
  input: fields,
  /** Where it was sent, if that was not the party's scene. */
  scene: text.optional(),
  /** The GM called for it, so it costs no action. */
  called: flag,
  /** The table's sequence number when it began. */
  since: number,
  recording,
  question: openQuestion,
  told: z.array(logVersionSchema),
  played: playedStep.optional(),
});
