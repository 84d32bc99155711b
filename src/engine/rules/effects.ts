import { lookup } from '../base/json.ts';
import { LIMITS } from '../base/limits.ts';
import { nameKey } from '../base/names.ts';
import { counted } from '../base/numbers-in-words.ts';
import { invalidField } from '../base/refusal.ts';
import type { LineOptions } from '../ruleset/audience.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { endsOn, findCondition, isSecretEffect } from '../ruleset/traits.ts';
import { words } from '../ruleset/words.ts';
import type { Effect } from '../state/kinds.ts';
import type { EndsOn } from '../state/schemas/effects.ts';
import { isBarrier } from './barriers.ts';

/** `silent` leaves the log to the caller. */
export type Mention = Pick<LineOptions, 'rule' | 'to'> | 'silent';

/** Worded as a label, since a name may be a noun ("poison") or an adjective ("snared"). */
function tellOf<G extends Game>(
  play: Play<G>,
  target: Character<G>,
  effect: Effect,
  after: string,
  mention: Mention,
): void {
  if (mention === 'silent' || play.quiet) return;
  const { name, ofTechnique } = effect;
  const to = isSecretEffect(play, effect) ? { side: target } : undefined;
  const known = lookup(play.ruleset.conditions, name);
  const said = `${(ofTechnique ? undefined : findCondition(play, name)?.name.toLowerCase()) ?? name}${after}`;
  play.tell(words`${target}: ${said}.`, { rule: known?.rule ?? 'C-7', to, row: target, ...mention });
}

/** E-1: the id of a condition that is given by id or name, in any case. The bearer's own come first. */
export function conditionCalled<G extends Game>(table: Situation<G>, bearer: Character<G>, typed: string): string {
  const known = findCondition(table, typed)?.id;
  const key = nameKey(typed);
  const borne = bearer.conditions.filter((id) => known === undefined || !bearer.effect(id)?.ofTechnique);
  const isSame = (id: string): boolean =>
    nameKey(id) === key || (known !== undefined && findCondition(table, id)?.id === known);
  return borne.includes(typed) ? typed : (borne.find(isSame) ?? known ?? typed);
}

/** With no rounds on either, one that ends with a technique is shorter than one that stays until it is removed. */
function outlasts(old: Effect, added: Effect): boolean {
  if (old.rounds === undefined && added.rounds === undefined)
    return added.from !== undefined && old.from === undefined && !old.forScene;
  return (old.rounds ?? Infinity) > (added.rounds ?? Infinity);
}

/** C-7: the same effect again keeps the longer duration, and does not stack. */
export function addEffect<G extends Game>(
  play: Play<G>,
  target: Character<G>,
  effect: Effect,
  mention: Mention = {},
): void {
  if (isBarrier(play, target)) return;
  if (play.ruleset.followed.names.includes(effect.name)) {
    play.tell(words`${target} is ${effect.name} only when the numbers say so.`, { rule: 'C-2', to: 'gm' });
    return;
  }
  const old = target.effect(effect.name);
  if (!old && target.effects.length >= LIMITS.conditions) {
    invalidField('conditions', `a character holds at most ${LIMITS.conditions}.`);
  }
  const renewed = old?.dealt === undefined ? effect : { ...effect, dealt: old.dealt };
  const kept = old && outlasts(old, effect) ? old : renewed;
  target.setVitals({
    effects: old ? target.effects.map((one) => (one === old ? kept : one)) : [...target.effects, kept],
  });
  const length = kept.rounds === undefined ? '' : ` for ${counted(kept.rounds, 'round')}`;
  tellOf(play, target, effect, length, mention);
}

/** Returns the effect, if the character had it. The `effectEnd` hook is not called. */
export function removeEffect<G extends Game>(
  play: Play<G>,
  target: Character<G>,
  name: string,
  mention: Mention = {},
): Effect | undefined {
  const effect = target.effect(name);
  if (!effect) return undefined;
  target.setVitals({ effects: target.effects.filter((one) => one !== effect) });
  tellOf(play, target, effect, ' ends', mention);
  return effect;
}

/** Removes an effect and lets the game react. */
export function endEffect<G extends Game>(play: Play<G>, target: Character<G>, name: string): void {
  const effect = removeEffect(play, target, name);
  if (effect) play.ruleset.hooks.effectEnd?.(play, target, effect);
}

/** E-1: the bearer has been hurt, has attacked or has moved. */
export function endEffectsOn<G extends Game>(
  play: Play<G>,
  bearer: Character<G>,
  ending: Exclude<EndsOn, 'save'>,
  spared?: readonly Effect[],
): void {
  for (const effect of bearer.effects)
    if (endsOn(play, effect, ending) && !spared?.includes(effect)) endEffect(play, bearer, effect.name);
}
