import { bodyDistance, isSteepFor, isWalledOff, nearestCell } from '../../../board/index.ts';
import { exitsIn, type WayOut } from '../../map/exits.ts';
import { boardOf } from '../../map/layout.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { bodyOf } from '../space.ts';

/** S-12: the ways out that a character stands on or could step onto, nearest first. */
export function exitsAtHand(table: Situation, character: Character): WayOut[] {
  const body = bodyOf(table, character);
  if (!body) return [];
  const away = ({ at }: WayOut): number => bodyDistance(body, { at }, 'one');
  const isOpen = ({ at }: WayOut): boolean => {
    const [board, from] = [boardOf(table.records, table.sceneId), { at: nearestCell(body, at) }];
    return !isWalledOff(board, from, at) && !isSteepFor(board, from, at);
  };
  return exitsIn(table.records, table.sceneId)
    .filter((way) => away(way) <= 1 && isOpen(way))
    .sort((a, b) => away(a) - away(b));
}
