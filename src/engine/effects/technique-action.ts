import type { z } from 'zod';
import { field } from '../base/fields.ts';
import type { Character } from '../ruleset/character.ts';
import type { Outcome } from '../ruleset/contract.ts';
import type { Sketch } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { ParsedFields } from '../ruleset/policy.ts';
import { type Action, actionsOf } from '../ruleset/ruleset.ts';
import type { Situation } from '../ruleset/situation.ts';
import { sketchTechnique } from './pipeline.ts';
import { type Aim, aimFields } from './targeting.ts';
import { findUse, type TechniqueKind, type Use } from './use.ts';

interface Definition<G extends Game, Entry, Shape extends z.ZodRawShape> {
  summary: string;
  /** Beside the actor, the id and the aim. */
  fields?: Shape;
  /** Default: among the user's own entries of the kind. */
  find?(table: Situation<G>, user: Character<G>, id: string): Use<G, Entry>;
  run(play: Play<G>, use: Use<G, Entry>, command: Aim & ParsedFields<Shape>): Outcome;
  /** Default: what it would put on the board. */
  sketch?(play: Play<G>, use: Use<G, Entry>, aim: Aim): Sketch;
}

/** The command that uses one of a kind of technique. */
export function techniqueAction<G extends Game, Entry, Shape extends z.ZodRawShape>(
  kind: TechniqueKind<G, Entry>,
  { summary, fields, find, run, sketch = sketchTechnique }: Definition<G, Entry, Shape>,
): Action<G> {
  function named(play: Play<G>, command: Record<string, unknown>): Use<G, Entry> {
    const [user, id] = [play.character(`${command.actor}`), `${command[kind.noun]}`];
    return find ? find(play, user, id) : findUse(play, kind, user, id);
  }
  return actionsOf<G>()<z.ZodRawShape>({
    type: kind.command,
    summary,
    by: 'actor',
    fields: { actor: field.character, [kind.noun]: field.id, ...aimFields, ...fields },
    run: (play, command) => run(play, named(play, command), command as Aim & ParsedFields<Shape>),
    sketch: (play, command) => sketch(play, named(play, command), command),
  });
}
