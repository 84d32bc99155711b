// What a warrior uses, and what using it takes.
import type { TechniqueKind } from '../../../engine/kit.ts';
import type { NinjaVsSamurai, Play, Warrior } from '../game.ts';
import { type Art, readArt, type Weapon } from '../sheet.ts';
import { spendStamina } from './stamina.ts';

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
