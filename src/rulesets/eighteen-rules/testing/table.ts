import type { Fields } from '../../../engine/kit.ts';
import { Scripted, type Setting } from '../../../engine/testing/scripted.ts';
import { eighteenRules } from '../index.ts';

export function tableOf(characters: Record<string, Fields>, setting: Setting = {}): Scripted {
  return new Scripted(eighteenRules, { characters, ...setting });
}

/** Attacks at +5, with DC 7. The one technique is `art`. */
export function adept(art: Fields, sheet: Fields = {}): Fields {
  return { hp: 30, techniqueBonus: 3, abilities: { wis: 2 }, techniques: { art }, ...sheet };
}

export function foe(sheet: Fields = {}): Fields {
  return { side: 'foes', hp: 30, ...sheet };
}

/** Ren uses `art`. */
export function use(targets: string[] | undefined, dice: Fields = {}, more: Fields = {}): Fields {
  return { type: 'technique', actor: 'ren', technique: 'art', ...(targets && { targets }), dice, ...more };
}

export function hpOf(game: Scripted, ...ids: string[]): unknown[] {
  return ids.map((id) => game.get(id).hp);
}
