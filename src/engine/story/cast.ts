// Whom a trigger's `who` means, and where its places are.
import { type Body, type Rect, someCellOf } from '../../board/index.ts';
import { belongingsOf } from '../compendium/inventory.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { PARTY } from '../state/kinds.ts';
import type { Place, Who } from '../state/schemas/triggers.ts';
import { occupiedScenes, sceneOfCharacter } from '../state/split-party.ts';
import type { SceneId } from '../state/whereabouts.ts';

export function sideMeant(who: Who): string | undefined {
  if (typeof who === 'string') return who === PARTY || who === 'foes' ? who : undefined;
  return Array.isArray(who) ? undefined : who.side;
}

export function idsMeant(who: Who): string[] {
  if (Array.isArray(who)) return who;
  return typeof who === 'string' && who !== 'them' && sideMeant(who) === undefined ? [who] : [];
}

/** A side is looked for only in `scenes`; those who are named, wherever they are. */
export function castOf(
  table: Situation,
  who: Who,
  scenes: readonly SceneId[] = occupiedScenes(table.records),
): Character[] {
  const side = sideMeant(who);
  if (side === undefined) return idsMeant(who).flatMap((id) => table.find(id) ?? []);
  return table.everyone().filter((one) => {
    const { id, profile } = one;
    if (profile.side !== side || profile.summoned || profile.gmOnly) return false;
    // The party's dead come along to the next mission, and have no part in its story.
    if (one.vitals.diedEarlier && one.has('dead')) return false;
    return scenes.includes(sceneOfCharacter(table.records, id));
  });
}

/** Deeds and talks are for the party, and for anybody else whom a player plays. */
export function isHero(table: Situation, { id, side, profile }: Character): boolean {
  return !profile.summoned && (side === PARTY || table.playerOf(id) !== undefined);
}

export function countCarried(table: Situation, characters: readonly Character[], item: string): number {
  const things = characters.flatMap((character) => belongingsOf(table, character));
  return things.reduce((sum, { id, count }) => (id === item ? sum + count : sum), 0);
}

export function rectOf([x, y, width = 1, height = 1]: Place): Rect {
  return [x, y, width, height];
}

/** Whether any cell of a body is in a place, or within `margin` cells of it. */
export function isAt(body: Body, place: Place, margin = 0): boolean {
  const [left, top, width, height] = rectOf(place);
  return someCellOf(
    body,
    ([x, y]) => x >= left - margin && y >= top - margin && x < left + width + margin && y < top + height + margin,
  );
}
