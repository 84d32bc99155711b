// What a technique is for, judged from its fields.

import type { Game } from '../ruleset/game.ts';
import type { Situation } from '../ruleset/situation.ts';
import { bonusesOf, findCondition, preventionsOf } from '../ruleset/traits.ts';
import { memo } from '../state/memo.ts';
import type { Traits } from '../state/schemas/effects.ts';
import type { Technique } from './vocabulary.ts';

/** E-2: it acts as a condition itself. */
export function hasTraits({ prevents, bonus, resistances, eachTurn }: Traits): boolean {
  return Boolean(prevents?.length || bonus || resistances || eachTurn);
}

/** It leaves something on the board. */
export function isLasting({ summon, barrier, zone, disguise }: Technique): boolean {
  return Boolean(summon || barrier || zone || disguise);
}

export function doesDamage({ damage, wounds }: Technique): boolean {
  return Boolean(damage || wounds);
}

/** E-2: on a hit, an attack that does damage heals and restores its user, and not its target. */
export function isDrain(technique: Technique): boolean {
  const { heal, restore, isGift } = technique;
  return Boolean(heal || restore) && doesDamage(technique) && !isGift;
}

/** Positive for each thing that the bearer would want, negative for the rest. */
function leaningsOf(traits: Traits): number[] {
  const { damage, heal, restore } = traits.eachTurn ?? {};
  return [
    ...Object.values(bonusesOf(traits)),
    ...Object.values(traits.resistances ?? {}),
    -preventionsOf(traits).length,
    damage ? -1 : 0,
    heal || restore ? 1 : 0,
  ];
}

/** `mixed` does both, as a reckless stance does. `unknown` has a plain label, or nothing but words. */
export type Intent = 'harms' | 'helps' | 'mixed' | 'unknown';

export function intentOf<G extends Game>(table: Situation<G>, technique: Technique): Intent {
  return technique.damage !== undefined || technique.hostile ? 'harms' : judge(table, technique);
}

const judge = memo(['pack'], <G extends Game>(table: Situation<G>, technique: Technique): Intent => {
  const { heal, restore, cures, teleport, negate, conditions = [], conditionTraits } = technique;
  const given = conditions.map((name) => ({ ...findCondition(table, name)?.traits, ...conditionTraits?.[name] }));
  const leanings = [technique, ...given].flatMap(leaningsOf);
  const serves = Boolean(heal || restore || cures?.length || teleport || negate) || isLasting(technique);
  const helps = serves || leanings.some((leaning) => leaning > 0);
  if (leanings.some((leaning) => leaning < 0)) return helps ? 'mixed' : 'harms';
  return helps && given.every(hasTraits) ? 'helps' : 'unknown';
});
