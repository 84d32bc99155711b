import type { Area } from '../../../board/index.ts';
import {
  cellOf,
  field,
  findUse,
  HIDDEN,
  type Hit,
  isBarrier,
  occupantsOf,
  payFor,
  performAttack,
  type Range,
  requireRangeTo,
  requireTarget,
  sourceOf,
  type Use,
  words,
} from '../../../engine/kit.ts';
import { action, type NinjaVsSamurai, type Play, type Situation, type Warrior } from '../game.ts';
import type { Weapon } from '../sheet.ts';
import { weapons } from './arsenal.ts';
import { throwingRange } from './attributes.ts';
import { INVISIBLE, UNDERWATER } from './conditions.ts';
import { strike } from './strike.ts';
import { letFly, requireNotThrown } from './throwing.ts';

export const BARE_HANDS: Weapon = { name: 'bare hands', damage: 0, kind: 'melee' };

/** With no id, bare hands. */
function wield(table: Situation, wielder: Warrior, id: string | undefined): Use<NinjaVsSamurai, Weapon> {
  if (id !== undefined) return findUse(table, weapons, wielder, id);
  return { ...sourceOf(wielder, 'bare hands', BARE_HANDS, weapons.rule), kind: weapons, entry: BARE_HANDS };
}

export function reachOf(wielder: Warrior, { kind, range }: Weapon): Range {
  if (kind === 'melee') return 'melee';
  return kind === 'thrown' ? throwingRange(wielder) : range || undefined;
}

const RULE_OF_REACH = { melee: 'C-10', thrown: 'NS-3', ranged: 'C-9' };

function draw(play: Play, actorId: string, id: string | undefined): Use<NinjaVsSamurai, Weapon> {
  const actor = play.character(actorId);
  if (id !== undefined) requireNotThrown(actor, id);
  const use = wield(play, actor, id);
  play.acting(actorId);
  return use;
}

/** The blow itself, once it is paid for and in reach. */
function swing(play: Play, use: Use<NinjaVsSamurai, Weapon>, targets: Warrior[], area?: Area): Hit<NinjaVsSamurai> {
  const { user, entry: weapon } = use;
  const blow = Object.assign({}, weapon, { area });
  return performAttack(play, use, targets, () => strike(play, user, blow, targets, weapon.kind === 'melee'));
}

export const attack = action({
  type: 'attack',
  summary: 'Attacks for 1 Stamina, with a weapon or bare hands.',
  by: 'actor',
  fields: { actor: field.character, target: field.character, weapon: field.id.optional() },
  run(play, command) {
    const use = draw(play, command.actor, command.weapon);
    const { user: actor, entry: weapon } = use;
    const target = play.character(command.target);
    play.require(target !== actor, 'NS-22', 'An attack needs somebody else as its target.');
    payFor(play, use);
    requireTarget(play, actor, target, reachOf(actor, weapon), RULE_OF_REACH[weapon.kind]);

    play.title(words`${actor} attacks ${target} with ${use.called}`, 'NS-22');
    // A barrier's stand-in is on its far side, where nobody could fetch the weapon from.
    if (weapon.kind === 'thrown') letFly(play, actor, use.id, cellOf(play, isBarrier(play, target) ? actor : target));
    return swing(play, use, [target]).outcome;
  },
});

/** Rolled as an area is, so that a miss does not tell an empty cell from a filled one. */
const ONE_CELL: Area = { shape: 'radius', size: 0 };

export const strikeBlind = action({
  type: 'strike-blind',
  summary: 'Attacks a cell for 1 Stamina, in the hope that somebody invisible is there.',
  by: 'actor',
  fields: { actor: field.character, aim: field.cell, weapon: field.id.optional() },
  run(play, { actor: id, aim, weapon: weaponId }) {
    const use = draw(play, id, weaponId);
    const { user: actor, entry: weapon } = use;
    payFor(play, use);
    requireRangeTo(play, actor, aim, reachOf(actor, weapon), RULE_OF_REACH[weapon.kind]);

    play.title(words`${actor} strikes blind with ${use.called}`, 'NS-31');
    if (weapon.kind === 'thrown') letFly(play, actor, use.id, aim);
    // The hidden and the submerged cannot be singled out, invisible or not.
    const isOpen = (one: Warrior): boolean =>
      one !== actor && one.has(INVISIBLE) && !one.has(HIDDEN) && !one.has(UNDERWATER);
    const { outcome, affected } = swing(play, use, occupantsOf(play, aim).filter(isOpen), ONE_CELL);
    const success = affected.length > 0;
    play.tell(words`${actor}'s blow ${success ? 'lands on something unseen' : 'meets nothing'}.`, { rule: 'NS-31' });
    // The odds are worked out on what a player knows, in which the cell is always empty.
    return play.byGm ? { ...outcome, success } : { total: outcome.total };
  },
});
