// What a secret technique leaves on others must not name it.

import { isEqual } from '../base/json.ts';
import { nameKey } from '../base/names.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Situation } from '../ruleset/situation.ts';
import { findCondition, influenceOf, traitsOf } from '../ruleset/traits.ts';
import type { Effect } from '../state/kinds.ts';
import { A_SECRET, type Source } from './use.ts';

/** A condition of a secret technique that is itself secret, or is in no pack and shares the technique's name. */
export function givesAway<G extends Game>(table: Situation<G>, source: Source<G>, condition: string): boolean {
  if (!source.technique.gmOnly) return false;
  const known = findCondition(table, condition);
  if (known) return known.gmOnly === true;
  return [source.id, source.name].some((own) => nameKey(own) === nameKey(condition));
}

/** A technique's conditions, for a line that every side reads. */
export function conditionsTold<G extends Game>(table: Situation<G>, source: Source<G>): string[] {
  const { conditions = [] } = source.technique;
  return conditions.map((name) =>
    givesAway(table, source, name) ? A_SECRET : (findCondition(table, name)?.name.toLowerCase() ?? name),
  );
}

/** The same effect, under no name that another side could read. Two that differ do not replace each other. */
export function secretVersionOf<G extends Game>(
  table: Situation<G>,
  { user }: Source<G>,
  target: Character<G>,
  effect: Effect,
): Effect {
  if (target.side === user.side) return { ...effect, secret: true };
  const does = traitsOf(influenceOf(table, effect).traits);
  for (let count = 1; ; count++) {
    const name = count === 1 ? A_SECRET : `${A_SECRET} (${count})`;
    const held = target.effect(name);
    if (!held || isEqual(held.does, does)) return { ...effect, name, ofTechnique: true, does };
  }
}
