import type { Fields } from '../../engine/base/json.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { Scripted, type Setting } from '../../engine/testing/scripted.ts';
import { narutoWars } from '../naruto-wars/index.ts';

export const ROUND = { type: 'pass-round' };
export const YARD = { width: 30, height: 9 };
export const CORRIDOR = { width: 30, height: 1 };

/** The corridor, with a door between the cells `x - 1` and `x`. */
export function withDoor(x: number, fields: Fields = {}): Fields {
  return { ...CORRIDOR, doors: [{ id: 'door', from: [x, 0], to: [x, 1], ...fields }] };
}

export function guard(at: number[] | undefined, fields: Fields = {}): Fields {
  return { side: 'foes', at, ...(fields.patrol ? {} : { facing: 'east' }), ...fields };
}

/** By default in a game whose walking move is six cells. */
export function tableOf(setting: Setting, ruleset: Ruleset = narutoWars): Scripted {
  return new Scripted(ruleset, setting);
}

/** Where a guard stands, how they face and their state, after each of some rounds. */
export function rounds(table: Scripted, id: string, count: number): string[] {
  return Array.from({ length: count }, () => {
    table.do(ROUND);
    const { at, facing, conditions } = table.get(id);
    return [at, facing, ...conditions].filter(Boolean).join(' ');
  });
}

export function addAlarm(table: Scripted, fields: Fields = {}, note = 'alarm'): () => number | undefined {
  table.do({ type: 'put-note', note, fields: { kind: 'counter', title: 'Alarm', ...fields } });
  return () => table.view().notes[note]?.count;
}

/** Adds a floor with no entrance, which stairs at [3, 5] join to the table's map. */
export const LOFT: Fields[] = [
  { type: 'add-scene', scene: 'loft', name: 'Loft', map: YARD },
  { type: 'draw', scene: 'map', exits: [{ at: [3, 5], to: { scene: 'loft', at: [3, 5] } }] },
];
