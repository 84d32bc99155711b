// NW-14, NW-35: scores that change, negative levels, and what a rest gives back.
import { z } from 'zod';
import { addEffect, counted, field, invalidField, secret, watchConditions, words } from '../../../engine/kit.ts';
import { ABILITIES, ABILITY_NAMES, type Ability, MOST_DRAINED, type Sapping, saps } from '../entries.ts';
import { action, type Ninja, type Play } from '../game.ts';
import { lacks, modifierFor, modifierOf, variablesFor } from './abilities.ts';

const rule = 'NW-35';
const CAUSES = ['damage', 'drain', 'other'] as const;

/** C-2: a better number revives nobody. */
function keepDead(play: Play, ninja: Ninja): void {
  if (ninja.has('dead')) addEffect(play, ninja, { name: 'dead' }, 'silent');
}

/** NW-14: hit points follow Constitution. Returns whether they have changed. */
export function followConstitution(ninja: Ninja, before: Ninja['sheet']): boolean {
  const change = (modifierOf(ninja, 'con') - modifierFor(before.abilities.con)) * ninja.sheet.level;
  if (change !== 0) ninja.setVitals({ hp: ninja.hp + change, maxHp: ninja.maxHp + change });
  return change !== 0;
}

function setScore(play: Play, target: Ninja, ability: Ability, score: number): void {
  const before = target.sheet;
  watchConditions(play, target, () => {
    target.edit({ abilities: { ...before.abilities, [ability]: score } });
    if (!followConstitution(target, before)) return;
    play.tell(words`${target}'s hit points follow, to ${target.hp} of ${target.maxHp}.`, {
      rule: 'NW-14',
      to: { side: target },
    });
  });
}

function noteDamage(ninja: Ninja, ability: Ability, points: number): void {
  const { [ability]: old = 0, ...others } = ninja.sheet.abilityDamage ?? {};
  const all = old + points > 0 ? { ...others, [ability]: old + points } : others;
  ninja.edit({ abilityDamage: Object.keys(all).length > 0 ? all : undefined });
}

function changeScore(play: Play, target: Ninja, ability: Ability, by: number, cause: (typeof CAUSES)[number]): void {
  const old = target.sheet.abilities[ability];
  const name = ABILITY_NAMES[ability];
  if (cause !== 'other' && lacks(target, 'con')) {
    play.tell(words`${target} is immune to ability ${cause}.`, { rule: 'NW-11', row: target });
    return;
  }
  if (old === 'none') {
    play.tell(words`${target} has no ${name} to change.`, { rule: 'NW-8', row: target, to: { side: target } });
    return;
  }
  const score = Math.max(0, old + by);
  const how =
    by < 0
      ? `loses ${-by} ${name}${cause === 'other' ? '' : ` to ${cause}`}`
      : `${cause === 'other' ? 'gains' : 'regains'} ${by} ${name}`;
  play.tell(words`${target} ${how}${secret(` (${old} → ${score})`, target)}.`, {
    rule: cause === 'other' ? 'NW-7' : rule,
    row: target,
  });
  if (by > 0) keepDead(play, target);
  else play.befall(target, 'weakened');
  // Only the points that were there to lose come back.
  if (cause === 'damage') noteDamage(target, ability, old - score);
  setScore(play, target, ability, score);
}

/** `levels` below 0 lifts that many. */
function drainLevels(play: Play, target: Ninja, levels: number): void {
  if (levels > 0 && lacks(target, 'con')) {
    play.tell(words`${target} is immune to energy drain.`, { rule: 'NW-11', row: target });
    return;
  }
  const { negativeLevels: old = 0, level } = target.sheet;
  const now = Math.max(0, old + levels);
  const how = `${levels > 0 ? 'gains' : 'is rid of'} ${counted(Math.abs(now - old), 'negative level')}`;
  play.tell(words`${target} ${how}${secret(` (now ${now}, at level ${level})`, target)}.`, { rule, row: target });
  if (levels < 0) keepDead(play, target);
  else play.befall(target, 'drained');
  watchConditions(play, target, () => target.edit({ negativeLevels: now || undefined }));
}

/** The ability damage and energy drain of a hit. One roll serves all targets, and it is never multiplied. */
export function sap(play: Play, user: Ninja, targets: readonly Ninja[], entry: Sapping): void {
  if (!saps(entry)) return;
  const { abilityDamage, energyDrain } = entry;
  const concerning = targets.filter((target) => !lacks(target, 'con'));
  const amount = abilityDamage?.amount;
  const lineOptions = { rule, concerning, variables: variablesFor(user, amount) };
  const rolled = amount && concerning.length > 0 ? play.roll(user, 'Ability damage', amount, [], lineOptions).total : 0;
  const points = Math.max(play.ruleset.leastRoll, rolled);
  play.each(targets, (target) => {
    if (abilityDamage && amount)
      changeScore(play, target, abilityDamage.ability, -points, abilityDamage.drain ? 'drain' : 'damage');
    if (energyDrain) drainLevels(play, target, energyDrain);
  });
}

export function damagedAbilities(ninja: Ninja): Ability[] {
  return ABILITIES.filter((ability) => ninja.sheet.abilityDamage?.[ability] && !lacks(ninja, ability));
}

/** A rest gives back one point of damage to each score. */
export function recover(play: Play, ninja: Ninja): void {
  for (const ability of damagedAbilities(ninja)) {
    const score = Number(ninja.sheet.abilities[ability]) + 1;
    play.tell(words`${ninja} regains 1 ${ABILITY_NAMES[ability]} (now ${score}).`, { rule, to: { side: ninja } });
    noteDamage(ninja, ability, -1);
    setScore(play, ninja, ability, score);
  }
}

/** NW-7: the helpless cannot act, but rest is how a damaged score rises again. */
export function restsWhileUnable(ninja: Ninja): boolean {
  return ninja.has('helpless') && ninja.hp >= 0 && !ninja.isOut && damagedAbilities(ninja).length > 0;
}

export const changeAbility = action({
  type: 'change-ability',
  summary: 'Raises or lowers an ability score. Hit points follow Constitution, and rest gives back what `damage` took.',
  by: 'gm',
  fields: {
    target: field.character,
    ability: z.enum(ABILITIES),
    by: field.integer,
    cause: z.enum(CAUSES).default('other'),
  },
  run: (play, { target, ability, by, cause }) => changeScore(play, play.character(target), ability, by, cause),
});

export const energyDrain = action({
  type: 'energy-drain',
  summary: 'Gives negative `levels`, or lifts them if that is below 0. As many as the level kill.',
  by: 'gm',
  fields: { target: field.character, levels: field.integer.min(-MOST_DRAINED).max(MOST_DRAINED).default(1) },
  run(play, { target, levels }) {
    if (levels === 0) invalidField('levels', 'must be above 0 to drain, or below 0 to lift.');
    drainLevels(play, play.character(target), levels);
  },
});
