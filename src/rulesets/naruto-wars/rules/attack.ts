import { z } from 'zod';
import {
  bonusesTo,
  feelAny,
  field,
  harm,
  lookup,
  type Modifier,
  modifier,
  ownEntry,
  performAttack,
  perSheetAndEffects,
  requireTarget,
  sourceOf,
  sumOf,
  unlessZero,
  words,
} from '../../../engine/kit.ts';
import { multiplier, type Weapon, weaponSchema } from '../entries.ts';
import { action, type Ninja, type Play, type Situation } from '../game.ts';
import { abilityPart, isImmune, lacks, variablesFor } from './abilities.ts';
import { offerPoint } from './action-points.ts';
import { FLAT_FOOTED } from './conditions.ts';
import { countered } from './counter.ts';
import { LEAST_ROLL } from './damage.ts';
import { sap } from './drain.ts';
import { ruleOfRoll } from './influences.ts';
import { judge } from './target-number.ts';
import { spendAttackAction } from './turn.ts';

/** NW-31: what anyone attacks with when no weapon is named. */
export const UNARMED: Weapon = weaponSchema.parse({ name: 'Unarmed strike', damage: '1d4' });

/** The `purpose` of a roll to hit, as against a save or the roll that confirms a threat. */
export const ATTACK_ROLL = 'attack';

/** NW-7, NW-29: Defense is 10, Dexterity and bonuses. The helpless and the flat-footed lose a Dexterity bonus, but keep a penalty. */
export function defenseParts(table: Situation, ninja: Ninja): Modifier[] {
  const dex = abilityPart(ninja, 'dex');
  const ignored = dex.value > 0 && ['helpless', FLAT_FOOTED].find((condition) => ninja.has(condition));
  return [
    modifier('Base', 10),
    ignored ? modifier(dex.label, dex.value, ignored) : dex,
    ...unlessZero('Class and equipment', ninja.sheet.defenseBonus),
    ...bonusesTo(table, ninja, 'defense'),
  ];
}

export const defenseOf = perSheetAndEffects((table: Situation, ninja: Ninja): number =>
  sumOf(defenseParts(table, ninja)),
);

/** NW-9, NW-31: melee uses Strength. Other attacks, and anyone who has no Strength, use Dexterity. */
export function attackParts(table: Situation, ninja: Ninja, kind: Weapon['kind']): Modifier[] {
  const ability = kind === 'melee' && !lacks(ninja, 'str') ? 'str' : 'dex';
  return [
    ...unlessZero('Base attack', ninja.sheet.baseAttack),
    abilityPart(ninja, ability),
    ...bonusesTo(table, ninja, 'attack'),
  ];
}

export function damageParts(table: Situation, ninja: Ninja, kind: Weapon['kind']): Modifier[] {
  return [...(kind === 'ranged' ? [] : [abilityPart(ninja, 'str')]), ...bonusesTo(table, ninja, 'damage')];
}

/** NW-31: an attack roll and, on a threat, the second roll, which has no action point. */
export function strike(
  play: Play,
  actor: Ninja,
  target: Ninja,
  parts: Modifier[],
  threat = 20,
): { total: number; success: boolean; critical: boolean } {
  const lineOptions = { rule: 'NW-31', row: target };
  const roll = play.roll(actor, 'Attack', '1d20', parts, {
    rule: ruleOfRoll(actor, lineOptions.rule),
    row: target,
    purpose: ATTACK_ROLL,
  });
  offerPoint(play, actor, roll);
  const defense = { against: defenseOf(play, target), of: target };
  const success = judge(play, roll, 'attack', defense);
  const threatens = success && roll.natural >= threat;
  const critical =
    threatens &&
    play.apart(() => judge(play, play.roll(actor, 'Threat', '1d20', parts, lineOptions), 'threat', defense));
  return { total: roll.total, success, critical };
}

/** NW-2, NW-3, NW-31: multipliers add up rather than multiply (x2 with x2 is x3), and the result is rounded down. */
function rollDamage(play: Play, actor: Ninja, target: Ninja, weapon: Weapon, multipliers: number[]): number {
  const lineOptions = { rule: 'NW-31', row: target, variables: variablesFor(actor, weapon.damage, weapon.extra) };
  const rolled = play.roll(actor, 'Damage', weapon.damage, damageParts(play, actor, weapon.kind), lineOptions).total;
  const combined = multipliers.reduce((sum, one) => sum + one - 1, 1);
  let damage = Math.floor(rolled * combined);
  if (combined !== 1) {
    const sum = multipliers.length > 1 ? `x${multipliers.join(' with x')} makes x${combined}. ` : '';
    play.tell(`${sum}${rolled} x${combined} = ${damage}.`, { rule: 'NW-3', row: target });
  }
  if (weapon.extra) damage += play.roll(actor, 'Extra damage', weapon.extra, [], lineOptions).total;
  if (damage < LEAST_ROLL) play.tell(`A hit does at least ${LEAST_ROLL}.`, { rule: 'NW-2', row: target });
  return Math.max(LEAST_ROLL, damage);
}

export const attack = action({
  type: 'attack',
  summary: 'Attacks with a weapon on the sheet, or unarmed if none is named.',
  by: 'actor',
  fields: {
    actor: field.character,
    target: field.character,
    weapon: field.id.optional(),
    bonus: field.integer.optional(),
    multipliers: z.array(multiplier).max(20).default([]),
  },
  run(play, command) {
    const { weapon: id, bonus, multipliers } = command;
    const actor = play.character(command.actor);
    const target = play.character(command.target);
    const { weapons } = actor.sheet;
    const weapon = id === undefined ? (lookup(weapons, 'unarmed') ?? UNARMED) : ownEntry(actor, 'weapon', weapons, id);
    spendAttackAction(play, play.acting(actor.id));
    requireTarget(play, actor, target, weapon.kind === 'melee' ? 'melee' : weapon.range);

    const source = sourceOf(
      actor,
      id ?? 'unarmed',
      weapon.manual ? { ...weapon, privateManual: true } : weapon,
      'NW-31',
    );
    if (!play.quiet) play.title(words`${actor} attacks ${target}: ${source.called}`, 'NW-31');
    return performAttack(play, source, [target], () => {
      const parts = [...attackParts(play, actor, weapon.kind), ...unlessZero('Bonus', bonus)];
      const { total, success, critical } = strike(play, actor, target, parts, weapon.threat);
      const outcome = { total, success };
      if (!success || isImmune(play, target, weapon.tags) || countered(play, actor, target))
        return { outcome, affected: [] };
      const all = critical ? [...multipliers, weapon.multiplier] : multipliers;
      const damage = feelAny(play, [target], weapon)
        ? play.apart(() => rollDamage(play, actor, target, weapon, all))
        : 0;
      harm(play, target, damage, weapon);
      return { outcome, affected: [target], afterwards: (reached) => sap(play, actor, reached, weapon) };
    }).outcome;
  },
});
