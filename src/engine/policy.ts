// How a game is played when nobody is at the table: what the simulator needs of a ruleset.
import type { Character } from './character.ts';
import type { Fields, Json } from './json.ts';
import type { Poll, Question } from './question.ts';
import type { Roll } from './roll.ts';
import type { Action, Game } from './ruleset.ts';
import type { Situation } from './situation.ts';

/** A fight that plays itself. A policy changes it only by sending the game's own commands. */
export interface Fight<G extends Game = Game> extends Situation<G> {
  /** In the order they were added. */
  readonly fighters: readonly Character<G>[];
  /** While a decision is open: the latest roll, and the fields of the command under way. */
  readonly lastRoll: Roll | undefined;
  readonly command: Fields | undefined;
  isBeaten(character: Character<G>): boolean;
  /** False if the rules refuse it, and then nothing has changed. */
  send(action: Action<G>, fields: Fields): boolean;
}

export interface Policy<G extends Game = Game> {
  name: string;
  /** Its habits, for whoever must judge the result. */
  summary: string;
  takeTurn(fight: Fight<G>, actor: Character<G>): void;
  /** Undefined takes the decision's default. */
  answer?(fight: Fight<G>, question: Question): Json | undefined;
  /** The ids of those who say yes. Default: nobody. */
  vote?(fight: Fight<G>, poll: Poll): string[];
  /**
   * Unable to act until somebody helps, which a passing stun is not. It may depend on the sheet and the vitals alone.
   * Default: `down` or `dead`.
   */
  isBeaten?(character: Character<G>): boolean;
  /** What a fight can use up, by label. */
  resources(character: Character<G>): Record<string, number>;
  /** What is on this sheet that the policy, or the rules, make nothing of. */
  unmodelled(table: Situation<G>, character: Character<G>): string[];
}

export function isBeaten<G extends Game>({ ruleset }: Situation<G>, character: Character<G>): boolean {
  return ruleset.policy?.isBeaten?.(character) ?? character.isOut;
}
