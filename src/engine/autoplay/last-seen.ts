// With no GM: where the party last saw each foe that it has fought, so that it can find them again.
import { cellDistance } from '../../board/index.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { PARTY } from '../state/kinds.ts';
import { apparentName } from '../state/looks.ts';
import { FLED } from '../state/schemas/automatic.ts';
import type { Solo } from '../state/schemas/solo.ts';
import { sceneOfCharacter } from '../state/split-party.ts';
import { isFighting } from './fights.ts';
import { partyOf, soloOf } from './party.ts';

/** It changes only by what the party sees: a foe who falls or leaves out of sight is remembered as before. */
export function lastSeenNow(
  table: Situation,
  wereInView: readonly Character[],
  inView: () => readonly Character[],
): Solo['lastSeen'] {
  const { records, combat } = table;
  const { lastSeen = {} } = soloOf(table);
  const trails = new Map(Object.entries(lastSeen));
  if (!combat && trails.size === 0) return undefined;
  const party = combat ? [] : partyOf(table);
  for (const [id, { scene, at }] of trails) {
    const isThere = (one: Character): boolean =>
      one.at !== undefined && sceneOfCharacter(records, one.id) === scene && cellDistance(one.at, at, 'one') <= 1;
    if (party.some(isThere)) trails.delete(id);
  }
  for (const one of wereInView) if (!table.find(one.id) || one.has(FLED) || one.side === PARTY) trails.delete(one.id);
  for (const one of inView()) {
    const { id, at, profile } = one;
    if (!at || profile.disguise || !(isFighting(table, one) || Object.hasOwn(lastSeen, id))) continue;
    if (table.isBeaten(one) || profile.bystander) trails.delete(id);
    else trails.set(id, { name: apparentName(profile), scene: sceneOfCharacter(records, id), at });
  }
  return trails.size > 0 ? Object.fromEntries(trails) : undefined;
}
