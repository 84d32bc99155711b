import type { Expression } from '../../dice/internal.ts';
import type { Json } from '../base/json.ts';
import type { Choice } from '../state/kinds.ts';
import type { DiceResult } from './roll.ts';
import type { Someone, Text } from './words.ts';

interface Asking {
  /** The name that scripts and standing answers use. */
  decision: string;
  prompt: Text;
  rule?: string;
}

/** A standing answer that takes whatever the default is. */
export const DEFAULT_ANSWER = 'default';

export interface Question<Answer extends Json = Json> extends Asking {
  /** Whose player decides. */
  subject: Someone | 'gm';
  options: Choice<Answer>[];
  fallback: Answer;
  /** Reads a standing answer that is not itself an option; undefined still asks. */
  standing?(value: Json): Answer | undefined;
}

/** Each subject's player may say yes; the answer is the list of those who did. */
export interface Poll extends Asking {
  subjects: Someone[];
  /** The words for yes and for no. */
  labels: [string, string];
  /** Whose player may go on without waiting for the rest. */
  closer: Someone;
  /** Whether a standing answer other than `false` leaves this subject out. */
  passes?(value: Json, subject: Someone): boolean;
}

/** The GM ticks some of the candidates. */
export interface Checklist extends Asking {
  candidates: Pick<Someone, 'id' | 'name'>[];
  /** Their ids by default. Absent: all. */
  ticked?: string[];
}

/** Where an action's dice and answers come from: a live table, a script, the simulator or the odds. */
export interface DiceAndAnswers {
  roll(roller: Someone | undefined, expression: Expression, variables?: Record<string, number>): DiceResult;
  ask(question: Question): Json;
  /** These two return ids. */
  poll(poll: Poll): string[];
  tick(checklist: Checklist): string[];
}

/** Answers for a `DiceAndAnswers` that never waits. */
export const defaultAnswers: Omit<DiceAndAnswers, 'roll'> = {
  ask: ({ fallback }) => fallback,
  poll: () => [],
  tick: ({ candidates, ticked }) => ticked ?? candidates.map(({ id }) => id),
};
