import { hurt, words } from '../../../engine/kit.ts';
import type { Play, Warrior } from '../game.ts';
import { KNOCKED_OUT_AT } from './conditions.ts';

/** NS-24, NS-25: armour comes off first, and what is left is doubled against the knocked out. */
export function wound(play: Play, target: Warrior, amount: number, damageType?: string, rule?: string): void {
  // NS-32: flames are no hit. Armour has had its say against the blow that lit them.
  if (rule === 'NS-32') {
    hurt(play, target, amount, { rule, damageType });
    return;
  }
  const stopped = Math.min(target.sheet.armor, amount);
  const through = amount - stopped;
  const doubled = through > 0 && target.hp <= KNOCKED_OUT_AT;
  if (stopped > 0) {
    play.tell(words`${target}'s armour stops ${stopped}.`, { rule: 'NS-24', row: target, to: { side: target } });
  }
  if (doubled) play.tell(words`${target} is knocked out, so the damage is doubled.`, { rule: 'NS-25', row: target });
  hurt(play, target, doubled ? through * 2 : through, { rule: 'NS-24', damageType });
}
