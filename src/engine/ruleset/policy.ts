// What a game tells the player of characters (engine/tactics): what one can do now, and what that is roughly worth.
// No part of it is handed a foe, and it must read nothing of another side from the table.

import type { z } from 'zod';
import type { Area, Cell } from '../../board/index.ts';
import type { Json } from '../base/json.ts';
import type { Intention } from '../state/schemas/automatic.ts';
import type { Character } from './character.ts';
import type { ActionIn } from './contract.ts';
import type { Command } from './description.ts';
import type { Game } from './game.ts';
import type { Play } from './play.ts';
import type { Poll, Question } from './question.ts';
import type { Situation } from './situation.ts';

/** An action that remembers the types of its fields, as `actionsOf` makes it. */
export interface TypedAction<G extends Game, Shape extends z.ZodRawShape> extends ActionIn<Play<G>> {
  schema: z.ZodObject<Shape>;
}

/** An action's fields as they are sent, and as the action is given them, with their defaults. */
type SentFields<Shape extends z.ZodRawShape> = z.input<z.ZodObject<Shape>>;
export type ParsedFields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** A command of an action. Whom it is used on may be left for the player to fill in. */
export function commandOf<G extends Game, Shape extends z.ZodRawShape>(
  { type }: TypedAction<G, Shape>,
  fields: NoInfer<Partial<SentFields<Shape>>>,
): Command {
  return { type, ...fields };
}

export interface Move extends Intention {
  command: Command;
}

/** In hit points, for one round. */
export interface Weights {
  /** An ordinary fighter's turn. */
  turn: number;
  /** A point of bonus, by what it adds to. */
  bonuses: Readonly<Record<string, number>>;
  /** To their bearers, the conditions that the game's own code carries out. */
  conditions?: Readonly<Record<string, number>>;
}

/** What an entry is good for in a fight, read from the shared vocabulary. Lengths are cells, and worth is hit points. */
export interface Purpose {
  name: string;
  /** Whom it is used on, or else what it puts on the board. */
  role: 'foes' | 'allies' | 'summon' | 'hazard' | 'mist' | 'barrier' | 'step' | 'none';
  /** For a radius, how far off it can be aimed. For a step, its length. */
  reach: number;
  area: Area | undefined;
  mostTargets: number;
  self: boolean;
  /** What it leaves behind is worth `perRound` to its user's side in each of `rounds`. */
  perRound: number;
  rounds: number;
  /** The condition that shows it to be on somebody already. */
  mark: string;
  heal: number | string | undefined;
  restore: number | string | undefined;
  /** By condition, what being rid of it is worth. */
  cures: readonly (readonly [string, number])[];
  /** Out of the pool, with two turns' upkeep. */
  cost: number;
}

/** A weapon, technique or item that a character can pay for now. */
export interface FightOption {
  id: string;
  purpose: Purpose;
  /** It lacks only `target`, `targets` or `aim`. */
  command: Command;
  /** That it lands on an ordinary foe, and its mean damage if it does. */
  chance: number;
  damage: number;
  /** It leaves the turn's main action unspent. */
  free?: boolean;
  /** What must be done before it, such as drawing the weapon. */
  first?: Move;
}

/** How a character can get about in what is left of its turn, in cells. */
export interface Mobility {
  /** With an action still to come, and in place of one. */
  stride: number;
  dash: number;
  /** Leaving a foe's reach draws a blow. */
  provokes?: boolean;
  command(to: Cell): Command;
}

export interface Policy<G extends Game = Game> {
  name: string;
  /** Its own habits, for whoever must judge a simulation. */
  summary: string;
  weights: Weights;
  /** Nothing that takes an action which is already spent. */
  options(table: Situation<G>, actor: Character<G>): FightOption[];
  mobility(table: Situation<G>, actor: Character<G>): Mobility;
  /** Getting up or breaking free. It is tried first, even by one who cannot otherwise act. */
  recover?(table: Situation<G>, actor: Character<G>): Move | undefined;
  /** For one who is good at it, and still can. */
  hide?(table: Situation<G>, actor: Character<G>): { command: Command; free?: boolean } | undefined;
  /** Looking for the hidden. */
  search?(table: Situation<G>, actor: Character<G>): Command | undefined;
  trap?(table: Situation<G>, actor: Character<G>, at: Cell): Command | undefined;
  /** Undefined takes the decision's default. `play.lastRoll` is the roll that it holds. */
  answer?(play: Play<G>, question: Question): Json | undefined;
  /** The ids of those who say yes. Default: nobody. */
  vote?(play: Play<G>, poll: Poll): string[];
  /** What a fight can use up, by label. */
  resources(character: Character<G>): Record<string, number>;
  /** What is on this sheet that the rules leave to the GM. */
  unmodelled(table: Situation<G>, character: Character<G>): string[];
}
