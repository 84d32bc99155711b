// What acts on a character for as long as their sheet says so. Each stands by name in the rolls that it changes.
import { type Influence, type Modifier, nameOf, unlessZero } from '../../../engine/kit.ts';
import type { Ninja, Situation } from '../game.ts';
import { lacks } from './abilities.ts';

const NEGATIVE_LEVELS = 'Negative levels';

/** NW-26: a reputation of 4 or more makes a hero well known. */
export function isWellKnown(ninja: Ninja): boolean {
  return ninja.sheet.reputation >= 4;
}

/** NW-35: for the checks that no bonus adds to. */
export function negativeLevelParts({ sheet: { negativeLevels = 0 } }: Ninja): Modifier[] {
  return unlessZero(NEGATIVE_LEVELS, -negativeLevels);
}

/** A roll that negative levels lower cites NW-35 in place of its usual rule. */
export function ruleOfRoll({ sheet }: Ninja, usual: string): string {
  return sheet.negativeLevels ? 'NW-35' : usual;
}

/** NW-34: gear that is not used up acts while it is carried. */
function ofGear(ninja: Ninja): Influence[] {
  const influences: Influence[] = [];
  for (const [id, gear] of Object.entries(ninja.sheet.gear)) {
    if (gear.consumable || gear.count === 0 || (gear.tags?.includes('mind') && lacks(ninja, 'int'))) continue;
    // What a `condition` prevents belongs to that condition, which only a use gives.
    influences.push({ name: nameOf(id, gear), traits: gear.condition ? { ...gear, prevents: undefined } : gear });
  }
  return influences;
}

/** Gear, negative levels (NW-35), fame (NW-26) and the want of Dexterity (NW-10). */
export function carried(_table: Situation, ninja: Ninja): Influence[] {
  const { negativeLevels, reputation } = ninja.sheet;
  const influences = ofGear(ninja);
  if (negativeLevels) {
    influences.push({
      name: NEGATIVE_LEVELS,
      traits: { bonus: -negativeLevels, bonusTo: ['attack', 'saves', 'checks'] },
    });
  }
  if (isWellKnown(ninja)) influences.push({ name: 'Well known', traits: { bonus: { disguise: -reputation } } });
  if (lacks(ninja, 'dex')) influences.push({ name: 'No Dexterity', traits: { prevents: 'moving' } });
  return influences;
}
