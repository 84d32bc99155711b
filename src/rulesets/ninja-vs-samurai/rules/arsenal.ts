// What a warrior uses, and what using it takes.
import { requireUnhidden, type TechniqueKind } from '../../../engine/kit.ts';
import type { NinjaVsSamurai, Play, Warrior } from '../game.ts';
import { type Art, readArt, type Weapon } from '../sheet.ts';
import { UNDERWATER } from './conditions.ts';
import { spendStamina } from './stamina.ts';

/** NS-13, NS-14: other sides cannot single out the hidden, or a swimmer under water. */
export function requireInView(play: Play, actor: Warrior, target: Warrior): void {
  requireUnhidden(play, actor, target, 'NS-13');
  if (target.side !== actor.side && target.effect(UNDERWATER)) {
    play.require(false, 'NS-14', `${target.name} is under water, out of sight.`);
  }
}

/** NS-1: one action, in one's own melee. */
export function spendAction(play: Play, { user }: { user: Warrior }, reacting: boolean): void {
  if (reacting) return;
  play.requireTurn(user);
  spendStamina(play, user);
}

export const techniques: TechniqueKind<NinjaVsSamurai, Art> = {
  command: 'technique',
  noun: 'technique',
  rule: 'NS-4',
  entriesOf: (_table, user) => user.sheet.techniques,
  read: readArt,
  spendAction,
  requireTarget: requireInView,
};

export const weapons: TechniqueKind<NinjaVsSamurai, Weapon> = {
  command: 'attack',
  noun: 'weapon',
  rule: 'NS-24',
  mundane: true,
  entriesOf: (_table, user) => user.sheet.weapons,
  read: (weapon) => weapon,
  spendAction,
};
