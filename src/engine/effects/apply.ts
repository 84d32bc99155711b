// What a technique leaves with those it reaches, apart from damage.
import { tellManual } from '../compendium/carried.ts';
import { addEffect, conditionCalled, endEffect } from '../rules/effects.ts';
import { giveCondition, secretVersionOf } from '../rules/giving-conditions.ts';
import { heal } from '../rules/health.ts';
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import { traitsOf } from '../ruleset/traits.ts';
import type { Effect } from '../state/kinds.ts';
import type { Save } from '../state/schemas/effects.ts';
import type { Modifier } from '../state/schemas/lines.ts';
import { hasTraits } from './intent.ts';
import { restorePool } from './pool.ts';
import type { Source } from './use.ts';

/** One roll serves all whom it concerns. */
function rollFor<G extends Game>(
  play: Play<G>,
  { user, rule, to }: Source<G>,
  label: string,
  amount: number | string,
  concerning: readonly Character<G>[],
  modifiers: readonly Modifier[] = [],
): number {
  const variables = typeof amount === 'string' ? play.ruleset.variables(user) : undefined;
  return Math.max(
    play.ruleset.leastRoll,
    play.roll(user, label, amount, modifiers, { rule, to, concerning, variables }).total,
  );
}

/** Undefined: it has no rounds. */
export function roundsOf<G extends Game>(
  play: Play<G>,
  source: Source<G>,
  concerning: readonly Character<G>[],
): number | undefined {
  const { rounds } = source.technique;
  return typeof rounds === 'string' ? rollFor(play, source, 'Rounds', rounds, concerning) : rounds || undefined;
}

/** E-2: the technique as a condition of its own. */
function ownEffect<G extends Game>(play: Play<G>, source: Source<G>, target: Character<G>): Effect {
  const { name, technique } = source;
  const effect: Effect = { name, ofTechnique: true, does: traitsOf(technique) };
  return technique.gmOnly ? secretVersionOf(play, source, target, effect) : effect;
}

/** Gives a technique's cures, conditions and own traits. `from` ties them to what its user keeps up. */
export function applyConditions<G extends Game>(
  play: Play<G>,
  source: Source<G>,
  targets: readonly Character<G>[],
  { rounds, save, from }: { rounds: number | undefined; save?: Save; from?: string },
): void {
  const { technique } = source;
  const { cures = [], conditions = [], conditionTraits, endsOn } = technique;
  for (const target of targets) {
    for (const name of cures) endEffect(play, target, conditionCalled(play, target, name));
    if (rounds === 0) continue;
    for (const name of conditions) {
      const does = endsOn ? { endsOn, ...conditionTraits?.[name] } : conditionTraits?.[name];
      giveCondition(play, source, target, { name, rounds, does, save, from });
    }
    if (hasTraits(technique)) {
      const forScene = rounds === undefined || undefined;
      const effect = Object.assign(ownEffect(play, source, target), { rounds, forScene, save, from });
      addEffect(play, target, effect, { rule: 'E-2' });
    }
    play.ruleset.hooks.tidy?.(target);
  }
}

/** Heals, and restores the pool. Returns the healing, if there is any. */
export function applyHealing<G extends Game>(
  play: Play<G>,
  source: Source<G>,
  patients: readonly Character<G>[],
): number | undefined {
  if (patients.length === 0) return undefined;
  const { technique, rule } = source;
  const healing = technique.heal
    ? rollFor(play, source, 'Healing', technique.heal, patients, source.healingBonuses)
    : undefined;
  const points = technique.restore ? rollFor(play, source, 'Recovery', technique.restore, patients) : undefined;
  for (const patient of patients) {
    if (healing !== undefined) heal(play, patient, healing, rule);
    if (points !== undefined) restorePool(play, patient, points, rule);
  }
  return healing;
}

export function leaveToGm<G extends Game>(play: Play<G>, { user, name, technique, rule }: Source<G>): void {
  tellManual(play, user, name, technique, {
    rule,
    to: technique.gmOnly || technique.privateManual ? { side: user } : undefined,
  });
}
