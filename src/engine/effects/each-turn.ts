// C-7, E-1: what the passing of a turn does to a character's effects.
import { lookup } from '../base/json.ts';
import { titleOf } from '../base/names.ts';
import { endEffect } from '../rules/effects.ts';
import { heal } from '../rules/health.ts';
import { feelAny, harm } from '../rules/resistance.ts';
import type { Character } from '../ruleset/character.ts';
import type { Play, RollOptions } from '../ruleset/play.ts';
import { endsOn, influenceOf, isSecretEffect } from '../ruleset/traits.ts';
import { words } from '../ruleset/words.ts';
import type { Effect } from '../state/kinds.ts';
import { boardEffectsOf } from './board/index.ts';
import { endLasting, expireLastings, lastings, madeBy, tickLastings } from './lasting.ts';
import { recharge } from './paying.ts';
import { restorePool } from './pool.ts';

/** The number to beat, for a condition that was given with no roll. */
const UNROLLED = 10;

function applyEachTurn(play: Play, bearer: Character, effect: Effect): void {
  const { name, traits } = influenceOf(play, effect);
  if (!traits.eachTurn) return;
  const { damage, damageType, heal: healing, restore } = traits.eachTurn;
  const rule = lookup(play.ruleset.conditions, effect.name)?.rule ?? 'E-1';
  const own = { to: { side: bearer } };
  const shown = isSecretEffect(play, effect) ? own : { open: true };
  const rolled = (amount: number | string, audience: RollOptions): number => {
    const lineOptions = { rule, row: bearer, variables: play.ruleset.variables(bearer), ...audience };
    return Math.max(play.ruleset.leastRoll, play.roll(bearer, titleOf(name), amount, [], lineOptions).total);
  };
  if (damage) {
    const amount = feelAny(play, [bearer], { damageType }) ? rolled(damage, shown) : 0;
    const dealt = harm(play, bearer, amount, { damageType }, rule);
    bearer.setVitals({ effects: bearer.effects.map((one) => (one.name === effect.name ? { ...one, dealt } : one)) });
  }
  if (healing) heal(play, bearer, rolled(healing, shown), rule);
  if (restore) restorePool(play, bearer, rolled(restore, own), rule);
}

function expireEffects(play: Play, bearer: Character): void {
  for (const { name, rounds } of bearer.effects) if (rounds === 0) endEffect(play, bearer, name);
}

/** As a turn starts, or a round passes outside combat: upkeep first, then effects in the order they were applied. */
export function startTurnEffects(play: Play, bearer: Character): void {
  recharge(bearer, 1);
  tickLastings(play, bearer);
  // `end-combat` ends no turn, so an effect can be left with its last turn already begun.
  expireEffects(play, bearer);
  for (const { name } of bearer.effects) {
    const effect = bearer.effect(name);
    if (!effect) continue;
    const ticked = effect.rounds === undefined ? effect : { ...effect, rounds: effect.rounds - 1 };
    if (ticked !== effect) bearer.setVitals({ effects: bearer.effects.map((one) => (one === effect ? ticked : one)) });
    play.ruleset.hooks.tick?.(play, bearer, ticked);
    if (bearer.effect(name)) applyEachTurn(play, bearer, ticked);
  }
  for (const [id, lasting] of lastings(play)) {
    for (const effect of boardEffectsOf(lasting)) effect.turnStart?.(play, bearer, lasting, id);
  }
}

/** As a turn ends: what has had its last turn runs out, and the rest may be shaken off. */
export function endTurnEffects(play: Play, bearer: Character): void {
  expireLastings(play, bearer);
  expireEffects(play, bearer);
  const { saveAgain } = play.ruleset;
  if (!saveAgain) return;
  for (const effect of bearer.effects) {
    if (bearer.isOut || !endsOn(play, effect, 'save')) continue;
    const lineOptions = { rule: 'E-1', row: bearer, to: isSecretEffect(play, effect) ? { side: bearer } : undefined };
    play.tell(words`${bearer} tries to shake off ${influenceOf(play, effect).name}.`, lineOptions);
    const save = { with: effect.save?.with, against: effect.save?.against ?? UNROLLED };
    if (saveAgain(play, bearer, save)) endEffect(play, bearer, effect.name);
  }
}

/** C-8: only conditions with no time limit outlast a scene. */
export function endSceneEffects(play: Play, bearer: Character): void {
  for (const [id] of madeBy(play, bearer)) endLasting(play, id);
  recharge(bearer, Infinity);
  bearer.setVitals({ effects: bearer.effects.filter(({ rounds, forScene }) => rounds === undefined && !forScene) });
}
