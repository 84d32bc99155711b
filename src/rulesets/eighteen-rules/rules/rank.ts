import { type Advancement, invalidField } from '../../../engine/kit.ts';
import type { EighteenRules, Ninja, Situation } from '../game.ts';

/** ER-17, ER-18. A character whose rank is not on the ladder stands on its lowest rung. */
export function isAboveRank(table: Situation, rank: string | undefined, { sheet }: Ninja): boolean {
  if (rank === undefined || rank === sheet.rank) return false;
  const { ranks } = table.houseRules;
  const needed = ranks.indexOf(rank);
  return needed < 0 || needed > Math.max(0, ranks.indexOf(sheet.rank));
}

export function requireOnLadder({ houseRules: { ranks } }: Situation, path: string, rank: string | undefined): void {
  if (rank !== undefined && !ranks.includes(rank)) {
    invalidField(path, `"${rank}" is not a rank. This table has ${ranks.join(', ')}.`);
  }
}

export const advancement: Advancement<EighteenRules> = {
  cost: 'cost',
  // A Kekkei Genkai is born, not taught: only somebody who has one learns more.
  mayLearn: (table, ninja, { rank, kekkeiGenkai }) =>
    !isAboveRank(table, rank as string | undefined, ninja) &&
    (!kekkeiGenkai || Object.values(ninja.sheet.techniques).some((known) => known.kekkeiGenkai)),
  ranks: {
    field: 'rank',
    isPromotion: (table, ninja, rank) => table.houseRules.ranks.includes(rank) && isAboveRank(table, rank, ninja),
  },
};
