// What a game declares of its techniques, and one of them in the hands of its user.

import { iconFor } from '../base/icon-for.ts';
import type { IconName } from '../base/icons.ts';
import { nameOf } from '../base/names.ts';
import { ownEntry } from '../compendium/carried.ts';
import { A_SECRET } from '../rules/giving-conditions.ts';
import type { LineOptions } from '../ruleset/audience.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { type Someone, secret, type Text, words } from '../ruleset/words.ts';
import type { Modifier } from '../state/schemas/lines.ts';
import { techniqueOf } from './read-technique.ts';
import type { Technique } from './vocabulary.ts';

/** Why something cannot be done now. */
export interface Obstacle {
  rule: string;
  message: string;
}

/** Where effects come from: a technique, or a weapon that has hit. */
export interface Source<G extends Game = Game> {
  user: Character<G>;
  id: string;
  /** For its user's own side. */
  name: string;
  /** For the log, which keeps a secret entry's name from other sides. */
  called: Text;
  rule: string;
  technique: Technique;
  /** Who is shown its rolls, where they would give away its user, as a trap's would. */
  to?: LineOptions['to'];
  /** What its user adds to its `heal`. */
  healingBonuses?: readonly Modifier[];
}

export interface Use<G extends Game = Game, Entry = unknown> extends Source<G> {
  kind: TechniqueKind<G, Entry>;
  /** As the game keeps it. */
  entry: Entry;
}

/** One shelf of things that a character uses: a game's jutsu, its talents, or its items. */
export interface TechniqueKind<G extends Game = Game, Entry = unknown> {
  /** The type of the command that uses one, and that command's field for its id. */
  command: string;
  noun: string;
  rule: string;
  /** Not techniques proper, so a condition that prevents techniques leaves them usable. */
  mundane?: boolean;
  entriesOf(table: Situation<G>, user: Character<G>): Readonly<Record<string, Entry>>;
  /** Puts the game's own field names into the shared vocabulary. */
  read(entry: Entry): Technique;
  /** The heading in the log, for a game with a verb of its own. */
  title?(use: Use<G, Entry>, named: readonly Character<G>[]): Text;
  /** What forbids it now, apart from the action, the pool and conditions. */
  obstacles?(table: Situation<G>, use: Use<G, Entry>): Obstacle[];
  healingBonuses?(user: Character<G>, entry: Entry): Modifier[];
  /** Spends the action and whatever else is the game's own, or refuses. `reacting`: it is somebody else's turn. */
  spendAction(play: Play<G>, use: Use<G, Entry>, reacting: boolean): void;
  /** In a game that counts reactions: whether one is left. */
  hasReaction?(play: Play<G>, user: Character<G>): boolean;
}

export function calledBy(user: Someone, name: string, isSecret: boolean | undefined): Text {
  return isSecret ? words`${secret(name, user, A_SECRET)}` : name;
}

export function sourceOf<G extends Game>(
  user: Character<G>,
  id: string,
  technique: Technique,
  rule: string,
): Source<G> {
  const name = nameOf(id, technique);
  return { user, id, name, called: calledBy(user, name, technique.gmOnly), rule, technique };
}

export function iconOfUse<G extends Game, Entry>({ kind, name, entry }: Use<G, Entry>): IconName {
  return iconFor(kind.noun === 'weapon' ? 'weapon' : kind.mundane ? 'item' : 'technique', name, entry as object);
}

/** Refuses an id that the user does not have. */
export function findUse<G extends Game, Entry>(
  table: Situation<G>,
  kind: TechniqueKind<G, Entry>,
  user: Character<G>,
  id: string,
): Use<G, Entry> {
  const entry = ownEntry(user, kind.noun, kind.entriesOf(table, user), id);
  const healingBonuses = kind.healingBonuses?.(user, entry);
  return Object.assign(sourceOf(user, id, techniqueOf(kind, entry), kind.rule), { kind, entry, healingBonuses });
}

export function usesOf<G extends Game, Entry>(
  table: Situation<G>,
  kind: TechniqueKind<G, Entry>,
  user: Character<G>,
): Use<G, Entry>[] {
  return Object.keys(kind.entriesOf(table, user)).map((id) => findUse(table, kind, user, id));
}
