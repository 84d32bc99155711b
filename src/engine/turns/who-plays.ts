// Whether a turn is a person's or the table's.
import type { Situation } from '../ruleset/situation.ts';
import { PARTY } from '../state/kinds.ts';

/** whether a character always plays itself. A summons goes with its summoner. */
export function isAutomatic({ records }: Situation, id: string): boolean {
  const profile = records.get('profile', id);
  return profile?.auto ?? (profile?.summoned && records.get('profile', profile.summoned.root)?.auto) ?? false;
}

/** Where playing the foes stops. A GM with no players is running the party by hand. */
export function isPlayersTurn(table: Situation, id: string): boolean {
  if (isAutomatic(table, id)) return false;
  if (table.playerOf(id) !== undefined) return true;
  const hasPlayers = [...table.records.all('control').keys()].some((one) => table.playerOf(one) !== undefined);
  return !hasPlayers && table.character(id).side === PARTY;
}
