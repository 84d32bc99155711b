import type { z } from 'zod';
import type { FaceSource } from '../../dice/internal.ts';
import type { Outcome } from '../ruleset/contract.ts';
import type { Action } from '../ruleset/ruleset.ts';
import type { Situation } from '../ruleset/situation.ts';
import type { TypedDice } from '../state/kinds.ts';
import type { Commit } from '../state/log.ts';
import type { Records } from '../state/records.ts';
import type { LogVersion } from '../state/schemas/lines.ts';
import type { PlayedTurn } from '../view/history.ts';
import type { PendingView } from '../view/types.ts';
import type { Envelope } from './envelope.ts';

/** What the world outside gives a command: the engine has no clock, randomness or storage of its own. */
export interface CommandContext {
  /** Short, unique and unguessable. It becomes the commit's id. */
  id: string;
  at: number;
  dice: FaceSource;
  /** For `undo` and `redo`: the commits that `table.toRecall` names. */
  recalled?: readonly Commit[];
  /** Decisions take their defaults, as in a script. */
  neverWait?: boolean;
  /** Setting the table: not logged, and beyond undo. */
  setup?: boolean;
  /** With `setup`: it is logged all the same. */
  aloud?: boolean;
  /** The command is a batch of the host's own making, which may be longer than a seat's. */
  long?: boolean;
  /** The commit at which the GM granted the sender's link. Private pages from before it are not the sender's. */
  since?: number;
}

export interface Reply extends Outcome {
  /** The action has paused for this. */
  pending?: PendingView;
}

export interface Request {
  /** The table before the command. */
  table: Situation;
  /** The sequence number that the commit will have. */
  seq: number;
  seat: string;
  envelope: Envelope;
  context: CommandContext;
}

export interface Unused {
  hands: TypedDice[];
  answers: Envelope['answers'];
}

/** What a command came to, before it is sealed as a commit. */
export interface Result {
  draft: Records;
  told: LogVersion[];
  outcome: Outcome;
  /** `own`: its sender can take it back too. */
  undo: 'never' | 'gm' | 'own';
  /** Whose command it is, and which, when an answer finishes another's action. */
  origin?: { seat: string; type: string };
  /** The id of the pending record that it left. */
  paused?: string;
  undoes?: Commit['undoes'];
  playedTurn?: PlayedTurn;
  /** The typed faces and the answers that the action had no use for. */
  unused?: Unused;
}

/** A command that works on actions and commits, rather than on the game. */
export interface Procedure<Schema extends z.ZodObject = z.ZodObject> extends Pick<Action, 'type' | 'summary' | 'by'> {
  schema: Schema;
  run(request: Request, command: z.output<Schema>): Result;
}

export function procedure<Schema extends z.ZodObject>(definition: Procedure<Schema>): Procedure {
  return definition as Procedure;
}
