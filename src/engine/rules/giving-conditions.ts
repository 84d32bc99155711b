// The one way in which a technique or its zone gives a condition. What a secret one leaves must not name it.

import { isEqual } from '../base/json.ts';
import { nameKey } from '../base/names.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { findCondition, influenceOf, traitsOf } from '../ruleset/traits.ts';
import type { Effect } from '../state/kinds.ts';
import { addEffect, conditionCalled } from './effects.ts';

export const A_SECRET = 'a secret technique';

/** A technique, by its id and name, in its user's hands. */
interface Giver<G extends Game> {
  user: Character<G>;
  id: string;
  name: string;
  rule: string;
  technique: { gmOnly?: boolean; conditions?: string[] };
}

/** A condition of a secret technique that is itself secret, or is in no pack and shares the technique's name. */
function givesAway<G extends Game>(table: Situation<G>, source: Giver<G>, condition: string): boolean {
  if (!source.technique.gmOnly) return false;
  const known = findCondition(table, condition);
  if (known) return known.gmOnly === true;
  return [source.id, source.name].some((own) => nameKey(own) === nameKey(condition));
}

/** A technique's conditions, for a line that every side reads. */
export function conditionsTold<G extends Game>(table: Situation<G>, source: Giver<G>): string[] {
  const { conditions = [] } = source.technique;
  return conditions.map((name) =>
    givesAway(table, source, name) ? A_SECRET : (findCondition(table, name)?.name.toLowerCase() ?? name),
  );
}

/** The same effect, under no name that another side could read. Two that differ do not replace each other. */
export function secretVersionOf<G extends Game>(
  table: Situation<G>,
  { user }: Giver<G>,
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

/** `effect` is named as the technique writes it. The game may keep it out. */
export function giveCondition<G extends Game>(
  play: Play<G>,
  source: Giver<G>,
  target: Character<G>,
  effect: Effect,
): void {
  const { user, rule } = source;
  const given = {
    ...effect,
    name: conditionCalled(play, target, effect.name),
    by: target === user ? undefined : user.id,
  };
  if (play.ruleset.admits?.(play, target, given) === false) return;
  const isSecret = givesAway(play, source, effect.name);
  addEffect(play, target, isSecret ? secretVersionOf(play, source, target, given) : given, { rule });
}
