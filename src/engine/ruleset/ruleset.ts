import { z } from 'zod';
import type { Fields } from '../base/json.ts';
import { parseFields } from '../base/parse-fields.ts';
import type { Character } from './character.ts';
import type { ActionIn, Contract, HooksIn, Outcome } from './contract.ts';
import type { Command } from './description.ts';
import type { BelongingsIn } from './features/belongings.ts';
import type { AdvancementIn, ShopIn } from './features/between.ts';
import type { Game } from './game.ts';
import type { Play } from './play.ts';
import type { ParsedFields, Policy, TypedAction } from './policy.ts';
import type { Situation } from './situation.ts';

export type Action<G extends Game = Game, C = Command> = ActionIn<Play<G>, C>;
export type Belongings<G extends Game> = BelongingsIn<Situation<G>, Play<G>, Character<G>>;
export type Shop<G extends Game> = ShopIn<Situation<G>, Character<G>>;
export type Advancement<G extends Game> = AdvancementIn<Situation<G>, Play<G>, Character<G>>;
export type Hooks<G extends Game> = HooksIn<G, Situation<G>, Play<G>>;

/** A game. `contract.ts` lists what it must declare. */
export interface Ruleset<G extends Game = Game> extends Contract<G, Situation<G>, Play<G>> {
  /** How the simulator plays the game. Without one, its fights cannot be simulated. */
  policy?: Policy<G>;
}

type Definition<G extends Game, Shape extends z.ZodRawShape> = Omit<Action<G, ParsedFields<Shape>>, 'schema'> & {
  fields: Shape;
};

/** Makes a game's `action` function, which types a command from its fields. */
export function actionsOf<G extends Game>(): <Shape extends z.ZodRawShape>(
  definition: Definition<G, Shape>,
) => TypedAction<G, Shape> {
  return <Shape extends z.ZodRawShape>({ fields, ...definition }: Definition<G, Shape>) =>
    ({ ...definition, schema: z.strictObject(fields) }) as unknown as TypedAction<G, Shape>;
}

/** Defines a command that every game has. */
export const action = actionsOf<Game>();

/** Runs an action as a part of another command. Faults in its fields are named as lying `under` that path. */
export function runWithin(play: Play, inner: Action, fields: Fields, under?: string): Outcome {
  return inner.run(play, { ...parseFields(inner.schema, fields, under), type: inner.type }) ?? {};
}
