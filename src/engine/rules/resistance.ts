// E-3: resistance, weakness and the cycle of elements.

import { nameKey, nameOf, titleOf } from '../base/names.ts';

import type { Character } from '../ruleset/character.ts';
import type { Stat } from '../ruleset/description.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { influencesOn } from '../ruleset/traits.ts';
import { words } from '../ruleset/words.ts';
import { damageBarrier, isBarrier } from './barriers.ts';

/** The pack category, which every game has. */
export const ELEMENTS = 'elements';

export interface DamageKind {
  damageType?: string;
  /** One stack cancels a single resistance and does nothing to immunity; two get past both. */
  ignoreResistance?: number;
}

export type Resistance = 'none' | 'ignored' | 'halved' | 'immune' | 'weak';

/** How much of the damage gets through. */
export const FELT: Record<Resistance, number> = { none: 1, ignored: 1, halved: 0.5, immune: 0, weak: 1.5 };

function isSame(a: string, b: string): boolean {
  return a === b || nameKey(a) === nameKey(b);
}

/** Whether a pack says that one element beats the other. */
function beats<G extends Game>(table: Situation<G>, element: string, other: string): boolean {
  return Object.entries(table.entries<{ name?: string; beats?: string }>(ELEMENTS)).some(
    ([id, entry]) =>
      (isSame(id, element) || isSame(nameOf(id, entry), element)) && entry.beats && isSame(entry.beats, other),
  );
}

function stacksAgainst<G extends Game>(table: Situation<G>, target: Character<G>, damageType: string): number {
  const sheet: { resistances?: Record<string, number>; element?: string } = target.sheet;
  let stacks = sheet.element !== undefined && beats(table, damageType, sheet.element) ? -1 : 0;
  for (const { resistances = {} } of [sheet, ...influencesOn(table, target).map(({ traits }) => traits)]) {
    for (const [type, more] of Object.entries(resistances)) if (isSame(type, damageType)) stacks += more;
  }
  return stacks;
}

export function resistanceOf<G extends Game>(table: Situation<G>, target: Character<G>, kind: DamageKind): Resistance {
  const { damageType, ignoreResistance = 0 } = kind;
  const stacks = damageType === undefined ? 0 : stacksAgainst(table, target, damageType);
  if (stacks <= 0) return stacks < 0 ? 'weak' : 'none';
  if (ignoreResistance >= Math.min(stacks, 2)) return 'ignored';
  return stacks === 1 ? 'halved' : 'immune';
}

/** Damage is not rolled when nobody takes any. `harm` still tells each that they are immune. */
export function feelAny<G extends Game>(
  table: Situation<G>,
  targets: readonly Character<G>[],
  kind: DamageKind,
): boolean {
  return targets.some((target) => resistanceOf(table, target, kind) !== 'immune');
}

/** For a sheet: each type that a character feels more or less, whether by their sheet, element or conditions. */
export function resistanceStats<G extends Game>(table: Situation<G>, character: Character<G>): Stat[] {
  const sheet: { resistances?: Record<string, number> } = character.sheet;
  const sources = [sheet, ...influencesOn(table, character).map(({ traits }) => traits)];
  const types = [
    ...sources.flatMap(({ resistances = {} }) => Object.keys(resistances)),
    ...Object.keys(table.entries(ELEMENTS)),
  ];
  return types.flatMap((type, index) => {
    const stacks = types.findIndex((one) => isSame(one, type)) === index ? stacksAgainst(table, character, type) : 0;
    if (stacks === 0) return [];
    const [value, detail] =
      stacks < 0 ? ['Weak', 'Half again'] : stacks > 1 ? ['Immune', 'No damage'] : ['Resists', 'Half damage'];
    return { label: titleOf(type), value, detail, rule: 'E-3' };
  });
}

/** The way in for all damage: resistance first, then the game's own way to take it. Returns what resistance left. */
export function harm<G extends Game>(
  play: Play<G>,
  target: Character<G>,
  amount: number,
  kind: DamageKind,
  rule?: string,
): number {
  if (isBarrier(play, target)) {
    damageBarrier(play, target, amount);
    return amount;
  }
  const { damageType = '' } = kind;
  const resistance = resistanceOf(play, target, kind);
  const lineOptions = { rule: 'E-3', row: target };
  if (resistance === 'immune') {
    play.tell(words`${target} is immune to ${damageType}.`, lineOptions);
    return 0;
  }
  const taken = Math.max(Math.min(amount, play.ruleset.leastRoll), Math.floor(amount * FELT[resistance]));
  if (resistance === 'ignored') {
    play.tell(words`${target}'s resistance to ${damageType} is ignored.`, { ...lineOptions, to: { side: target } });
  } else if (resistance !== 'none') {
    const verb = resistance === 'weak' ? 'is weak to' : 'resists';
    play.tell(words`${target} ${verb} ${damageType}: ${amount} becomes ${taken}.`, lineOptions);
  }
  play.ruleset.damage(play, target, taken, kind.damageType, rule);
  return taken;
}
