// What brings a turn, and a fight, to an end when the table plays it.
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { ONLY } from '../state/kinds.ts';

/** a turn ends after this many moves, whatever its sheet claims. */
export const MOST_MOVES = 50;
/** a fight ends after this many rounds without a blow. */
export const LONGEST_LULL = 20;

function hpInFight({ records }: Situation): number {
  let sum = 0;
  for (const id of records.all('combatant').keys()) sum += records.get('vitals', id)?.hp ?? 0;
  return sum;
}

/** Counts a move that the table is about to play. Changed hit points show that somebody else has struck. */
export function countMove(play: Play, { strikes }: { strikes?: boolean }): void {
  const { combat } = play;
  if (!combat) return;
  const hp = hpInFight(play);
  const stirred = strikes || combat.stirred?.hp !== hp ? { round: combat.round, hp } : combat.stirred;
  play.records.update('combat', ONLY, { played: (combat.played ?? 0) + 1, stirred });
}

export function isStalemate(table: Situation): boolean {
  const { round = 0, stirred } = table.combat ?? {};
  return stirred !== undefined && round - stirred.round >= LONGEST_LULL && stirred.hp === hpInFight(table);
}
