import type { Fields } from '../../../engine/kit.ts';
import { Scripted, type Setting } from '../../../engine/testing/scripted.ts';
import { ninjaVsSamurai } from '../index.ts';

export function tableOf(characters: Record<string, Fields>, setting: Setting = {}): Scripted {
  return new Scripted(ninjaVsSamurai, { characters, ...setting });
}

/** A table in combat, with the characters acting in the order given. */
export function fightOf(characters: Record<string, Fields>, setting: Setting = {}): Scripted {
  const table = tableOf(characters, setting);
  table.do({ type: 'start-combat', order: Object.keys(characters) });
  return table;
}

export function guard(attributes: Fields = {}, sheet: Fields = {}): Fields {
  return { side: 'foes', attributes, ...sheet };
}

export function d6(...faces: number[]): Fields {
  return { dice: { d6: faces } };
}
