// E-4: summoned characters, from their place in the order to their end.
import type { Character } from '../ruleset/character.ts';
import type { Game } from '../ruleset/game.ts';
import type { Play } from '../ruleset/play.ts';
import type { ProfileTest, Situation } from '../ruleset/situation.ts';
import type { Records } from '../state/records.ts';

const isSummoned: ProfileTest = ({ summoned }) => summoned !== undefined;

/** Every summons at the table, in the order they were added. */
export function allSummons<G extends Game>(table: Situation<G>): Character<G>[] {
  return table.everyoneWhose(isSummoned);
}

/** Those who are at the table in their own right, which is who is saved and rewarded. */
export function unsummoned<G extends Game>(table: Situation<G>): Character<G>[] {
  return table.everyone().filter(({ profile }) => !profile.summoned);
}

/** Who keeps what a character comes by: a summons would vanish with it. */
export function keeperFor<G extends Game>(table: Situation<G>, character: Character<G>): Character<G> {
  return table.find(character.profile.summoned?.root ?? character.id) ?? character;
}

/** A character's place among those added, after that of each summoner above it. It breaks ties of initiative. */
export function lineageOf(records: Records, id: string): number[] {
  const { order = 0, summoned } = records.get('profile', id) ?? {};
  const above = summoned && records.get('profile', summoned.by);
  return summoned && above && above.order < order ? [...lineageOf(records, summoned.by), order] : [order];
}

/** Such a summons rolls no initiative: it follows its summoner in the order. */
export function isSummonedByAny({ profile: { summoned } }: Character, fighters: readonly Character[]): boolean {
  return summoned !== undefined && fighters.some(({ id }) => id === summoned.by);
}

/** Puts a character's summons straight after it in the order. New ones act this round, unless its turn is over. */
export function rankSummons(play: Play, summoner: Character): void {
  const { records } = play;
  const place = records.get('combatant', summoner.id);
  if (!place) return;
  const firstRound = play.combat?.turn === summoner.id ? place.round - 1 : place.round;
  for (const summons of allSummons(play)) {
    if (summons.profile.summoned?.by !== summoner.id || summons.profile.order <= summoner.profile.order) continue;
    const old = records.get('combatant', summons.id);
    records.put('combatant', summons.id, { ...place, round: old?.round ?? firstRound });
    if (!old) play.ruleset.hooks.joinCombat?.(play, summons);
    rankSummons(play, summons);
  }
}
