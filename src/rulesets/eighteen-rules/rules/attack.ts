import {
  bonusesTo,
  counters,
  field,
  lookup,
  type Modifier,
  modifier,
  nameOf,
  type Outcome,
  ownEntry,
  performAttack,
  refuse,
  requireTarget,
  sourceOf,
  words,
} from '../../../engine/kit.ts';
import { action, type Ninja, type Play } from '../game.ts';
import { HANDS, type Weapon } from '../sheet.ts';
import { techniques } from './casting.ts';
import { abilityModifier, acOf, againstAc, type Edge, edgeFields, rollD20 } from './d20.ts';
import { dealDamage } from './damage.ts';
import { spend } from './turn.ts';

interface Arm {
  id: string;
  name: string;
  weapon: Weapon;
}

function armOf(ninja: Ninja, id: string): Arm {
  const weapon = ownEntry(ninja, 'weapon', ninja.sheet.weapons, id);
  return { id, name: nameOf(id, weapon), weapon };
}

export function isWielded({ sheet }: Ninja, id: string): boolean {
  const weapon = lookup(sheet.weapons, id);
  return weapon !== undefined && sheet.holding.filter((held) => held === id).length >= (weapon.twoHanded ? HANDS : 1);
}

export function wieldedBy(ninja: Ninja): Arm[] {
  return ninja.sheet.holding.filter((id) => isWielded(ninja, id)).map((id) => armOf(ninja, id));
}

export function weaponParts(attacker: Ninja, { ability }: Arm['weapon']): Modifier[] {
  return [abilityModifier(attacker, ability), modifier('Proficiency', attacker.sheet.proficiency)];
}

/** ER-20: a weapon attack is a d20, the weapon's ability and proficiency, against AC. */
export function swing(play: Play, attacker: Ninja, target: Ninja, { id, name, weapon }: Arm, edge?: Edge): Outcome {
  const rule = 'ER-20';
  return performAttack(play, sourceOf(attacker, id, weapon, rule), [target], () => {
    const modifiers = weaponParts(attacker, weapon);
    const attack = rollD20(play, attacker, { label: `${name} attack`, rule, is: ['attack'], modifiers, edge });
    const { success, verdict } = againstAc(play, attack, target);
    attack.roll?.judge({ success, verdict, against: acOf(play, target), of: target });
    const outcome = { total: attack.roll?.total, success };
    if (!success || counters(play, techniques, attacker, target)) return { outcome, affected: [] };
    const bonuses = [abilityModifier(attacker, weapon.ability), ...bonusesTo(play, attacker, 'damage')];
    dealDamage(play, attacker, [{ target }], { dice: weapon.damage, kind: weapon, rule, modifiers: bonuses });
    return { outcome, affected: [target] };
  }).outcome;
}

export const attack = action({
  type: 'attack',
  summary: 'Attacks with a held weapon; by default, the first.',
  by: 'actor',
  fields: { actor: field.character, target: field.character, weapon: field.id.optional(), ...edgeFields },
  run(play, command) {
    const actor = play.character(command.actor);
    const target = play.character(command.target);
    const named = command.weapon === undefined ? wieldedBy(actor)[0] : armOf(actor, command.weapon);
    const arm = named ?? refuse('ER-20', `${actor.name} holds no weapon.`);
    play.able(actor.id);
    spend(play, actor, 'main');
    const grip = arm.weapon.twoHanded ? ' in both hands' : '';
    play.require(isWielded(actor, arm.id), 'ER-20', `${actor.name} is not holding ${arm.name}${grip}.`);
    requireTarget(play, actor, target, arm.weapon.range ?? 'melee');
    play.title(words`${actor} attacks ${target} with ${arm.name}`, 'ER-20');
    return swing(play, actor, target, arm, command);
  },
});
