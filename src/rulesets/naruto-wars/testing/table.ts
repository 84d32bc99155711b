import type { Fields } from '../../../engine/kit.ts';
import { Scripted, type Setting } from '../../../engine/testing/scripted.ts';
import { narutoWars } from '../index.ts';

export const SPEND = { 'action-point': [true] };

export function tableOf(characters: Record<string, Fields>, setting: Setting = {}): Scripted {
  return new Scripted(narutoWars, { characters, ...setting });
}

/** A fight in the order that the characters are written. */
export function fightOf(characters: Record<string, Fields>, setting: Setting = {}): Scripted {
  const table = tableOf(characters, setting);
  table.do({ type: 'start-combat', order: Object.keys(characters) });
  return table;
}

/** A check by `a` with these faces on the d20s. */
export function check(fields: Fields, ...d20: number[]): Fields {
  return { type: 'check', actor: 'a', dice: { d20 }, ...fields };
}

/** An attack by `a` on `b`. */
export function attack(dice: Record<string, number[]>, fields: Fields = {}): Fields {
  return { type: 'attack', actor: 'a', target: 'b', dice, ...fields };
}

/** All that a seat is sent. */
export function sentTo(table: Scripted, seat: string): string {
  return JSON.stringify([table.view(seat), table.log(seat)]);
}
