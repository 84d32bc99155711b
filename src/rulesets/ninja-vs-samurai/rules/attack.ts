import {
  endEffectsOn,
  field,
  findUse,
  landOn,
  leaveToGm,
  payFor,
  type Range,
  requireRange,
  soundAttack,
  sourceOf,
  type Use,
  words,
} from '../../../engine/kit.ts';
import { action, type NinjaVsSamurai, type Situation, type Warrior } from '../game.ts';
import type { Weapon } from '../sheet.ts';
import { requireInView, weapons } from './arsenal.ts';
import { throwingRange } from './attributes.ts';
import { strike } from './strike.ts';
import { letFly, requireNotThrown } from './throwing.ts';

export const BARE_HANDS: Weapon = { name: 'bare hands', damage: 0, kind: 'melee' };

/** With no id, bare hands. */
export function wield(table: Situation, wielder: Warrior, id: string | undefined): Use<NinjaVsSamurai, Weapon> {
  if (id !== undefined) return findUse(table, weapons, wielder, id);
  return { ...sourceOf(wielder, 'bare hands', BARE_HANDS, weapons.rule), kind: weapons, entry: BARE_HANDS };
}

export function reachOf(wielder: Warrior, { kind, range }: Weapon): Range {
  if (kind === 'melee') return 'melee';
  return kind === 'thrown' ? throwingRange(wielder) : range || undefined;
}

const RULE_OF_REACH = { melee: 'C-10', thrown: 'NS-3', ranged: 'C-9' };

export const attack = action({
  type: 'attack',
  summary: 'Attacks for 1 Stamina, with a weapon or bare hands.',
  by: 'actor',
  fields: { actor: field.character, target: field.character, weapon: field.id.optional() },
  run(play, { actor: actorId, target: targetId, weapon: id }) {
    const actor = play.character(actorId);
    if (id !== undefined) requireNotThrown(actor, id);
    const use = wield(play, actor, id);
    const weapon = use.entry;
    play.acting(actorId);
    const target = play.character(targetId);
    play.require(target !== actor, 'NS-22', 'An attack needs somebody else as its target.');
    requireInView(play, actor, target);
    payFor(play, use);
    requireRange(play, actor, target, reachOf(actor, weapon), RULE_OF_REACH[weapon.kind]);

    play.title(words`${actor} attacks ${target} with ${use.called}`, 'NS-22');
    if (id !== undefined && weapon.kind === 'thrown') letFly(play, actor, id, target);
    soundAttack(play, actor, [target], weapon);
    const { outcome, affected, save } = strike(play, actor, weapon, [target], weapon.kind === 'melee');
    endEffectsOn(play, actor, 'attack');
    landOn(play, use, affected, save);
    if (affected.length > 0) leaveToGm(play, use);
    return outcome;
  },
});
